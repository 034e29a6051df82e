#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/puzzle/family.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/setter/knobs.hpp"

namespace bookgen {

// Where a puzzle stands in a run that goes on from volume to volume, week to week or day to day. It
// is the same for every pupil. A generator that deals out material goes by it.
struct Deal {
  // For the order of material that has none of its own.
  Seed deck = {};
  // From 0: among the puzzles of its section, and among all those of its kind.
  std::size_t in_section = 0;
  std::size_t in_kind = 0;

  Deal operator+(std::size_t places) const { return {deck, in_section + places, in_kind + places}; }
};

// A puzzle's place among those that stand together.
struct Turn {
  Seed seed = {};
  std::size_t index = 0;
  Deal deal = {};
  // How many tries the place has had.
  std::size_t attempt = 0;
};

// The material that puzzles get by their Deal.
enum class Dealt : std::uint8_t { nothing, words, pictures, own_pictures };

// Makes puzzles of one kind with fixed settings. Many threads use one generator at once.
class Generator {
 public:
  virtual ~Generator() = default;

  // For messages: "4×4 Calcudoku with max_cage 2".
  virtual std::string description() const = 0;
  // Equal for equal settings. Archives hold it, so a new setting appears only off its default.
  virtual std::string settings() const = 0;
  // Equal where so many puzzles are given the same words of the user's. Empty without any.
  virtual std::string material(const Deal& /*first*/, int /*count*/) const { return {}; }
  // Equal only where the same attempts give the same puzzles.
  virtual std::string identity() const { return description() + "\n" + settings(); }

  virtual BandRange offer() const = 0;
  // Refuses a band that these settings cannot give. Unless it knows better, it goes by the offer.
  virtual void require(Band band) const;
  // Where none is asked for. Settings that do not reach medium have few puzzles to spare above
  // kids.
  virtual Band usual_band() const {
    return offer().has(Band::medium) ? Band::medium : offer().lowest;
  }
  // Where none is asked for, if its material suggests one.
  virtual std::optional<int> usual_count() const { return std::nullopt; }
  // For a hint: how to get this band where these settings do not offer it, or more of it.
  virtual Message advice(Band band) const = 0;

  // Not a real puzzle. It needs as much room as the real ones, with the shortest targets that the
  // generator can work with, so that pages can be planned and drawn before anything is made.
  virtual GradedPuzzle stand_in_at(Band band) const = 0;
  // The same settings with lower targets. Only generators of cages are asked.
  virtual std::unique_ptr<Generator> with_targets_up_to(Target /*largest*/) const {
    return nullptr;
  }
  // Of the pattern of its cells, where puzzles in one publication should differ in that too.
  virtual std::optional<Fingerprint> layout_of(const Puzzle& /*puzzle*/) const {
    return std::nullopt;
  }
  virtual Dealt dealt() const { return Dealt::nothing; }
  // Such puzzles keep their places, and are neither sorted nor chosen by their scores.
  bool deals_in_order() const { return dealt() != Dealt::nothing; }
  // Pictures are few, so two pupils may get the same puzzle once there are no more to go round.
  bool deals_pictures() const {
    return dealt() == Dealt::pictures || dealt() == Dealt::own_pictures;
  }
  // Whether each puzzle has the level of its material, whatever band it is asked for.
  virtual bool has_own_levels() const { return false; }
  // For a teacher's slides, which must not solve a puzzle that the pupils get.
  virtual const Generator& for_practice() const { return *this; }
  // Deals puzzles of an earlier build to so many places. A place whose material none of them has
  // gets one without an answer.
  virtual std::vector<GradedPuzzle> take_back(std::vector<GradedPuzzle> earlier,
                                              const Deal& /*first*/, std::size_t count) const {
    earlier.resize(count);
    return earlier;
  }
  // Which of the user's lists an earlier puzzle was made from, though it may have been corrected
  // since. They are counted as a Deal counts the places in a section.
  virtual std::optional<std::size_t> list_behind(const Puzzle& /*puzzle*/) const {
    return std::nullopt;
  }
  // The title of the puzzle at that place, where a later place in its kind would do as well.
  virtual std::string theme_at(const Deal& /*deal*/, Band /*band*/) const { return {}; }

  // One try with a bounded amount of work. The band must be on offer.
  virtual std::optional<GradedPuzzle> try_once(const Turn& turn, Band band,
                                               Random& random) const = 0;
};

// A family's kind, with what a spec can ask of it. engine/kinds lists them.
class Kind : public Family {
 public:
  // The first is the kind's own name; the others are accepted in input.
  virtual std::span<const std::string_view> names() const = 0;
  std::string_view name() const final { return names().front(); }

  // Its own keys of a section.
  virtual std::span<const Key> keys() const = 0;
  // Wrong settings are reported through the knobs, and the generator is then not to be used.
  virtual std::unique_ptr<Generator> configure(Knobs& knobs) const = 0;
  // Whether its digits are only names, with no arithmetic or order.
  virtual bool takes_symbols() const { return false; }
  // Whether one puzzle is enough for a pupil's sheet.
  virtual bool fills_a_page() const { return false; }
  // Makes a puzzle whose kind was only assumed one of its own, if it can be.
  virtual void claim(PuzzleText& /*read*/) const {}
};

}  // namespace bookgen
