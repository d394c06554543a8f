#include "base/unicode.hpp"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace cornered::core {

namespace utf = boost::locale::utf;

std::optional<char32_t> take_character(std::string_view& text) {
  const char* end = text.begin();
  const utf::code_point code = utf::utf_traits<char>::decode(end, text.end());
  const bool is_valid = utf::is_valid_codepoint(code);
  text.remove_prefix(is_valid ? static_cast<std::size_t>(end - text.begin()) : 1);
  return is_valid ? std::optional<char32_t>(code) : std::nullopt;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::string utf8_of(char32_t code) {
  std::string text;
  if (utf::is_valid_codepoint(code)) utf::utf_traits<char>::encode(code, std::back_inserter(text));
  return text;
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) codes += take_character(text).value_or(U'\uFFFD');
  return codes;
}

bool fits_xml(std::string_view text) {
  return is_utf8(text) && text.find("\uFFFE") == std::string_view::npos &&
         text.find("\uFFFF") == std::string_view::npos;
}

}  // namespace cornered::core
