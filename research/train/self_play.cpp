// Training bootstraps: a position's target is backed up from the network's estimates of its
// children, and solved endgames give exact targets. A game follows a likely proof tree: the best
// move where the position looks won, and a random move where it looks lost.

#include "self_play.hpp"

#include <cmath>

#include "games/geography/engine/positions/space.hpp"
#include "games/geography/engine/tuning.hpp"
#include "learner.hpp"
#include "practice_graphs.hpp"
#include "sketch_learner.hpp"

namespace cornered::train {
namespace {

using namespace core::geography;
using core::Word;

constexpr std::uint64_t batch_size = 1024;
constexpr unsigned games_per_graph = 32;
constexpr float first_rate = 0.002F;
constexpr double chance_to_explore = 0.1;
constexpr double chance_to_study_endgame = 0.2;
constexpr std::uint64_t endgames_per_batch = 32;
constexpr float first_endgame_rate = 0.01F;
constexpr std::uint32_t endgame_budget = Tuning{}.endgame_budget;
// One position of the full search takes as long as this many positions of the endgame search.
constexpr float endgame_speed = 12;

using Key = std::array<Word, 2>;

class SelfPlay {
 public:
  SelfPlay(Family family, std::uint64_t examples, Network& network)
      : family_(family),
        examples_(examples),
        random_(static_cast<unsigned>(family)),
        learner_(random_),
        sketch_learner_(random_),
        network_(network) {
    learner_.round_into(network_);
    sketch_learner_.round_into(network_.endgame);
  }

  void run() {
    while (studied_ < examples_) {
      const Region region = practice_graph(family_, random_);
      space_ = make_bitboard_space(region, {});
      for (unsigned game = 0; game < games_per_graph; ++game) play(region);
    }
  }

 private:
  void play(const Region& region) {
    // Normal play is searched only on directed graphs.
    const bool is_normal = region.directed() && random_.chance(0.5);
    const Word token = core::bit_in_word(random_.between(0, region.size() - 1));
    const Word live = (~Word{0} >> (core::word_bits - region.size())) & ~token;
    Key key{live, is_normal ? live | token : token};
    if (space_->reduce(key.data(), is_normal).outcome != Outcome::open) return;
    while (take_turn(key)) {
    }
  }

  bool take_turn(Key& key) {
    const auto [outcome, count] = space_->expand(key.data(), children_.data(), keys_.data());
    if (outcome != Outcome::open) {
      study(key.data(), outcome == Outcome::won ? immediate_win : immediate_loss);
      return false;
    }
    const std::span estimates(estimates_.data(), count);
    std::array<bool, core::word_bits> solved{};
    for (std::size_t index = 0; index < count; ++index) {
      const Child& child = children_[index];
      space_->describe(child.key, inputs_);
      const Estimate found = evaluate_(network_, inputs_);
      estimates[index] = child.flipped ? opposite(found) : found;
      solved[index] = is_small(found) && solve_and_study(child.key);
    }
    auto choice = static_cast<std::size_t>(std::ranges::min_element(estimates, {}, price) -
                                           estimates.begin());
    const std::size_t costly = costly_child(estimates);
    const Estimate target = back_up(estimates);
    study(key.data(), target);
    if (!random_.chance(win_chance(target) * (1 - chance_to_explore))) choice = costly;
    std::copy_n(children_[choice].key, key.size(), key.begin());
    if (solved[choice] && random_.chance(chance_to_study_endgame)) study_endgame(key);
    return !solved[choice];
  }

  // `inputs_` must describe the position.
  bool solve_and_study(const Word* key) {
    const Attempt attempt = space_->attempt(key, network_.endgame, endgame_budget);
    if (attempt.outcome == Outcome::open) return false;
    Estimate exact = attempt.outcome == Outcome::won ? immediate_win : immediate_loss;
    exact.win_cost = std::log2(1 + (static_cast<float>(attempt.positions) / endgame_speed));
    exact.loss_cost = exact.win_cost;
    study_inputs(exact);
    return true;
  }

  // Solves every move along one line of a proof.
  void study_endgame(Key key) {
    std::vector<Trial> trials;
    while (true) {
      const std::size_t count = space_->expand(key.data(), children_.data(), keys_.data()).children;
      if (count == 0) break;
      trials.clear();
      for (const Child& child : std::span(children_.data(), count)) {
        const Attempt attempt = space_->attempt(child.key, network_.endgame, endgame_budget);
        if (attempt.outcome == Outcome::open) return;
        trials.push_back({.sketch = space_->sketch(child.key),
                          .flipped = child.flipped,
                          .wins = move_wins(attempt.outcome, child.flipped),
                          .cost = static_cast<float>(attempt.positions)});
      }
      sketch_learner_.study(trials);
      auto choice = std::ranges::min_element(
          trials, {}, [](const Trial& trial) { return std::pair(!trial.wins, trial.cost); });
      if (!choice->wins || random_.chance(2 * chance_to_explore)) {
        choice = trials.begin() + random_.between(0, static_cast<unsigned>(count) - 1);
      }
      std::copy_n(children_[static_cast<std::size_t>(choice - trials.begin())].key, key.size(),
                  key.begin());
    }
    if (++endgames_ % endgames_per_batch != 0) return;
    sketch_learner_.update(first_endgame_rate * share_left());
    sketch_learner_.round_into(network_.endgame);
  }

  [[nodiscard]] float share_left() const {
    const double left = 1 - (static_cast<double>(studied_) / static_cast<double>(examples_));
    return static_cast<float>(std::max(left, 0.0));
  }

  // Samples a child in proportion to its cost, which is how the search divides its time.
  std::size_t costly_child(std::span<const Estimate> estimates) {
    std::size_t choice = 0;
    float total = 0;
    for (std::size_t index = 0; index < estimates.size(); ++index) {
      const float cost = rough_exp2(estimates[index].win_cost);
      total += cost;
      if (random_.chance(cost / total)) choice = index;
    }
    return choice;
  }

  void study(const Word* key, const Estimate& target) {
    space_->describe(key, inputs_);
    study_inputs(target);
  }

  void study_inputs(const Estimate& target) {
    learner_.study(inputs_, target);
    if (++studied_ % batch_size != 0) return;
    learner_.update(first_rate * share_left());
    learner_.round_into(network_);
  }

  Family family_;
  std::uint64_t examples_;
  std::uint64_t studied_ = 0;
  std::uint64_t endgames_ = 0;
  test::Random random_;
  Learner learner_;
  SketchLearner sketch_learner_;
  Network& network_;
  Evaluate evaluate_ = best_evaluate();
  std::unique_ptr<Space> space_;
  Inputs inputs_;
  std::array<Child, core::word_bits> children_{};
  std::array<Word, 2 * core::word_bits> keys_{};
  std::array<Estimate, core::word_bits> estimates_{};
};

}  // namespace

void train_by_self_play(Family family, std::uint64_t examples, Network& network) {
  SelfPlay(family, examples, network).run();
}

}  // namespace cornered::train
