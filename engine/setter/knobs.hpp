#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/cell.hpp"
#include "engine/puzzle/message.hpp"
#include "engine/setter/key.hpp"
#include "engine/setter/picture_supply.hpp"
#include "engine/setter/stencil.hpp"
#include "engine/setter/word_supply.hpp"

namespace bookgen {

// Both ends included.
struct NumberRange {
  int least = 0;
  int most = 0;
  bool has(int number) const { return number >= least && number <= most; }
};

// Where a kind reads the keys that it declares. Each reader gives nothing for a key that is absent,
// and reports a wrong value itself.
class Knobs {
 public:
  virtual ~Knobs() = default;

  virtual std::optional<int> number(std::string_view key) = 0;
  // "36" or "36..40".
  virtual std::optional<NumberRange> range(std::string_view key) = 0;
  virtual std::optional<bool> flag(std::string_view key) = 0;
  // "6" or "10x12".
  virtual std::optional<Extent> extent(std::string_view key, int least, int most) = 0;
  // The index of the chosen option.
  virtual std::optional<int> choice(std::string_view key) = 0;
  // In lower case.
  virtual std::optional<std::vector<std::string>> words(std::string_view key) = 0;

  // As it was typed, and known to be in the fonts.
  virtual std::optional<std::string> printed_text(std::string_view key) = 0;
  virtual std::optional<Stencil> stencil(std::string_view key) = 0;
  // Without the key, every built-in list.
  virtual std::optional<WordSupply> word_supply(std::string_view key) = 0;
  // Without the key, every built-in picture.
  virtual std::optional<PictureSupply> picture_supply(std::string_view key) = 0;
  // Of the puzzles, where it is given.
  virtual std::optional<int> count() = 0;

  // The value in force, where it follows from other keys. The studio shows it.
  virtual void note_in_force(std::string_view key, std::string value) = 0;
  virtual void reject(std::string_view key, const Message& what, const Message& hint) = 0;
  virtual void reject_word(const ListedWord& word, const Message& what, const Message& hint) = 0;
  virtual void reject_picture(const Motif& motif, const Message& what, const Message& hint) = 0;
  virtual void remark_on_picture(const Motif& motif, const Message& what, const Message& hint) = 0;
  // Whether every value so far was right.
  virtual bool are_sound() const = 0;
};

// The words say which sizes the kind has.
Key size_key(std::string sizes);
// "4, 6 or 9"
std::string list_sizes(std::span<const int> sizes);
// The `size` of a square grid. One that is not on the list is rejected as no such `noun`.
std::optional<int> read_size(Knobs& knobs, std::span<const int> sizes, std::string_view noun);

}  // namespace bookgen
