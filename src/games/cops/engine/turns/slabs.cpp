#include "games/cops/engine/turns/slabs.hpp"

#include <algorithm>

namespace cornered::core::cops {

std::vector<Vertex> follower_limits(const Adjacency& moves) {
  std::vector<Vertex> limits(moves.vertex_count());
  Vertex limit = 0;
  for (Vertex vertex = 0; vertex < limits.size(); ++vertex) {
    limits[vertex] = limit = std::max(limit, moves[vertex].back() + 1);
  }
  return limits;
}

void Slabs::fold(std::size_t level, std::span<const Vertex> targets, Vertex limit, const Word* in,
                 Word* out, const Crew& crew) const {
  const std::size_t entry_words = index_.inner(level) * words_;
  if (index_.followers(level) == 0) {
    crew.for_each_part(entry_words, task_words,
                       [&](std::size_t from, std::size_t to, Scratch& scratch) {
                         scratch.pacer.tick((to - from) * targets.size());
                         and_entries(targets, std::identity(), entry_words, in + from, out + from,
                                     to - from, scratch);
                       });
    return;
  }

  const std::size_t words = index_.later(level, limit) * words_;
  const std::size_t tops = words <= task_words ? limit : divide_up(limit * task_words, words);
  crew.for_each_part(limit, tops, [&](std::size_t from, std::size_t to, Scratch& scratch) {
    scratch.pacer.tick((tops == limit ? words : words / limit * tops) * targets.size());
    kernels_.and_over_move({.out = out,
                            .in = in,
                            .moves = targets,
                            .followers = index_.followers(level),
                            .entry_words = entry_words,
                            .multisets = &index_.multisets(),
                            .offsets = scratch.offsets.data()},
                           static_cast<Vertex>(from), static_cast<Vertex>(to));
  });
}

// The rank of a multiset does not depend on how many values there are, so the index serves lines as
// it does vertices.
void Slabs::put_on_lines(std::size_t level, const Lines& lines, std::span<const Vertex> limits,
                         Vertex end, const Word* in, Word* out, const Crew& crew) const {
  if (index_.followers(level) > 0) {
    crew.for_each(end, [&](std::size_t line, Scratch& scratch) {
      Word* const slab = scratch.slabs[level].data();
      fold(level, lines.members[line], limits[line], in, slab, Crew(scratch));
      put_on_lines(level + 1, lines, limits, static_cast<Vertex>(line + 1), slab,
                   out + (index_.offset(level, line) * words_), Crew(scratch));
    });
    return;
  }
  const std::size_t entry_words = index_.inner(level) * words_;
  crew.for_each_part(end, divide_up(task_words, entry_words),
                     [&](std::size_t from, std::size_t to, Scratch& scratch) {
                       scratch.pacer.tick((to - from) * entry_words * lines.members.max_degree());
                       kernels_.and_neighbours(out + (from * entry_words), in, lines.members,
                                               static_cast<Vertex>(from), static_cast<Vertex>(to),
                                               entry_words);
                     });
}

}  // namespace cornered::core::cops
