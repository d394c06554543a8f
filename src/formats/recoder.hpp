#pragma once

#include <string>
#include <string_view>

namespace cornered::core::formats {

/// Turns text of some encoding into UTF-8.
class Recoder {
 public:
  /// `encoding` is a name that iconv knows.
  explicit Recoder(const char* encoding);
  ~Recoder();
  Recoder(const Recoder&) = delete;
  Recoder& operator=(const Recoder&) = delete;

  /// Appends as much as is made of whole and valid characters, and returns how many bytes that was.
  std::size_t convert(std::string_view bytes, std::string& text);

 private:
  void* converter_;
};

}  // namespace cornered::core::formats
