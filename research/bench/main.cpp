// Times the standard jobs beside plain solvers, and checks the answers and the targets.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "jobs.hpp"
#include "race.hpp"

namespace cornered::bench {
namespace {

struct Options {
  std::string only;
  unsigned runs = 9;
  unsigned plain_seconds = 60;
  bool long_jobs = false;
  std::vector<std::string> peers;
  unsigned peer_seconds = 120;
};

std::string in_seconds(double seconds) { return fmt::format("{:.3f} s", seconds); }
std::string in_bytes(std::uint64_t count) { return core::format_bytes(static_cast<double>(count)); }

class Bench {
 public:
  explicit Bench(Options options) : options_(std::move(options)) {}

  /// True if every answer is right and every target met.
  bool run() {
    if (options_.peers.empty()) {
      time_jobs();
    } else {
      RaceOptions heats{{}, options_.only, options_.runs, options_.peer_seconds};
      std::ranges::transform(options_.peers, std::back_inserter(heats.peers), parse_peer);
      race(heats, CopsFiles(), [this](bool met, const std::string& claim) { judge(met, claim); });
    }
    fmt::print("\n{}", verdicts_.empty() ? "These jobs have no targets.\n" : verdicts_);
    return all_met_;
  }

 private:
  using Row = std::array<std::string, 8>;

  void time_jobs() {
    const CopsFiles files;
    std::deque<test::TemporaryFile> graphs;
    print(
        Row{"job", "1 thread", "2 threads", "gain", "peak memory", "plain", "its memory", "ratio"});
    for (const std::vector<Job>& jobs : {cops_jobs(files), growth_jobs(), frontier_jobs(graphs),
                                         tori_jobs(), set_jobs(), geography_jobs(), angel_jobs()}) {
      for (const Job& job : jobs) {
        if (!is_wanted(job.name) || (job.is_long && !options_.long_jobs)) continue;
        if (job.is_long || job.runs_once) {
          time_once(job);
        } else {
          time(job);
        }
      }
    }
    if (is_wanted("scaling")) time_scaling(scaling_jobs(graphs));
    if (is_wanted("census")) time_census();
    time_certificates();
    if (is_wanted("bandwidth")) time_bandwidth();
    if (is_wanted("ordering")) count_positions();
    if (is_wanted("angel: finite boards")) time_finite_boards();
    if (is_wanted("stopping")) {
      time_stopping("cops on a 64x64 torus",
                    {.command = "cops", .settings = {{"--board", "64"}, {"--surface", "torus"}}});
      time_stopping("the knight's 9x9", {.command = "knight", .settings = {{"SIZE", "9"}}});
      time_stopping(
          "the angel's king on 31x31",
          {.command = "angel solve", .settings = {{"--board", "31"}, {"--piece", "king"}}});
    }
  }

  // The larger graph no longer fits in the cache, for which the target allows.
  void time_scaling(const std::vector<ScalingJob>& jobs) {
    constexpr double most = 20;
    for (const auto& [name, calls] : jobs) {
      const double small = run_program(calls[0], 2).usage.seconds;
      const test::Usage large = run_program(calls[1], 2).usage;
      judge(large.seconds < most * small,
            fmt::format(
                "{}: ten times the vertices take {:.1f} times as long (under {}): {:.2f} s and {}",
                name, large.seconds / small, most, large.seconds, in_bytes(large.peak_bytes)));
    }
  }

  static void time_bandwidth() {
    print(Row{"bytes read in a second", "memchr", "our kernel"});
    for (const std::size_t bytes : {1U << 18, 1U << 23, 1U << 30}) {
      const auto [machine, kernel] = measure_bandwidth(bytes);
      print({"bandwidth on " + in_bytes(bytes), fmt::format("{:.0f} GB", machine / 1e9),
             fmt::format("{:.0f} GB", kernel / 1e9)});
    }
    // The table has a row of 512 bytes for each of 33 * 34 / 2 anchors and 4,096 squares.
    constexpr double table_bytes = 33.0 * 34 / 2 * 4096 * 512;
    const Measurement solve = run_program({.command = "cops",
                                           .settings = {{"--board", "64"},
                                                        {"--surface", "torus"},
                                                        {"--cops", "knight"},
                                                        {"-k", "3"}}},
                                          1);
    print({"a whole solve, once a round", "",
           fmt::format("{:.1f} GB",
                       table_bytes * std::stod(solve.answer) / solve.usage.seconds / 1e9)});
  }

  static void print(const Row& row) {
    fmt::print("{:<31}{:>10}{:>11}{:>6}{:>13}{:>10}{:>12}{:>8}\n", row[0], row[1], row[2], row[3],
               row[4], row[5], row[6], row[7]);
    std::fflush(stdout);
  }

  [[nodiscard]] bool is_wanted(std::string_view name) const {
    return name.find(options_.only) != std::string::npos;
  }

  void judge(bool met, const std::string& claim) {
    verdicts_ += fmt::format("{:<7}{}\n", met ? "met" : "MISSED", claim);
    all_met_ = all_met_ && met;
  }

  test::Usage checked(const Job& job, const Measurement& measurement) {
    if (measurement.answer != job.answer) {
      judge(false, fmt::format("{}: '{}', not '{}'", job.name, measurement.answer, job.answer));
    }
    return measurement.usage;
  }

  // Noise only ever adds time, so the best run counts. The two kinds take turns, to share the
  // noise.
  void time(const Job& job) {
    std::array<double, 2> best{};
    std::uint64_t peak = 0;
    for (unsigned run = 0; run < options_.runs; ++run) {
      for (unsigned threads = 1; threads <= best.size(); ++threads) {
        const test::Usage usage = checked(job, run_program(job.call, threads));
        if (run == 0 || usage.seconds < best.at(threads - 1)) best.at(threads - 1) = usage.seconds;
        peak = std::max(peak, usage.peak_bytes);
      }
    }
    const double gain = best[0] / best[1];
    const auto [its_seconds, its_bytes, ratio] = time_rival(job, best[0]);
    print({job.name, in_seconds(best[0]), in_seconds(best[1]), fmt::format("{:.2f}", gain),
           in_bytes(peak), its_seconds, its_bytes, ratio});
    // In a shorter job, starting the process and the threads takes much of the time.
    const bool is_long_enough = best[0] > 0.5;
    if (const auto least = job.least_thread_ratio;
        least && is_long_enough && core::available_cores() > 1) {
      judge(gain >= *least, fmt::format("{}: two threads give {:.2f} times one (at least {})",
                                        job.name, gain, *least));
    }
    judge_ceilings(job, best[1], peak);
  }

  void time_once(const Job& job) {
    const test::Usage usage = checked(job, run_program(job.call, 2));
    print({job.name, "", in_seconds(usage.seconds), "", in_bytes(usage.peak_bytes)});
    judge_ceilings(job, usage.seconds, usage.peak_bytes);
  }

  // Its time, its memory, and its ratio to our time.
  std::array<std::string, 3> time_rival(const Job& job, double ours) {
    const unsigned limit = options_.plain_seconds;
    if (job.rival == nullptr || limit == 0) return {};
    const auto measured = run_function([&] { return job.rival(job.call.settings); }, limit);
    const double ratio = (measured ? checked(job, *measured).seconds : limit) / ours;
    const std::string shown =
        fmt::format("{}{:.{}f}", measured ? "" : "> ", ratio, ratio < 10 ? 1 : 0);
    if (const auto least = job.least_rival_ratio) {
      judge(ratio >= *least,
            fmt::format("{}: {} times the plain solver (at least {})", job.name, shown, *least));
    }
    if (!measured) return {fmt::format("> {} s", limit), "", shown};
    return {in_seconds(measured->usage.seconds), in_bytes(measured->usage.peak_bytes), shown};
  }

  void judge_ceilings(const Job& job, double seconds, std::uint64_t peak_bytes) {
    if (const auto most = job.max_seconds) {
      judge(seconds < *most, fmt::format("{}: {:.2f} s (under {})", job.name, seconds, *most));
    }
    if (const auto most = job.max_megabytes) {
      const double megabytes = static_cast<double>(peak_bytes) / 1e6;
      judge(megabytes < *most, fmt::format("{}: {:.1f} MB (under {})", job.name, megabytes, *most));
    }
  }

  void count_positions() {
    constexpr double least = 13;
    const Board board{7, 7};
    const auto learned = static_cast<double>(knight_positions(board, true));
    const auto fewest = static_cast<double>(knight_positions(board, false));
    judge(fewest >= least * learned,
          fmt::format("ordering: 7x7 takes {:.2f} M positions; fewest moves first takes {:.1f} "
                      "times that (at least {})",
                      learned / 1e6, fewest / learned, least));
  }

  void time_census() {
    const Job job{.name = "census of 10 vertices",
                  .call = {},
                  .answer = "1 cop: 2258314, 2 cops: 9458256, 3 cops",
                  .max_megabytes = 100};
    const CensusTimes times = time_census_of_ten();
    const test::Usage one = checked(job, times.one_thread);
    const test::Usage two = checked(job, times.two_threads);
    print({job.name, in_seconds(one.seconds), in_seconds(two.seconds),
           fmt::format("{:.2f}", one.seconds / two.seconds), in_bytes(two.peak_bytes)});
    judge(two.cpu_seconds < times.listing.cpu_seconds,
          fmt::format("{}: {:.2f} s of CPU time (under geng's {:.2f})", job.name, two.cpu_seconds,
                      times.listing.cpu_seconds));
    judge_ceilings(job, two.seconds, two.peak_bytes);
  }

  void time_certificates() {
    std::vector<ProofJob> jobs = certificate_jobs();
    std::erase_if(jobs, [&](const ProofJob& job) {
      return !is_wanted(job.name) || (job.is_long && !options_.long_jobs);
    });
    if (!jobs.empty()) {
      print(Row{"", "solving", "and proof", "", "its size", "checking", "its memory"});
    }
    for (ProofJob& job : jobs) {
      const test::TemporaryFile proof;
      const double solving = run_program(job.call, 2).usage.seconds;
      job.call.settings["--certificate"] = proof.path();
      const double proving = run_program(job.call, 2).usage.seconds;
      const test::Usage checking = run_program({"check", {{"FILE", proof.path()}}}, 2).usage;
      const std::size_t bytes = proof.read().size();
      print({job.name, in_seconds(solving), in_seconds(proving), "", in_bytes(bytes),
             in_seconds(checking.seconds), in_bytes(checking.peak_bytes)});
      judge_ceilings(
          {.name = job.name, .call = {}, .answer = {}, .max_seconds = job.max_proof_seconds},
          proving, 0);
      judge_ceilings({.name = job.name + ", its check and size",
                      .call = {},
                      .answer = {},
                      .max_seconds = job.max_check_seconds,
                      .max_megabytes = job.max_megabytes},
                     checking.seconds, bytes);
      judge_ceilings({.name = job.name + ", its check's memory",
                      .call = {},
                      .answer = {},
                      .max_megabytes = job.max_check_megabytes},
                     0, checking.peak_bytes);
    }
  }

  void time_finite_boards() {
    const auto [name, seconds, games] = slowest_finite_game(11);
    judge(seconds < 1,
          fmt::format("angel: the slowest of {} games up to 11x11 is {}: {:.2f} s (under 1)", games,
                      name, seconds));
  }

  void time_stopping(const char* name, const Call& call) {
    constexpr std::chrono::seconds when{3};
    for (const auto& [cause, delay] : {std::pair{"the time limit", time_limit_delay(call, when)},
                                       std::pair{"Ctrl-C", interrupt_delay(call, when)}}) {
      judge(delay < 1,
            fmt::format("stopping: {} ends {:.2f} s after {} (under 1)", name, delay, cause));
    }
  }

  Options options_;
  std::string verdicts_;
  bool all_met_ = true;
};

int run_bench(int count, char** arguments) {
  Options options;
  CLI::App app("Times cornered beside plain solvers. The status is 1 if a target is missed.",
               "./dev bench");
  app.add_option("NAME", options.only, "Only the jobs with this in their name");
  app.add_option("--runs", options.runs, "Runs of each job, of which the best counts")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  app.add_option("--plain-seconds", options.plain_seconds,
                 "The limit for a plain solver's job; 0 skips them")
      ->capture_default_str();
  app.add_flag("--long", options.long_jobs,
               "Also the knight's game on 7x8 and 8x8, and two proofs, which take minutes");
  app.add_option("--peer", options.peers, "Race another solver instead; may be given again")
      ->type_name("NAME=COMMAND")
      ->allow_extra_args(false);
  app.add_option("--peer-seconds", options.peer_seconds, "The limit for a peer's job")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  app.footer(
      R"(A peer's command is a line of the shell. In it {file} becomes a graph6 file, {cops} the
number of cops or 0 for the cop number, and {torus} the side of the torus that the graph is,
numbered row by row, or 0. For each graph it prints a line: 'robber', 'cops', 'cops TURNS' or
the cop number. Status 77 says that it cannot do the job.

Examples:
  ./dev bench quartic --runs 20
  ./dev bench "game 8x8" --long
  ./dev bench --peer 'mine=python3 solve.py {file} {cops}')");
  CLI11_PARSE(app, count, arguments);
  return Bench(options).run() ? 0 : 1;
}

}  // namespace
}  // namespace cornered::bench

int main(int argc, char** argv) {
  try {
    return cornered::bench::run_bench(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 2;
  }
}
