#include "census/generator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "cornered/errors.hpp"

namespace cornered::core::census {
namespace {

std::vector<std::string> words_of(std::string_view arguments) {
  std::istringstream text{std::string(arguments)};
  std::vector<std::string> words;
  for (std::string word; text >> word;) words.push_back(word);
  return words;
}

}  // namespace

std::string checked_generator_arguments(std::string_view arguments) {
  const std::vector<std::string> words = words_of(arguments);
  std::size_t numbers = 0;
  for (const std::string& word : words) {
    if (word.find('/') != std::string::npos) {
      throw InputError(fmt::format("leave out '{}', and split the work with --shard", word));
    }
    if (!word.starts_with('-')) {
      if (word.find_first_not_of("0123456789:-") == std::string::npos && ++numbers <= 2) continue;
      throw InputError(fmt::format("geng would take '{}' for a file to write", word));
    }
    if (word == "-" || word.find_first_of("uyn") != std::string::npos) {
      throw InputError(fmt::format("with '{}', geng writes no graph6 or sparse6", word));
    }
  }
  if (numbers == 0) {
    throw InputError("give geng's options and the number of vertices, as in '-c 9'");
  }
  return fmt::to_string(fmt::join(words, " "));
}

std::unique_ptr<ChildProcess> start_generator(std::string_view arguments, std::uint32_t residue,
                                              std::uint32_t modulus) {
  for (const char* name : {"nauty-geng", "geng"}) {
    auto geng = ChildProcess::start(
        words_of(fmt::format("{} {} {}/{}", name, arguments, residue, modulus)));
    if (geng) return geng;
  }
  throw InputError("neither nauty-geng nor geng is on the PATH; install nauty");
}

}  // namespace cornered::core::census
