#pragma once

// The files of --checkpoint DIR, whose format is in docs/census.md. Every failure is an InputError.

#include <filesystem>
#include <optional>

#include "census/batch.hpp"
#include "census/feed.hpp"

namespace cornered::core::census {

/// A folder that belongs to one job. Several processes may share it, each with other pieces.
class CheckpointFolder {
 public:
  /// Makes it if it is not there.
  explicit CheckpointFolder(std::filesystem::path path);

  /// What `claim` was first given, if it ever was.
  [[nodiscard]] std::optional<std::string> job() const;

  /// Refuses a folder of any other job. `job` is a JSON object.
  void claim(const std::string& job) const;

  /// What `write` was last given under this name, if it ever was.
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const;

  /// Whole or not at all, whenever the process or the machine dies.
  void write(const std::string& name, std::string_view json) const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// One piece's files, locked against other processes while this lives, if there are locks.
class PieceFiles {
 public:
  PieceFiles(const CheckpointFolder& folder, std::uint32_t residue);

  PieceState load();

  /// Returns the offset after them.
  std::uint64_t write_at(std::uint64_t offset, const Matches& matches);

  /// Drops what an earlier run wrote past the last match, after its last save.
  void end_matches_at(std::uint64_t offset);

  void save(const PieceState& state) const;

 private:
  const CheckpointFolder& folder_;
  std::string name_;
  std::filesystem::path matches_path_;
  Descriptor matches_;
};

/// Sends on the matches of all of a job's pieces, which are done: those of a file in the order of
/// its lines, and those of a generator piece by piece.
void send_matches(const CheckpointFolder& folder, const Job& job, const CensusOptions& options);

}  // namespace cornered::core::census
