// Lists of fillings, several at a time. Part of vectors.cpp, once for each instruction set.

using WordLanes = hn::CappedTag<std::uint64_t, 4>;
using Words = hn::Vec<WordLanes>;
inline constexpr WordLanes in_words;
inline constexpr std::size_t word_count = hn::MaxLanes(in_words);

HWY_INLINE std::uint64_t union_of_lanes(Words words) {
  std::array<std::uint64_t, word_count> lanes{};
  hn::StoreU(words, in_words, lanes.data());
  std::uint64_t all = 0;
  for (const std::uint64_t lane : lanes) all |= lane;
  return all;
}

class Sieve {
 public:
  HWY_INLINE Sieve(std::uint64_t allowed, Filling* kept)
      : allowed_(hn::Set(in_words, allowed)), kept_(&kept->word) {}

  // A whole vector is stored, which never reaches a filling that is yet to be read.
  HWY_INLINE void take(Words fillings) {
    const auto is_live = hn::Eq(hn::AndNot(allowed_, fillings), hn::Zero(in_words));
    const Words number =
        hn::And(hn::ShiftRight<Filling::combination_shift>(fillings), hn::Set(in_words, 63));
    used_ = hn::Or(used_, hn::IfThenElseZero(is_live, fillings));
    combinations_ =
        hn::Or(combinations_, hn::IfThenElseZero(is_live, hn::Shl(hn::Set(in_words, 1), number)));
    count_ += hn::CompressStore(fillings, is_live, in_words, kept_ + count_);
  }

  HWY_INLINE Sifted result() const {
    return {static_cast<std::uint32_t>(count_),
            Filling::tally({union_of_lanes(used_)}, hwy::PopCount(union_of_lanes(combinations_)))};
  }

 private:
  Words allowed_;
  Words used_ = hn::Zero(in_words);
  Words combinations_ = hn::Zero(in_words);
  std::uint64_t* kept_;
  std::size_t count_ = 0;
};

inline Sifted sift_in_vectors(std::span<const Filling> fillings, std::uint64_t allowed,
                              Filling* kept) {
  const std::size_t size = fillings.size();
  if (size < word_count || ~allowed == 0) return sift(fillings, allowed, kept);
  // The last vector overlaps the one before. Those lanes get every bit, and so are dropped.
  const std::size_t whole = (size - 1) / word_count * word_count;
  const Words last =
      hn::Or(hn::LoadU(in_words, &fillings[size - word_count].word),
             hn::VecFromMask(in_words, hn::FirstN(in_words, whole + word_count - size)));
  Sieve sieve(allowed, kept);
  for (std::size_t at = 0; at < whole; at += word_count)
    sieve.take(hn::LoadU(in_words, &fillings[at].word));
  sieve.take(last);
  return sieve.result();
}

inline std::uint64_t union_within(std::span<const std::uint64_t> words, std::uint64_t allowed) {
  const Words everywhere = hn::Set(in_words, allowed);
  Words used = hn::Zero(in_words);
  std::size_t at = 0;
#pragma GCC unroll 2
  for (; at + word_count <= words.size(); at += word_count) {
    const Words some = hn::LoadU(in_words, &words[at]);
    used = hn::Or(
        used, hn::IfThenElseZero(hn::Eq(hn::AndNot(everywhere, some), hn::Zero(in_words)), some));
  }
  std::uint64_t all = union_of_lanes(used);
  for (const std::uint64_t word : words.subspan(at)) all |= (word & ~allowed) == 0 ? word : 0;
  return all;
}
