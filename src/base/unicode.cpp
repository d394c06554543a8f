#include "base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <iterator>

#include "base/loaded_library.hpp"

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
    if (static_cast<unsigned char>(text.front()) < 0x80) {
      text.remove_prefix(1);
    } else if (!take_character(text)) {
      return false;
    }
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

std::string normalised(std::string_view name) {
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; })) {
    return std::string(name);
  }
  static auto* const map = CORNERED_LOADED(LoadedLibrary(CORNERED_UTF8PROC), utf8proc_map);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length =
      map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
          static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (length < 0) return std::string(name);
  std::string text(bytes, bytes + length);
  std::free(bytes);
  boost::replace_all(text, "\u00A0", " ");
  return text;
}

bool fits_xml(std::string_view text) {
  return is_utf8(text) && text.find("\uFFFE") == std::string_view::npos &&
         text.find("\uFFFF") == std::string_view::npos;
}

}  // namespace cornered::core
