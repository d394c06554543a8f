#pragma once

#include <chrono>
#include <string_view>

#include "cornered/run.hpp"

namespace cornered::app {

/// These three throw if standard output cannot be written, so that no answer is lost in silence.
/// Words and JSON have their hazards escaped. Data, such as CSV or a graph's file, has that done
/// only on a terminal.
void write_output(std::string_view text);
void write_data(std::string_view text);
void flush_output();

/// One line on standard error, after the output so far.
void write_remark(std::string_view message);

/// For a process whose leader speaks for it: all of the above, and progress, go nowhere.
void keep_silent();

/// Whether standard input is a terminal, which shows what is typed by itself.
bool is_typed();

/// Whether standard output is a terminal whose user has not set NO_COLOR.
bool wants_colour();

/// A line on standard error that rewrites itself, if that is a terminal and the run is long.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  /// Has the solver report here.
  void watch(RunOptions& options);

  /// For a command that counts by itself: whether to `say` something now. The time is added.
  [[nodiscard]] bool is_due() const;
  void say(std::string_view text);

  void clear();

 private:
  void show(const Progress& progress);

  bool enabled_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point said_ = started_;
};

}  // namespace cornered::app
