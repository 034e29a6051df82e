#include <array>

#include <fmt/format.h>

#include "engine/digits/setter/digit_kind.hpp"
#include "engine/text/voice.hpp"

namespace bookgen {
namespace {

// The smaller number stands first, to show that the order does not matter. A result that is
// neither of the two is the least likely to mislead.
std::optional<SignPicture> cage_picture(const Voice& voice, const KindInUse& use,
                                        const Alphabet& numbers, Operation operation) {
  std::optional<SignPicture> picture;
  for (Digit high = 2; high <= numbers.size(); ++high) {
    for (Digit low = 1; low < high; ++low) {
      const int a = numbers.value(low);
      const int b = numbers.value(high);
      const std::optional<Target> target = result_of(operation, std::array{a, b});
      if (!target || a <= 0) continue;
      const bool is_plain = *target != b && (*target != a || operation == Operation::divide);
      if (picture && !is_plain) continue;
      const bool starts_high = operation == Operation::subtract || operation == Operation::divide;
      picture = {
          as_puzzle(DigitPuzzle{
              use.kind,
              {1, 2, numbers},
              {Cage{use.shown_signs ? operation : Operation::hidden, *target, {{0, 0}, {0, 1}}}}}),
          {static_cast<std::uint8_t>(low), static_cast<std::uint8_t>(high)},
          voice.phrases("signs." + std::string(name_of(operation))),
          fmt::format("{} {} {} = {}", starts_high ? b : a, voice.sign(operation),
                      starts_high ? a : b, *target)};
      if (is_plain) return picture;
    }
  }
  return picture;
}

}  // namespace

std::vector<SignPicture> DigitKind::sign_pictures(const Subject& subject,
                                                  const Voice& voice) const {
  const KindInUse use = use_in(subject);
  std::vector<SignPicture> pictures;
  if (use.less_signs) {
    pictures.push_back(
        {as_puzzle(DigitPuzzle{
             use.kind, Board{1, 2, Alphabet(3)}.with(Surround::gaps), {Less{{{0, 0}, {0, 1}}}}}),
         {1, 3},
         voice.phrases("signs.less"),
         voice.phrases("signs.less_sum", {{"smaller", 1}, {"larger", 3}})});
  }
  if (use.largest_cage < 2) return pictures;
  const Alphabet own = use.digits.empty() ? use.other_numbers[0] : Alphabet(*use.digits.rbegin());
  for (const Operation operation : four_operations) {
    if (!use.operations.has(operation)) continue;
    std::optional<SignPicture> picture = cage_picture(voice, use, own, operation);
    if (!picture) picture = cage_picture(voice, use, Alphabet(4), operation);
    pictures.push_back(std::move(picture).value());
  }
  return pictures;
}

}  // namespace bookgen
