// Revises all houses, dominoes and signs of a small Latin square at once, a lane for each house or
// cell. Larger cages, sums and views take their turns in between. Part of vectors.cpp, once for
// each instruction set.

template <int most_digits>
class Sweep {
 public:
  HWY_INLINE Sweep(Candidates& candidates, Reach reach)
      : candidates_(candidates),
        model_(candidates.model()),
        wiring_(model_.wiring()),
        digits_(candidates.lanes().data()),
        reach_(reach) {}

  HWY_INLINE bool run() {
    const bool has_runs = model_.has_runs() && !wiring_.has_signs;
    // Those that take turns cost more, so they wait for the changes of a few passes.
    const int passes =
        has_runs || wiring_.cage_count > 0 ? (has_runs ? 2 : 5) : Wiring::cell_lanes * most_digits;
    GroupSet& changed = candidates_.changed();
    CageSet due = 0;
    for (int cage = 0; cage < wiring_.cage_count; ++cage)
      due |= static_cast<CageSet>(changed.has(wiring_.cages[cage])) << cage;
    for (bool is_due = true, is_first = wiring_.has_dominoes; is_due; is_first = false) {
      if (!is_first && (!revise_cages(due) || (has_runs && !revise_runs()))) return false;
      Cells before;
      for (int first = 0; first < span; first += lane_count) {
        const Lanes digits = split_into_planes<has_nine>(digits_ + first);
        before.put(first, digits);
        cells_.put(first, digits);
      }
      bool moved = true;
      for (int pass = 0; pass < passes && moved; ++pass) {
        lost_ = {};
        if (wiring_.has_dominoes) revise_dominoes();
        if (wiring_.has_signs) revise_signs();
        if (!revise_houses()) return false;
        moved = occupied(lost_.any()) != 0;
      }
      const Wiring::Cells touched = write_back(before);
      for (int cage = 0; cage < wiring_.cage_count; ++cage)
        due |= static_cast<CageSet>(is_touched(wiring_.cages[cage], touched)) << cage;
      for (int run = model_.house_end(); has_runs && run < model_.first_cage(); ++run)
        changed.add(static_cast<GroupIndex>(is_touched(run, touched) ? run : no_group));
      is_due = moved || due != 0 || (has_runs && next_run_after(last_house()) != no_group);
    }
    changed.clear();
    return true;
  }

 private:
  static constexpr bool has_nine = most_digits == 9;
  static constexpr int most_cells = most_digits * most_digits;
  static constexpr int span = (most_cells + lane_count - 1) / lane_count * lane_count;
  static constexpr int cell_blocks = (most_cells + Wiring::block - 1) / Wiring::block;
  using Lanes = DigitLanes<has_nine>;
  using Cells = DigitTable<has_nine, span>;
  using Houses = DigitTable<has_nine, Wiring::lanes>;
  using CageSet = std::uint32_t;  // a bit for each of the wiring's cages

  HWY_INLINE bool is_touched(int group, const Wiring::Cells& touched) const {
    return !(wiring_.cells_in[group] & touched).empty();
  }

  HWY_INLINE Wiring::Cells write_back(const Cells& before) {
    std::array<std::uint64_t, 2> touched{};
#pragma GCC unroll 6
    for (int first = 0; first < span; first += lane_count) {
      join_planes(cells_.at(first), digits_ + first);
      touched[first / 64] |= occupied((before.at(first) - cells_.at(first)).any()) << first % 64;
    }
    return __builtin_bit_cast(Wiring::Cells, touched);
  }

  HWY_INLINE void narrow(int first, Lanes digits, Lanes kept) {
    lost_ |= digits - kept;
    cells_.put(first, kept);
  }

  HWY_INLINE Lanes every_digit() const {
    return {bytes_of(DigitSet::up_to(wiring_.digits).bits()), bytes_of(255)};
  }

  // In each block.
  HWY_INLINE Bytes nines_as_bits() const {
    std::array<std::uint64_t, 2> bits{};
#pragma GCC unroll 6
    for (int first = 0; has_nine && first < span; first += lane_count)
      bits[first / 64] |= bits_of(hn::MaskFromVec(cells_.at(first).nine)) << first % 64;
    const hn::Repartition<std::uint64_t, ByteLanes> words;
    return hn::BitCast(
        in_bytes, hn::InterleaveLower(words, hn::Set(words, bits[0]), hn::Set(words, bits[1])));
  }

  HWY_INLINE bool revise_houses() {
    const int house_end = model_.house_end();
    Houses settled;
    Houses homeless;
    Bytes clash = hn::Zero(in_bytes);
    const Bytes nines = nines_as_bits();
    for (int first = 0; first < Wiring::lanes && first < house_end; first += lane_count) {
      Lanes once;
      Lanes twice;
      Lanes singles;
      Lanes repeats;
#pragma GCC unroll 9
      for (int i = 0; i < most_digits; ++i) {
        const Bytes bit = bytes_at(wiring_.house_bits[i][first]);
        const Bytes byte =
            hn::TableLookupBytesOr0(nines, bytes_at(wiring_.house_bytes[i].from[0][first]));
        const Lanes digits{cells_.template pick<cell_blocks>(wiring_.house_cells[i], first).low,
                           hn::Not(where_zero(hn::And(byte, bit)))};
        const Lanes single = digits.only(digits.where_settled());
        twice |= once & digits;
        once |= digits;
        repeats |= singles & single;
        singles |= single;
      }
      // Lanes without a house have no digits at all.
      clash = hn::Or(clash, (repeats | (every_digit() - once).unless(where_zero(once.low))).any());
      settled.put(first, singles);
      homeless.put(first, once - twice);
    }
#pragma GCC unroll 3
    for (int first = 0; first < span; first += lane_count) {
      Lanes struck;
      Lanes forced;
      for (int slot = 0; slot < wiring_.slots; ++slot) {
        const auto& route = wiring_.houses_of[slot];
        struck |= settled.template pick<1>(route, first, wiring_.first_house[slot]);
        forced |= homeless.template pick<1>(route, first, wiring_.first_house[slot]);
      }
      const Lanes digits = cells_.at(first);
      const Lanes taken = digits & forced;
      const Lanes kept =
          taken | (digits - struck.unless(digits.where_settled())).only(where_zero(taken.any()));
      const Bytes emptied = hn::And(where_zero(kept.any()), bytes_at(wiring_.in_play[first]));
      clash = hn::Or(clash, hn::Or(taken.but_one(), emptied));
      narrow(first, digits, kept);
    }
    return occupied(clash) == 0;
  }

  // Here and among the signs, a cell that is left empty is for its houses to report.
  HWY_INLINE void revise_dominoes() {
    Cells others;
    Cells kept;
#pragma GCC unroll 3
    for (int first = 0; first < span; first += lane_count) {
      const Lanes other = cells_.template pick<cell_blocks>(wiring_.partner, first);
      const Bytes alone = where_zero(other.any());
      Lanes allowed{alone, alone};
#pragma GCC unroll 9
      for (int digit = 0; digit < most_digits; ++digit) {
        const Lanes beside{bytes_at(wiring_.low_beside[digit][first]),
                           bytes_at(wiring_.nine_beside[digit][first])};
        allowed |= digit == 8
                       ? beside.only(other.nine)
                       : beside.unless(where_zero(hn::And(other.low, bytes_of(1U << digit))));
      }
      others.put(first, other);
      kept.put(first, cells_.at(first) & allowed);
    }
#pragma GCC unroll 3
    for (int first = 0; first < span; first += lane_count) {
      const Lanes digits = cells_.at(first);
      if (reach_ >= Reach::short_fillings) {
        narrow(first, digits, kept.at(first));
        continue;
      }
      Lanes possible = kept.at(first) | kept.template pick<cell_blocks>(wiring_.partner, first);
      if (reach_ == Reach::one_combination)
        possible |=
            digits.unless(DigitLanes<false>(possible.but_one(), possible.nine).where_settled());
      const Bytes has_a_digit = hn::Or(others.at(first).where_settled(), digits.where_settled());
      narrow(first, digits, kept.at(first) | (digits & possible).unless(has_a_digit));
    }
  }

  HWY_INLINE void revise_signs() {
    // What each cell denies a larger neighbour, and a smaller.
    Cells too_low;
    Cells too_high;
    too_low.clear_room();
    too_high.clear_room();
    for (int first = 0; first < span; first += lane_count) {
      Lanes digits = cells_.at(first);
      if (reach_ == Reach::one_combination) digits |= every_digit().unless(digits.where_settled());
      too_low.put(first,
                  {hn::Xor(digits.low, hn::Sub(digits.low, bytes_of(1))), where_zero(digits.low)});
      Bytes below = hn::ShiftRight<1>(digits.low);
      below = hn::Or(below, hn::ShiftRight<1>(below));
      below = hn::Or(below, hn::ShiftRight<2>(below));
      below = hn::Or(below, hn::ShiftRight<4>(below));
      too_high.put(first, {hn::Not(has_nine ? hn::Or(below, digits.nine) : below), bytes_of(255)});
    }
    const std::array<int, 4> steps = wiring_.steps();
    for (int first = 0; first < span; first += lane_count) {
      Lanes struck;
#pragma GCC unroll 4
      for (int side = 0; side < 4; ++side) {
        struck |= too_low.at(first + steps[side]).only(bytes_at(wiring_.is_larger[side][first]));
        struck |= too_high.at(first + steps[side]).only(bytes_at(wiring_.is_smaller[side][first]));
      }
      narrow(first, cells_.at(first), cells_.at(first) - struck);
    }
  }

  HWY_INLINE GroupIndex last_house() const {
    return model_.house_end() - 1;
  }
  HWY_INLINE GroupIndex next_run_after(GroupIndex group) const {
    const GroupIndex next = candidates_.changed().after(group);
    return next < model_.first_cage() ? next : no_group;
  }

  HWY_INLINE bool revise_runs() {
    for (GroupIndex run = next_run_after(last_house()); run != no_group;
         run = next_run_after(run)) {
      if (!revise(candidates_, run, reach_)) return false;
    }
    return true;
  }

  // Leaves those due where a second look could tell more.
  HWY_INLINE bool revise_cages(CageSet& due) {
    CageSet again = 0;
    for (; due != 0; due &= due - 1) {
      const int cage = std::countr_zero(due);
      if (!(wiring_.largest_cage <= 4 ? revise_cage<4>(cage, again)
                                      : revise_cage<Filling::cells>(cage, again)))
        return false;
    }
    due = again;
    return true;
  }

  template <int slots>
  HWY_INLINE bool revise_cage(int cage, CageSet& again) {
    const auto& cells = wiring_.cage_cells[cage];
    Filling before;
    for (int i = 0; i < slots; ++i) before.word |= Filling::in_lane(i, digits_[cells[i]]);
    const Filling used = candidates_.survey_packed(wiring_.cages[cage], before);
    const int combinations = used.combination();
    if (combinations == 0) return false;
    if (goes_cell_by_cell(reach_, combinations)) {
      for (int i = 0; i < slots; ++i) digits_[cells[i]] = used[i];
      return true;
    }
    unsigned possible = 0;
    int open = 0;
    for (int i = 0; i < slots; ++i) {
      possible |= used[i].bits() & -static_cast<unsigned>(before[i].several());
      open += before[i].several() ? 1 : 0;
    }
    if (!limits_digits(reach_, combinations, open)) return true;
    unsigned lost = 0;
    for (int i = 0; i < slots; ++i) {
      const unsigned here =
          before[i].bits() & ~possible & -static_cast<unsigned>(before[i].several());
      digits_[cells[i]] = before[i] - DigitSet::from_bits(here);
      lost |= here;
    }
    again |= static_cast<CageSet>(lost != 0) << cage;
    return true;
  }

  Cells cells_;
  Lanes lost_;
  Candidates& candidates_;
  const Model& model_;
  const Wiring& wiring_;
  DigitSet* digits_;
  Reach reach_;
};

inline bool sweep(Candidates& candidates, Reach reach) {
  const int digits = candidates.model().wiring().digits;
  if (digits <= 6) return Sweep<6>(candidates, reach).run();
  return digits <= 8 ? Sweep<8>(candidates, reach).run() : Sweep<9>(candidates, reach).run();
}
