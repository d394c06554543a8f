#pragma once

#include <cstdio>
#include <iosfwd>
#include <string>
#include <string_view>

namespace cornered::core {

/// A kind of file that we write, and how to know one.
struct FileKind {
  /// Such as "a certificate".
  std::string_view name;
  bool (*begins)(std::istream& file);
};

/// Written under a temporary name of its own, so that the file appears whole or not at all however
/// many processes write it. A device or a pipe is written directly. Every failure is a FileError
/// that names the file.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  /// Refuses to replace a file of another kind, unless that is empty.
  OutputFile(const std::string& path, const FileKind& kind);
  /// Without `finish`, what was at the path stays.
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// Whether `finish` would replace a file that is not empty.
  [[nodiscard]] bool replaces_content() const;

  void write(std::string_view text);
  void finish();

  /// Leaves any file that is at the path by now, even if another process puts it there at this
  /// moment.
  void finish_unless_present();

  /// Keeps the file beside the one that it would have replaced, and returns its name.
  std::string finish_aside();

 private:
  void close();
  [[noreturn]] void fail() const;

  std::string path_;
  /// Where the path leads, through any links.
  std::string target_;
  std::string temporary_;
  std::FILE* file_ = nullptr;
};

}  // namespace cornered::core
