#pragma once

#include <streambuf>
#include <string>
#include <vector>

#include "base/markup.hpp"
#include "deadline.hpp"

namespace cornered::app {

/// Thrown by a read that the deadline cut short.
struct ReadStopped {
  StopReason reason;
};

/// What messages call a path.
inline std::string input_name(const std::string& path) {
  return path == "-" ? "standard input" : core::without_controls(path);
}

/// A file, or standard input for "-". Unlike a standard stream, it gives up waiting on a silent
/// pipe at the deadline, and it sends the answers so far before it waits.
class InputFile : public std::streambuf {
 public:
  /// Throws InputError.
  InputFile(const std::string& path, const Deadline& deadline);
  ~InputFile() override;
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// What messages call it.
  [[nodiscard]] const std::string& name() const { return name_; }

 protected:
  int_type underflow() override;

 private:
  std::string name_;
  const Deadline& deadline_;
  int descriptor_;
  std::vector<char> buffer_;
};

}  // namespace cornered::app
