// A lean search for undirected positions with small proofs. Such positions make up most of any
// search and seldom recur, so it omits the transposition table, the network and the costlier
// reductions. It visits a few times as many positions, at a tenth of the cost each.

template <std::size_t Words>
class Endgame {
 public:
  using Set = Bitboard<Words>;

  Endgame() = default;

  Endgame(const Region& region, const BitboardMoves<Words>& moves) {
    for (Vertex vertex = 0; vertex < region.size(); ++vertex) {
      neighbours_[vertex] = moves.successors(vertex);
      const std::span<const Vertex> next = region.successors()[vertex];
      has_lists_ = has_lists_ && next.size() <= max_moves;
      lists_[vertex].fill(Words * word_bits);
      std::copy_n(next.begin(), std::min<std::size_t>(next.size(), max_moves),
                  lists_[vertex].begin());
      Set seen = Set::of(vertex);
      for (Set even = seen; !even.empty();) {
        own_side_[vertex] |= even;
        const Set odd = moves.successors_of(even) - seen;
        even = moves.successors_of(odd) - seen - odd;
        seen |= odd | even;
      }
    }
  }

  /// Whether another Endgame may take a part of this one.
  [[nodiscard]] bool has_lists() const { return has_lists_; }

  /// Attempts a position of a larger region, whose vertices must fit a set of this size. Numbering
  /// them anew takes less time than a few positions do, and one word halves the cost of each.
  template <std::size_t Wide>
  Attempt attempt_part(const Endgame<Wide>& whole, Vertex token, const Bitboard<Wide>& live,
                       const Bitboard<Wide>& marked, const SketchWeights& weights,
                       std::uint32_t budget) {
    // The vertices that are not in play, and the filler of the lists, have the empty image.
    std::array<Set, (Wide * word_bits) + 1> images{};
    std::array<Vertex, Words * word_bits> originals;
    Set all{};
    Set marks{};
    Set own{};
    Vertex count = 0;
    for (auto left = live | Bitboard<Wide>::of(token); !left.empty(); ++count) {
      const Vertex vertex = originals[count] = left.take_lowest();
      all |= images[vertex] = Set::of(count);
      marks |= images[vertex].kept_if(marked.has(vertex));
      own |= images[vertex].kept_if(whole.own_side_[token].has(vertex));
    }
    for (Vertex number = 0; number < count; ++number) {
      Set neighbours{};
      for (const std::uint16_t next : whole.lists_[originals[number]]) neighbours |= images[next];
      neighbours_[number] = neighbours;
      own_side_[number] = own ^ all.kept_if(!own.has(number));
    }
    return attempt(images[token].lowest(), all - images[token], marks, weights, budget);
  }

  /// The position must be reduced.
  Attempt attempt(Vertex token, const Set& live, const Set& marked, const SketchWeights& weights,
                  std::uint32_t budget) {
    const Set counted = live | Set::of(token);
    for (Set left = counted; !left.empty();) {
      if ((neighbours_[left.take_lowest()] & counted).count() > max_moves) return {};
    }
    weights_ = &weights;
    left_ = budget;
    const Outcome outcome = search(state_of(token, live, marked));
    return {.outcome = outcome, .positions = budget - left_};
  }

  [[nodiscard]] Sketch sketch(Vertex token, const Set& live, const Set& marked) const {
    return sketch_of(state_of(token, live, marked));
  }

 private:
  template <std::size_t>
  friend class Endgame;

  static constexpr unsigned max_moves = 8;

  struct State {
    Set live;
    Set marked;
    // Each vertex's number of choices, in three bit planes: its neighbours among the live vertices
    // and the token, less the one that it is entered from. The counts are valid for the vertices
    // that the token can reach.
    std::array<Set, 3> choices;
    Vertex token;
    bool flipped;

    [[nodiscard]] Set dead_ends() const { return live - (choices[0] | choices[1] | choices[2]); }

    void lose_a_choice(Set vertices) {
      for (Set& bit : choices) {
        bit = bit ^ vertices;
        vertices &= bit;
      }
    }
  };

  [[nodiscard]] HWY_INLINE State state_of(Vertex token, const Set& live, const Set& marked) const {
    State state{.live = live, .marked = marked, .choices = {}, .token = token, .flipped = false};
    for (Set left = live; !left.empty();) {
      const Vertex vertex = left.take_lowest();
      const unsigned choices = (neighbours_[vertex] & (live | Set::of(token))).count() - 1;
      for (std::size_t bit = 0; bit < state.choices.size(); ++bit) {
        state.choices[bit] |= Set::of(vertex).kept_if(((choices >> bit) & 1U) != 0);
      }
    }
    return state;
  }

  // Removes dead ends and plays forced moves. The outcome is for the player who was to move at
  // first.
  HWY_INLINE Outcome settle(State& state) const {
    const auto decided = [&](bool won) {
      return won != state.flipped ? Outcome::won : Outcome::lost;
    };
    while (true) {
      for (Set ends = state.dead_ends(); !ends.empty(); ends = state.dead_ends()) {
        const Vertex end = ends.lowest();
        const Set hub = neighbours_[end] & state.live;
        const bool is_marked = state.marked.has(end);
        if (is_marked && hub.empty()) return decided(true);
        const Set sink = is_marked ? hub : Set::of(end);
        const Set& touched = neighbours_[sink.lowest()];
        state.live -= sink | Set::of(end);
        state.marked |= touched;
        state.lose_a_choice(touched);
      }
      Set moves = neighbours_[state.token] & state.live;
      if (moves.empty()) return decided(!state.marked.has(state.token));
      const Vertex move = moves.take_lowest();
      if (!moves.empty()) return Outcome::open;
      state.token = move;
      state.live -= Set::of(move);
      state.flipped = !state.flipped;
    }
  }

  [[nodiscard]] HWY_INLINE Sketch sketch_of(const State& state) const {
    const Set own = state.live & own_side_[state.token];
    const Set other = state.live - own;
    const Set moves = neighbours_[state.token] & state.live;
    const Set corridors = moves - (state.choices[1] | state.choices[2]);
    const auto count = [](const Set& set) {
      return std::min(set.count(), SketchNetwork::counts - 1);
    };
    const Set& marked = state.marked;
    return {count(own - marked),          count(own & marked),         count(other - marked),
            count(other & marked),        (moves - marked).count(),    (moves & marked).count(),
            (corridors - marked).count(), (corridors & marked).count()};
  }

  [[nodiscard]] HWY_INLINE int price_of(const State& state) const {
    const hn::CappedTag<std::int16_t, SketchNetwork::width> tag;
    const hn::RepartitionToWide<decltype(tag)> wide;
    const Sketch sketch = sketch_of(state);
    const SketchNetwork& network = (*weights_)[state.flipped ? 1 : 0];
    auto some = hn::Zero(wide);
    auto others = hn::Zero(wide);
    for (std::size_t at = 0; at < SketchNetwork::width; at += hn::Lanes(tag)) {
      auto sum = hn::Zero(tag);
#pragma GCC unroll 8
      for (std::size_t index = 0; index < sketch.size(); ++index) {
        sum = hn::Add(sum, hn::LoadU(tag, &network.rows[index][sketch[index]][at]));
      }
      some = hn::ReorderWidenMulAccumulate(wide, hn::Max(sum, hn::Zero(tag)),
                                           hn::LoadU(tag, &network.output[at]), some, others);
    }
    return hn::GetLane(hn::SumOfLanes(wide, hn::Add(some, others)));
  }

  Outcome search(State parent) {
    if (left_ == 0) return Outcome::open;
    --left_;
    constexpr int tried = std::numeric_limits<int>::max();
    std::array<State, max_moves> children;
    unsigned count = 0;
    parent.lose_a_choice(neighbours_[parent.token]);
    for (Set left = neighbours_[parent.token] & parent.live; !left.empty();) {
      State child = parent;
      child.token = left.take_lowest();
      child.live -= Set::of(child.token);
      child.flipped = false;
      const Outcome outcome = settle(child);
      if (outcome == Outcome::lost) return Outcome::won;
      if (outcome == Outcome::won) continue;
      children[count++] = child;
    }
    // Each price has its child's index in its lowest bits.
    std::array<int, max_moves> prices;
    prices.fill(tried);
    prices[0] = 0;
    for (unsigned index = 0; index < count && count > 1; ++index) {
      prices[index] = (price_of(children[index]) & -int{max_moves}) | static_cast<int>(index);
    }
    for (; count > 0; --count) {
      int least = tried;
      for (const int price : prices) least = std::min(least, price);
      const unsigned index = static_cast<unsigned>(least) % max_moves;
      prices[index] = tried;
      const Outcome outcome = search(children[index]);
      if (outcome == Outcome::open) return Outcome::open;
      if (move_wins(outcome, children[index].flipped)) return Outcome::won;
    }
    return Outcome::lost;
  }

  std::array<Set, Words * word_bits> neighbours_{};
  // The same as lists of one length, which are read without a branch, if no vertex has too many.
  std::array<std::array<std::uint16_t, max_moves>, Words * word_bits> lists_{};
  bool has_lists_ = true;
  // For each vertex, the vertices at an even distance from it in the whole region.
  std::array<Set, Words * word_bits> own_side_{};
  const SketchWeights* weights_ = nullptr;
  std::uint32_t left_ = 0;
};
