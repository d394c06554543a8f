// Computes the network's inputs (see inputs.hpp) for many vertices at once, with one byte of a SIMD
// vector for each vertex.

template <std::size_t Words>
class Describer {
 public:
  using Set = Bitboard<Words>;
  using Moves = BitboardMoves<Words>;

  Describer(const Region& region, const Moves& moves)
      : directed_(region.directed()),
        size_(region.size()),
        counts_(Set::nibbles * 16),
        exits_(Set::nibbles * 16) {
    for (Vertex from = 0; from < size_; ++from) {
      first_beyond_[from] = static_cast<std::uint32_t>(beyond_.size());
      beyond_.emplace_back();
      unsigned exit = 1;
      for (const Vertex to : region.successors()[from]) {
        const std::size_t entry = (std::size_t{to} / 4 * 16) + (std::size_t{1} << (to % 4));
        counts_[entry].of[from] = 1;
        if (exit == 256) continue;
        exits_[entry].of[from] = static_cast<std::uint8_t>(exit);
        for (unsigned lower = 0; lower < exit; ++lower) {
          beyond_.push_back(beyond_[first_beyond_[from] + lower] | moves.successors(to));
        }
        exit *= 2;
      }
    }
    sum_subsets(counts_);
    sum_subsets(exits_);
  }

  [[nodiscard]] std::size_t table_bytes() const {
    return (2 * counts_.size() * sizeof(Bytes)) + (beyond_.capacity() * sizeof(Set));
  }

  HWY_INLINE void describe(const Moves& moves, Vertex token, const Set& live, const Set& marked,
                           Inputs& inputs) const {
    Bytes classes;
    Bytes surroundings;
    const Narrows narrows = count_choices(token, live, classes);
    add_kinds(distances(moves, token, live), marked, classes);
    count_surroundings(moves, narrows, marked, surroundings);
    Bytes exits;
    for (std::size_t first = 0; first < size_; first += hn::Lanes(Lanes())) {
      hn::Store(sum_over(live, exits_, first), Lanes(), &exits.of[first]);
    }

    std::uint16_t* row = inputs.rows.data();
    const auto add = [&](unsigned index) { *row++ = static_cast<std::uint16_t>(index); };
    // The size row includes the parity of the live vertices, since play on a dense graph tends to
    // use them all.
    add(Inputs::first_size_row + (std::min(live.count() / 8, (Inputs::sizes / 2) - 1) * 2) +
        (live.count() % 2));
    for (Set left = live | Set::of(token); !left.empty();) {
      const Vertex vertex = left.take_lowest();
      const unsigned spread = (beyond_[first_beyond_[vertex] + exits.of[vertex]] & live).count();
      add((classes.of[vertex] * Inputs::surroundings) + surroundings.of[vertex]);
      add(Inputs::first_spread_row + (classes.of[vertex] * Inputs::spreads) + capped[spread]);
    }
    inputs.count = static_cast<std::size_t>(row - inputs.rows.data());
  }

 private:
  using Lanes = hn::CappedTag<std::uint8_t, word_bits>;
  using Vector = hn::Vec<Lanes>;

  struct alignas(64) Bytes {
    std::array<std::uint8_t, Words * word_bits> of;
  };

  // Caps a spread by lookup, because the compiler would turn std::min into a branch.
  static constexpr auto capped = [] {
    std::array<std::uint8_t, (Words * word_bits) + 1> table{};
    for (unsigned spread = 0; spread < table.size(); ++spread) {
      table[spread] = static_cast<std::uint8_t>(std::min(spread, Inputs::spreads - 1));
    }
    return table;
  }();

  // Each vertex's distance from the token, in three bit planes: odd, 2 or 3, and 4 or more.
  struct Distances {
    Set odd;
    Set middle;
    Set far;
  };

  struct Narrows {
    Set corridors;
    Set forks;
  };

  static HWY_INLINE Vector all(unsigned value) {
    return hn::Set(Lanes(), static_cast<std::uint8_t>(value));
  }

  // `value` for the members of the set, from `first` on, and 0 for the others.
  static HWY_INLINE Vector spread_out(const Set& set, std::size_t first, unsigned value) {
    const Word bits = set.words[first / word_bits] >> (first % word_bits);
    return hn::IfThenElseZero(
        hn::LoadMaskBits(Lanes(), reinterpret_cast<const std::uint8_t*>(&bits)), all(value));
  }

  static HWY_INLINE void gather(hn::Mask<Lanes> members, std::size_t first, Set& set) {
    Word bits = 0;
    hn::StoreMaskBits(Lanes(), members, reinterpret_cast<std::uint8_t*>(&bits));
    set.words[first / word_bits] |= bits << (first % word_bits);
  }

  // Fills in a table from its entries for single vertices.
  void sum_subsets(std::vector<Bytes>& table) const {
    for (std::size_t entry = 0; entry < divide_up(size_, 4) * 16; ++entry) {
      const std::size_t highest = std::bit_floor(entry % 16);
      if (highest == entry % 16) continue;
      std::ranges::transform(table[entry - highest].of, table[(entry / 16 * 16) + highest].of,
                             table[entry].of.begin(), std::plus<std::uint8_t>());
    }
  }

  [[nodiscard]] HWY_INLINE Vector sum_over(const Set& set, const std::vector<Bytes>& table,
                                           std::size_t first) const {
    Vector sum = all(0);
    const auto add = [&](std::size_t index) HWY_ATTR {
      sum = hn::Add(sum, hn::Load(Lanes(), &table[(index * 16) + set.nibble(index)].of[first]));
    };
    // A region fills more than half of a set of several words, but may leave the rest empty.
    constexpr std::size_t always = Words == 1 ? Set::nibbles : Set::nibbles / 2;
#pragma GCC unroll 16
    for (std::size_t index = 0; index < always; ++index) add(index);
    for (std::size_t index = always; index < Set::nibbles && index * 4 < size_; ++index) add(index);
    return sum;
  }

  // How many of its successors each vertex from `first` on has in the set.
  [[nodiscard]] HWY_INLINE Vector count_in(const Set& set, std::size_t first) const {
    return sum_over(set, counts_, first);
  }

  static HWY_INLINE Distances distances(const Moves& moves, Vertex token, const Set& live) {
    const Set first = moves.successors(token) & live;
    const Set second = (moves.successors_of(first) & live) - first;
    const Set beyond_second = live - first - second;
    Set layer = moves.successors_of(second) & beyond_second;
    const Set far = beyond_second - layer;
    Set odd = first | layer;
    bool is_odd = false;
    for (Set unseen = far; !unseen.empty() && !layer.empty(); is_odd = !is_odd) {
      layer = moves.successors_of(layer) & unseen;
      unseen -= layer;
      odd |= layer.kept_if(is_odd);
    }
    return {.odd = odd, .middle = live - first - far, .far = far};
  }

  // On an undirected graph a vertex is entered from a neighbour, which may be the token, so the
  // token counts towards its degree.
  HWY_INLINE Narrows count_choices(Vertex token, const Set& live, Bytes& classes) const {
    const Set counted = live | Set::of(token).kept_if(!directed_);
    Narrows narrows{};
    for (std::size_t first = 0; first < size_; first += hn::Lanes(Lanes())) {
      const Vector spare = hn::SaturatedSub(count_in(counted, first), all(directed_ ? 1 : 2));
      gather(hn::Eq(spare, all(0)), first, narrows.corridors);
      gather(hn::Eq(spare, all(1)), first, narrows.forks);
      hn::Store(hn::Min(spare, all(Inputs::choices - 1)), Lanes(), &classes.of[first]);
    }
    return {.corridors = narrows.corridors & live, .forks = narrows.forks & live};
  }

  HWY_INLINE void add_kinds(const Distances& distances, const Set& marked, Bytes& classes) const {
    for (std::size_t first = 0; first < size_; first += hn::Lanes(Lanes())) {
      Vector sum = hn::Load(Lanes(), &classes.of[first]);
      sum = hn::Add(sum, spread_out(marked, first, Inputs::choices));
      sum = hn::Add(sum, spread_out(distances.odd, first, 2 * Inputs::choices));
      sum = hn::Add(sum, spread_out(distances.middle, first, 4 * Inputs::choices));
      sum = hn::Add(sum, spread_out(distances.far, first, 8 * Inputs::choices));
      hn::Store(sum, Lanes(), &classes.of[first]);
    }
  }

  // Packs the four counts of `Inputs::surroundings` into one mixed-radix number. On a directed
  // graph, the corridors counted are the vertex's predecessors.
  HWY_INLINE void count_surroundings(const Moves& moves, const Narrows& narrows, const Set& marked,
                                     Bytes& surroundings) const {
    const Set by_unmarked_corridor = moves.successors_of(narrows.corridors - marked);
    const Set by_marked_corridor = moves.successors_of(narrows.corridors & marked);
    for (std::size_t first = 0; first < size_; first += hn::Lanes(Lanes())) {
      Vector sum = hn::Min(count_in(narrows.forks, first), all(2));
      sum = hn::Add(hn::Add(sum, sum), spread_out(by_unmarked_corridor, first, 1));
      sum = hn::Add(hn::Add(sum, sum), spread_out(by_marked_corridor, first, 1));
      sum = hn::Add(hn::Add(hn::Add(sum, sum), sum),
                    hn::Min(count_in(marked - narrows.corridors, first), all(2)));
      hn::Store(sum, Lanes(), &surroundings.of[first]);
    }
  }

  bool directed_;
  std::size_t size_;
  // Indexed by a group of four vertices and a subset of that group. `counts_` says how many members
  // of the subset each vertex can move to, and `exits_` which of that vertex's first eight moves
  // lead into the subset.
  std::vector<Bytes> counts_;
  std::vector<Bytes> exits_;
  // For each vertex and each subset of its first eight moves, where a second move can go.
  std::vector<Set> beyond_;
  std::array<std::uint32_t, Words * word_bits> first_beyond_{};
};
