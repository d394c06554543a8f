#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cornered::core {

/// Removes the first character from a text that is not empty. If that is not UTF-8 it removes one
/// byte, and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// The character in UTF-8, or nothing if there is none with this number.
std::string utf8_of(char32_t code);

/// The inverse, for all of a text that is UTF-8.
std::u32string code_points(std::string_view text);

/// The same for two names that look the same: NFC, with plain spaces for no-break ones. Throws
/// InputError if its library is missing.
std::string normalised(std::string_view name);

/// Whether XML has a way to write all of it.
bool fits_xml(std::string_view text);

}  // namespace cornered::core
