#pragma once

// Text from a user's file, made safe to show. It is taken to be UTF-8.

#include <string>
#include <string_view>

namespace cornered::core {

std::size_t count_characters(std::string_view text);

/// With an escape such as \u009b for each character past ASCII's printable ones that could command
/// a terminal or reorder its line, and such as \xff for a byte that is not UTF-8. JSON stays the
/// same JSON.
std::string with_hazards_escaped(std::string_view text);

/// The same, with spaces for ASCII's own controls, line breaks among them.
std::string without_controls(std::string_view text);

/// At most `most` characters, of which the last three are dots if it was cut.
std::string shortened(std::string_view text, std::size_t most);

/// What LaTeX sets as this text, and never takes for a command.
std::string as_latex_text(std::string_view text);

/// In quotes if a shell would need them.
std::string as_shell_word(std::string_view word);

}  // namespace cornered::core
