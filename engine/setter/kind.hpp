#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/ladder/screen.hpp"
#include "engine/puzzle/kind_in_use.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/setter/knobs.hpp"
#include "engine/solve/search.hpp"

namespace bookgen {

// One thread's solvers, kept between puzzles for the sake of their memory and tables.
struct Workbench {
  Model model;
  Screen screen;
  Ladder ladder;
  Search search;
};

// A puzzle's place among those that stand together.
struct Turn {
  Seed seed = {};
  std::size_t index = 0;
};

// Makes puzzles of one kind with fixed settings. Many threads use one generator at once.
class Generator {
 public:
  virtual ~Generator() = default;

  // For messages: "4×4 Calcudoku with max_cage 2".
  virtual std::string description() const = 0;
  // Equal for equal settings. Archives hold it, so a new setting appears only off its default.
  virtual std::string settings() const = 0;
  // Equal only where the same attempts give the same puzzles.
  virtual std::string identity() const { return description() + "\n" + settings(); }
  virtual BandRange offer() const = 0;
  // Where none is asked for. Settings that do not reach medium have few puzzles to spare above
  // kids.
  virtual Band usual_band() const {
    return offer().has(Band::medium) ? Band::medium : offer().lowest;
  }
  // For a hint: how to get this band where these settings do not offer it, or more of it.
  virtual Message advice(Band band) const = 0;

  // Not a real puzzle. It has the real ones' board and sorts of clue, with the shortest targets
  // that the generator can work with, so that pages can be planned and drawn before anything is
  // made.
  virtual Puzzle stand_in() const = 0;
  // The same settings with lower targets. Only generators of cages are asked.
  virtual std::unique_ptr<Generator> with_targets_up_to(Target /*largest*/) const {
    return nullptr;
  }
  // Whether puzzles in one publication should also differ in the pattern of their cells.
  virtual bool varies_layout() const { return false; }

  // One try with a bounded amount of work. The band must be on offer.
  virtual std::optional<GradedPuzzle> attempt(Band band, Random& random,
                                              Workbench& bench) const = 0;
  // The same, for generators that spread something over the puzzles of a sheet or section.
  virtual std::optional<GradedPuzzle> attempt_in(Turn /*turn*/, Band band, Random& random,
                                                 Workbench& bench) const {
    return attempt(band, random, bench);
  }
};

// All that is particular to one kind of puzzle. kinds.cpp lists them.
class Kind {
 public:
  virtual ~Kind() = default;

  // The first is the kind's own name; the others are accepted in input.
  virtual std::span<const std::string_view> names() const = 0;
  virtual ClueKeys clue_keys() const = 0;
  virtual Syllabus syllabus() const = 0;
  // Its own keys of a section. They all choose puzzles.
  virtual std::span<const Key> keys() const = 0;

  // Wrong settings are reported through the knobs, and the generator is then not to be used.
  virtual std::unique_ptr<Generator> configure(Knobs& knobs) const = 0;
  // Its lowest band shows the rules of puzzles such as these.
  virtual std::unique_ptr<Generator> example(const KindInUse& use, Example size) const = 0;

  // Whether its digits are only names, with no arithmetic or order.
  virtual bool takes_symbols() const { return false; }

  std::string_view name() const { return names().front(); }

  // After the bench's ladder has filled the grid.
  Grade grade(const Puzzle& puzzle, const Workbench& bench) const;

 private:
  // Unless the kind knows better: by the effort of deduction, and by the hardest technique.
  virtual double score(const Puzzle& puzzle, const Workbench& bench) const;
  virtual Band band(const Puzzle& puzzle, const Workbench& bench, double score) const;
};

}  // namespace bookgen
