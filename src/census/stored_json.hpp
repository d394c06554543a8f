#pragma once

// All of a census's JSON, which users store. Add keys, but never change one. Text that is not what
// it should be is an InputError.

#include <optional>
#include <string>
#include <string_view>

#include "census/report.hpp"

namespace cornered::core::census {

/// All that decides what is counted in each piece. A file is known by its hash, and not here.
std::string job_json(const Job& job);

/// Throws an InputError about `name` if its job was counted without its budget.
void refuse_ignored_budget(std::string_view job, std::string_view name);

/// The first way in which two jobs differ, in words.
std::optional<std::string> job_difference(std::string_view one, std::string_view other);

/// Of the rules it has only `drunk`.
Question question_from_json(std::string_view job);

/// Nothing if it is not the job of a census.
std::optional<std::uint32_t> modulus_from_json(std::string_view job);

/// "geng -c 9; --lazy", without the file or the shard.
std::string describe_job(std::string_view job);

std::string piece_json(const PieceState& state);
PieceState piece_from_json(std::string_view json);

/// One line, as --json prints it.
std::string report_json(const Report& report);
Report report_from_json(std::string_view json);

/// "3", or against a drunk robber "2.75".
std::string turns_text(std::uint64_t turns, const Question& question);

}  // namespace cornered::core::census
