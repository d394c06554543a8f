// Certificates as files.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "forgery.hpp"
#include "fuzz/certificate_fuzz.hpp"
#include "support/encode_graph6.hpp"
#include "support/process.hpp"

namespace cornered::core::prove {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string proof_about(const Arena& arena) {
  return drafted([&](Draft& draft) { prove_cops({arena}, solve_cops({arena}), draft); });
}

TEST(CertificateFile, OpensInVersion1) {
  for (const char* name : {"/certificate-1", "/certificate-1-rules"}) {
    const std::string path = CORNERED_SAMPLES + std::string(name);
    std::ifstream sample(path + ".proof", std::ios::binary);
    std::string said;
    const CheckResult result = check_certificate(sample, "sample", [&](const Claim& claim) {
      said += claim.game + '\n' + claim.statement + '\n';
    });
    EXPECT_EQ(result.fault, std::nullopt);
    std::ifstream expected(path + ".txt");
    EXPECT_EQ(said, std::string(std::istreambuf_iterator<char>(expected), {}));
  }
}

TEST(CertificateFile, IsRefusedIfAnyByteIsLostOrChanged) {
  const std::string file = packed(proof_about(NamedGraph{"cycle:5"}));
  ASSERT_THAT(verdict_on_file(file), StartsWith("proved"));
  for (std::size_t place = 0; place < file.size(); ++place) {
    std::string flipped = file;
    flipped[place] ^= 4;
    EXPECT_THAT(verdict_on_file(flipped), StartsWith("refused")) << place;
    EXPECT_THAT(verdict_on_file(file.substr(0, place)), StartsWith("refused")) << place;
  }
  EXPECT_THAT(verdict_on_file(file + '\n'), HasSubstr("damaged or cut off"));
}

TEST(CertificateFile, NamesWhatIsWrongWithIt) {
  const std::string proof = proof_about(NamedGraph{"cycle:5"});
  EXPECT_THAT(verdict_on_file("IheA@GUAo\n"), HasSubstr("not a certificate"));
  EXPECT_THAT(verdict_on_file("cornered certificate 2\n"), HasSubstr("needs a later cornered"));
  EXPECT_THAT(verdict_on(proof + proof.substr(0, 6)), HasSubstr("f, proof 2: "));
  EXPECT_THAT(verdict_on(proof + numbers({0, 1})), HasSubstr("goes on after its end"));
  EXPECT_THAT(verdict_on(std::string(9, '\xff')), HasSubstr("too long"));
  EXPECT_THAT(verdict_on(numbers({1, 2, 9, 4'000'000'000})), HasSubstr("needs 178.8 GiB"));
  EXPECT_THAT(verdict_on(""), HasSubstr("nothing is proved"));
}

TEST(CertificateFile, NamesItsGraphInGraph6) {
  Random random(1);
  for (const Vertex size : {1U, 2U, 7U, 63U}) {
    for (const bool directed : {false, true}) {
      const GeographyGame game{.arena = random.graph(size, 0.9, directed)};
      EXPECT_THAT(verdict_on(drafted([&](Draft& draft) {
                    prove_geography(game, {}, solve_geography(game), draft);
                  })),
                  HasSubstr("the graph " +
                            cornered::test::encode_graph6(std::get<EdgeList>(game.arena)) + ';'));
    }
  }
}

TEST(CertificateFile, SaysNothingOfALargeGraphThatRepeatedEdgesCouldFalsify) {
  EdgeList graph{.vertex_count = 201};
  graph.edges.assign(20'100, {0, 1});
  const CopsResult result = solve_cops({graph}, {.cop_count = 1});
  EXPECT_THAT(verdict_on(drafted([&](Draft& draft) { prove_cops({graph}, result, draft); })),
              HasSubstr("; the graph of 201 vertices that the certificate lists: "));
}

TEST(CertificateFile, GivesTheFuzzTargetNoTrouble) {
  Random random(1);
  const std::string proof = proof_about(Board{3, 3, Surface::torus});
  for (unsigned tried = 0; tried < samples(300); ++tried) {
    EXPECT_NO_THROW(
        cornered::test::check_any_bytes(damaged(proof.substr(0, 40), random) + proof.substr(40)));
  }
}

TEST(CertificateWriter, KeepsEarlierProofsWhenOneIsStopped) {
  const cornered::test::TemporaryFile file("cornered certificate 1\nold");
  CertificateWriter writer(file.path());
  const CopsGame game{NamedGraph{"dodecahedron"}};
  CopsResult result = solve_cops(game);
  EXPECT_EQ(writer.add(game, result), std::nullopt);
  EXPECT_EQ(writer.add(game, result, {.should_stop = [] { return true; }}),
            StopReason::interrupted);
  result.capture_time = 2;
  EXPECT_THROW(writer.add(game, result), InputError);
  EXPECT_THROW(writer.add(game, CopsResult{}), InputError);
  EXPECT_THROW(writer.add(game, CopsPosition{{20}, 0}), InputError);
  EXPECT_EQ(writer.proofs(), 1);
  EXPECT_EQ(file.read(), "cornered certificate 1\nold");
  writer.finish();
  EXPECT_THAT(verdict_on_file(file.read()), testing::EndsWith("The cop number is 3."));
}

}  // namespace
}  // namespace cornered::core::prove
