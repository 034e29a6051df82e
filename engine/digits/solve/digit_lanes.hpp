// Sets of digits in the lanes of vectors. Part of vectors.cpp, once for each instruction set.
//
// Only bytes can be shuffled freely in all of them, so a set is split over two planes: a byte for
// the digits 1 to 8, and another that is all ones for a 9. Smaller grids do without the second.

using ByteLanes = hn::CappedTag<std::uint8_t, Wiring::lanes>;
using Bytes = hn::Vec<ByteLanes>;
inline constexpr ByteLanes in_bytes;
inline constexpr int lane_count = static_cast<int>(hn::MaxLanes(in_bytes));

HWY_INLINE Bytes bytes_of(unsigned value) {
  return hn::Set(in_bytes, static_cast<std::uint8_t>(value));
}
HWY_INLINE Bytes bytes_at(const std::uint8_t& first) {
  return hn::LoadU(in_bytes, &first);
}
HWY_INLINE Bytes shuffled(const std::uint8_t& block, Bytes places) {
  return hn::TableLookupBytesOr0(hn::LoadDup128(in_bytes, &block), places);
}
// All ones in the lanes that are 0.
HWY_INLINE Bytes where_zero(Bytes bytes) {
  return hn::VecFromMask(in_bytes, hn::Eq(bytes, hn::Zero(in_bytes)));
}

template <bool has_nine>
struct DigitLanes {
  // Written out, since one that the compiler supplies may not use the instruction set.
  HWY_INLINE DigitLanes() : low(hn::Zero(in_bytes)), nine(hn::Zero(in_bytes)) {}
  HWY_INLINE DigitLanes(Bytes low_plane, Bytes nine_plane) : low(low_plane), nine(nine_plane) {}

  Bytes low;
  Bytes nine;  // the compiler drops it where it is never read

  HWY_INLINE DigitLanes operator|(DigitLanes other) const {
    return {hn::Or(low, other.low), hn::Or(nine, other.nine)};
  }
  HWY_INLINE DigitLanes operator&(DigitLanes other) const {
    return {hn::And(low, other.low), hn::And(nine, other.nine)};
  }
  HWY_INLINE DigitLanes operator-(DigitLanes other) const {
    return {hn::AndNot(other.low, low), hn::AndNot(other.nine, nine)};
  }
  HWY_INLINE void operator|=(DigitLanes other) { *this = *this | other; }
  HWY_INLINE DigitLanes only(Bytes where) const { return *this & DigitLanes{where, where}; }
  HWY_INLINE DigitLanes unless(Bytes where) const { return *this - DigitLanes{where, where}; }

  // 0 only where the set is empty.
  HWY_INLINE Bytes any() const { return has_nine ? hn::Or(low, nine) : low; }
  // Without the 9 where it has one, and otherwise without its lowest digit.
  HWY_INLINE Bytes but_one() const {
    return hn::And(low, hn::Add(low, has_nine ? hn::Not(nine) : bytes_of(255)));
  }
  HWY_INLINE Bytes where_settled() const { return where_zero(but_one()); }
};

// In memory, with a vector's room on either side.
template <bool has_nine, int size>
class DigitTable {
 public:
  using Lanes = DigitLanes<has_nine>;

  HWY_INLINE Lanes at(int first) const {
    return {bytes_at(low_[room + first]),
            has_nine ? bytes_at(nine_[room + first]) : hn::Zero(in_bytes)};
  }
  HWY_INLINE void put(int first, Lanes digits) {
    hn::Store(digits.low, in_bytes, &low_[room + first]);
    if (has_nine) hn::Store(digits.nine, in_bytes, &nine_[room + first]);
  }

  // What the route brings to the lanes from `first`, out of so many blocks from `source` on.
  template <int blocks, class Route>
  HWY_INLINE Lanes pick(const Route& route, int first, int source = 0) const {
    Lanes picked;
#pragma GCC unroll 6
    for (int block = 0; block < blocks; ++block) {
      const Bytes places = bytes_at(route.from[block][first]);
      const int start = room + source + block * Wiring::block;
      picked |= {shuffled(low_[start], places),
                 has_nine ? shuffled(nine_[start], places) : hn::Zero(in_bytes)};
    }
    return picked;
  }

  HWY_INLINE void clear_room() {
    put(-lane_count, {});
    put(size, {});
  }

 private:
  static constexpr int room = Wiring::lanes;
  alignas(Wiring::lanes) std::array<std::uint8_t, room + size + room> low_;
  alignas(Wiring::lanes) std::array<std::uint8_t, room + size + room> nine_;
};

template <bool has_nine>
HWY_INLINE DigitLanes<has_nine> split_into_planes(const DigitSet* sets) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(sets);
  const Bytes first = bytes_at(bytes[0]);
  const Bytes second = bytes_at(bytes[lane_count]);
  return {hn::ConcatEven(in_bytes, second, first),
          hn::Sub(hn::Zero(in_bytes), hn::ConcatOdd(in_bytes, second, first))};
}

template <bool has_nine>
HWY_INLINE void join_planes(DigitLanes<has_nine> digits, DigitSet* sets) {
  const hn::Half<ByteLanes> half;
  const hn::Repartition<std::uint16_t, ByteLanes> wide;
  const Bytes nine = has_nine ? hn::And(digits.nine, bytes_of(1)) : hn::Zero(in_bytes);
  auto* words = reinterpret_cast<std::uint16_t*>(sets);
  hn::StoreU(hn::Or(hn::PromoteTo(wide, hn::LowerHalf(half, digits.low)),
                    hn::ShiftLeft<8>(hn::PromoteTo(wide, hn::LowerHalf(half, nine)))),
             wide, words);
  hn::StoreU(hn::Or(hn::PromoteTo(wide, hn::UpperHalf(half, digits.low)),
                    hn::ShiftLeft<8>(hn::PromoteTo(wide, hn::UpperHalf(half, nine)))),
             wide, words + lane_count / 2);
}

HWY_INLINE std::uint64_t bits_of(hn::Mask<ByteLanes> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(in_bytes, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// A bit for each lane that is not 0.
HWY_INLINE std::uint64_t occupied(Bytes bytes) {
  return bits_of(hn::Eq(bytes, hn::Zero(in_bytes))) ^ ((std::uint64_t{1} << lane_count) - 1);
}
