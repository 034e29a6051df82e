#include "engine/marks/kinds/nonogram/own_pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/marks/kinds/nonogram/mending.hpp"

namespace bookgen::marks::nonogram {
namespace {

int changes_in(const GradedPuzzle& made) {
  return made.puzzle.as<Clues>().changed;
}

bool shows_something(const Tracing& tracing) {
  const auto filled = std::ranges::count(tracing.cells(), as_byte(true));
  return filled * 100 >= tracing.size.cell_count() * 8 &&
         filled * 100 <= tracing.size.cell_count() * 92;
}

// Each way that works, with the fewest changes first. Refuses a picture that has none.
std::vector<GradedPuzzle> puzzles_from(const Motif& motif, Extent size, Knobs& knobs) {
  std::vector<Tracing> tracings = tracings_of(motif, size);
  std::erase_if(tracings, [](const Tracing& each) { return !shows_something(each); });
  if (tracings.empty())
    throw Refusal(worded(R"(in a grid of {}×{}, the picture "{}" is nearly all one colour)",
                         size.cols, size.rows, motif.name.usual),
                  "use a dark shape on a light ground, in about the proportions of the grid");
  std::vector<GradedPuzzle> all;
  for (const Tracing& tracing : tracings) {
    if (auto made = mended(tracing, motif.name, most_changes(size)))
      all.push_back(std::move(*made));
  }
  if (all.empty())
    throw Refusal(
        worded(
            R"(the picture "{}" would need more changed cells than the {} allowed, to be solved without guessing)",
            motif.name.usual, most_changes(size)),
        "use a bolder picture with larger dark areas, or try another size");
  std::ranges::stable_sort(all, {}, changes_in);
  if (tracings[0].loses_detail())
    knobs.remark_on_picture(
        motif,
        worded(R"(the picture "{}" has finer lines than a grid of {}×{} can show)",
               motif.name.usual, size.cols, size.rows),
        "look at its answer in the answer key");
  return all;
}

class OwnPictures final : public Generator {
 public:
  OwnPictures(std::optional<Extent> size, bool has_a_level, std::unique_ptr<Generator> for_practice)
      : size_(size), has_a_level_(has_a_level), for_practice_(std::move(for_practice)) {}

  void add(const Motif& motif, std::vector<GradedPuzzle> ways) {
    keys_.push_back(motif.key);
    ways_.push_back(std::move(ways));
  }

  std::string description() const override { return "nonogram from these pictures"; }
  std::string settings() const override {
    return size_ ? fmt::format("own pictures size {}x{}", size_->cols, size_->rows)
                 : "own pictures";
  }
  std::string material(const Deal& first, int count) const override {
    Seed all;
    for (int i = 0; i < count; ++i) {
      const std::size_t index = (first.in_section + i) % ways_.size();
      all = all / keys_[index] / name_at(index);
    }
    return short_code(all.value(), 12);
  }
  std::string identity() const override {
    return fmt::format("{} {} {}", settings(), has_a_level_,
                       material({}, static_cast<int>(ways_.size())));
  }

  BandRange offer() const override { return {}; }
  // A picture has the level that it has.
  void require(Band band) const override {
    for (std::size_t i = 0; has_a_level_ && i < ways_.size(); ++i) {
      if (way_for(i, band) != nullptr) continue;
      throw Refusal(
          worded(R"(the picture "{}" makes a puzzle of the level {}, and not {})", name_at(i),
                 own_word(name_of(ways_[i][0].grade.band)), own_word(name_of(band))),
          worded("leave the level out, and each picture gets its own")
              .with_fix("sections.difficulty", ""));
    }
  }
  Band usual_band() const override { return ways_[0][0].grade.band; }
  std::optional<int> usual_count() const override { return static_cast<int>(ways_.size()); }
  Message advice(Band /*band*/) const override { return worded("add pictures"); }

  // It has the most of everything.
  GradedPuzzle stand_in_at(Band band) const override {
    Grid widest;
    for (const std::vector<GradedPuzzle>& ways : ways_) {
      for (const GradedPuzzle& each : ways) {
        const Grid grid = each.puzzle.grid();
        widest.cols = std::max(widest.cols, grid.cols);
        widest.rows = std::max(widest.rows, grid.rows);
        widest.tallies = {std::max(widest.tallies.cols, grid.tallies.cols),
                          std::max(widest.tallies.rows, grid.tallies.rows)};
      }
    }
    return stand_in(widest, widest.tallies, band);
  }

  const Generator& for_practice() const override { return *for_practice_; }
  Dealt dealt() const override { return Dealt::own_pictures; }
  bool has_own_levels() const override { return !has_a_level_; }

  std::vector<GradedPuzzle> take_back(std::vector<GradedPuzzle> earlier, const Deal& first,
                                      std::size_t count) const override {
    std::vector<GradedPuzzle> kept(count);
    for (std::size_t place = 0; place < count; ++place) {
      for (const GradedPuzzle& way : ways_[(first.in_section + place) % ways_.size()]) {
        if (std::ranges::count(earlier, way.answer, &GradedPuzzle::answer) > 0) kept[place] = way;
      }
    }
    return kept;
  }

  std::optional<GradedPuzzle> try_once(const Turn& turn, Band band,
                                       Random& /*random*/) const override {
    const std::size_t index = turn.deal.in_section % ways_.size();
    return has_a_level_ ? *way_for(index, band) : ways_[index][0];
  }

 private:
  const std::string& name_at(std::size_t index) const {
    return ways_[index][0].puzzle.as<Clues>().picture.usual;
  }
  const GradedPuzzle* way_for(std::size_t index, Band band) const {
    const auto way = std::ranges::find(ways_[index], band,
                                       [](const GradedPuzzle& each) { return each.grade.band; });
    return way == ways_[index].end() ? nullptr : &*way;
  }

  std::optional<Extent> size_;
  bool has_a_level_;
  std::unique_ptr<Generator> for_practice_;
  std::vector<std::uint64_t> keys_;
  std::vector<std::vector<GradedPuzzle>> ways_;
};

}  // namespace

std::unique_ptr<Generator> generator_for_own(const std::vector<Motif>& motifs,
                                             std::optional<Extent> size,
                                             std::unique_ptr<Generator> for_practice,
                                             Knobs& knobs) {
  if (knobs.count().value_or(0) > std::ssize(motifs))
    knobs.reject(
        "count",
        worded("each picture makes one puzzle, so this section can have only {}", motifs.size()),
        worded("add pictures, or ask for fewer puzzles")
            .with_fix(".", std::to_string(motifs.size())));
  auto generator = std::make_unique<OwnPictures>(size, knobs.words("difficulty").has_value(),
                                                 std::move(for_practice));
  for (const Motif& given : motifs) {
    const Motif motif = prepared(given);
    try {
      std::vector<GradedPuzzle> ways =
          puzzles_from(motif, size ? *size : natural_size(motif), knobs);
      if (changes_in(ways[0]) > 0)
        knobs.remark_on_picture(
            motif,
            worded(
                R"(cells changed in the picture "{}", so that it can be solved without guessing: {})",
                motif.name.usual, changes_in(ways[0])),
            "look at its answer in the answer key");
      generator->add(motif, std::move(ways));
    } catch (const Refusal& why) {
      knobs.reject_picture(motif, why.message(), why.hint());
    }
  }
  return knobs.are_sound() ? std::move(generator) : nullptr;
}

}  // namespace bookgen::marks::nonogram
