#pragma once

#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include <stdexcept>
#include <string>
#include <string_view>

#include "support/process.hpp"

namespace cornered::test {

/// Reads until `wanted` has come, or the other end is closed, or minutes have passed.
inline std::string read_until(int descriptor, std::string_view wanted) {
  std::string text;
  const auto deadline = std::chrono::steady_clock::now() + Process::longest_wait;
  while (!text.ends_with(wanted) && std::chrono::steady_clock::now() < deadline) {
    pollfd input{.fd = descriptor, .events = POLLIN, .revents = 0};
    if (poll(&input, 1, 1000) <= 0) continue;
    char byte = 0;
    if (read(descriptor, &byte, 1) != 1) break;
    text += byte;
  }
  return text;
}

/// The program, with a terminal for its output.
class OnTerminal {
 public:
  OnTerminal(const std::string& variables, const std::string& arguments)
      : process_("exec env TERM=xterm NO_COLOR= " + variables + " \"$CORNERED\" " + arguments,
                 open_terminal()) {
    close(terminal_);
  }
  ~OnTerminal() { close(screen_); }

  [[nodiscard]] std::string read(std::string_view wanted = "the end") const {
    return read_until(screen_, wanted);
  }
  Process& process() { return process_; }

 private:
  Process::Streams open_terminal() {
    if (openpty(&screen_, &terminal_, nullptr, nullptr, nullptr) != 0) {
      throw std::runtime_error("cannot open a terminal");
    }
    return {.out = terminal_, .err = terminal_};
  }

  int screen_ = -1;
  int terminal_ = -1;
  Process process_;
};

}  // namespace cornered::test
