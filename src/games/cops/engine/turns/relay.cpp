#include "games/cops/engine/turns/relay.hpp"

#include <algorithm>

namespace cornered::core::cops {

Relay::Relay(const Game& game, const Addresses& addresses, Workspace& workspace)
    : by_line_(addresses.by_line()),
      table_(by_line_.rows() * by_line_.row_words()),
      gather_(game, addresses, by_line_, addresses.plan().cop_lines->members, workspace),
      scatter_(game, by_line_, addresses, addresses.plan().cop_lines->through, workspace) {}

void Relay::move_team(const Word* table, const Round& round, const Receiver& receiver) {
  const std::size_t words = by_line_.row_words();
  gather_.move_team(table, round, [&](const RowBlock& block, Scratch& /*scratch*/) {
    std::copy_n(block.words, block.count * words, table_.data() + (block.first_row * words));
  });
  scatter_.move_team(table_.data(), round, receiver);
}

}  // namespace cornered::core::cops
