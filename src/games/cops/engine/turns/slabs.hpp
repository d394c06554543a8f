#pragma once

// The ANDs that take one cop out of a table.

#include <span>
#include <vector>

#include "games/cops/engine/table/addresses.hpp"
#include "games/cops/engine/table/workspace.hpp"

namespace cornered::core::cops {

/// The followers of a cop on v start on v or below, so after `moves` they are below entry v.
std::vector<Vertex> follower_limits(const Adjacency& moves);

/// Works on tables and slabs with the shape of `addresses`.
class Slabs {
 public:
  Slabs(const Addresses& addresses, const Kernels& kernels)
      : index_(addresses.index()), kernels_(kernels), words_(addresses.row_words()) {}

  /// `in` is a table of the cops from `level` on. Writes the table of the later cops, ANDed over
  /// the `targets` of that level's cop, for the followers below `limit`.
  void fold(std::size_t level, std::span<const Vertex> targets, Vertex limit, const Word* in,
            Word* out, const Crew& crew) const;

  /// Writes the same table with the run from `level` on standing on lines below `end`: the AND
  /// over all its placements on those lines. `limits` are the `follower_limits` of the lines'
  /// members. It uses the threads' slabs for the levels of that run.
  void put_on_lines(std::size_t level, const Lines& lines, std::span<const Vertex> limits,
                    Vertex end, const Word* in, Word* out, const Crew& crew) const;

  /// out[i] = AND of word i of these entries of `in`, for i below `words`.
  template <class EntryOf>
  void and_entries(std::span<const Vertex> targets, EntryOf entry_of, std::size_t entry_words,
                   const Word* in, Word* out, std::size_t words, Scratch& scratch) const {
    std::ranges::transform(targets, scratch.offsets.begin(), [&](Vertex target) {
      return static_cast<std::ptrdiff_t>(entry_of(target) * entry_words);
    });
    kernels_.and_streams(out, in, std::span(scratch.offsets).first(targets.size()), words);
  }

 private:
  const PlacementIndex& index_;
  const Kernels& kernels_;
  std::size_t words_;
};

}  // namespace cornered::core::cops
