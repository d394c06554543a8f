#include "formats/recoder.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <cstdint>

#include "cornered/errors.hpp"

namespace cornered::core::formats {

Recoder::Recoder(const char* encoding) : converter_(iconv_open("UTF-8", encoding)) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    throw InputError(fmt::format("this system cannot read {}; save the file as UTF-8", encoding));
  }
}

Recoder::~Recoder() { iconv_close(converter_); }

std::size_t Recoder::convert(std::string_view bytes, std::string& text) {
  constexpr std::size_t greatest_growth = 3;
  std::size_t bytes_left = bytes.size();
  std::size_t room = greatest_growth * bytes_left;
  text.resize(text.size() + room);
  // iconv only reads through this pointer.
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data() + text.size() - room;
  iconv(converter_, &from, &bytes_left, &to, &room);
  text.resize(text.size() - room);
  return bytes.size() - bytes_left;
}

}  // namespace cornered::core::formats
