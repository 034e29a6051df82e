// Any k houses hold the same digits as any other k. So where k lines nearly match k regions, the
// cells left over on one side hold the same digits as those on the other: the law of leftovers.
// And where k lines take in k - 1 other houses, the rest of them is one more house.
#include <algorithm>

#include "engine/digits/clues/house/area.hpp"
#include "engine/digits/ladder/techniques.hpp"

namespace bookgen {
namespace {

using Lines = Area<4>;
using Cells = Lines::Cells;

// What some cells hold, and what they could.
struct Tally {
  Tally(const Scan& scan, const Cells& cells) {
    cells.for_each([&](int cell) {
      possible |= scan[cell];
      for (const Digit digit : scan[cell]) {
        ++(scan[cell].several() ? open : settled)[digit];
        if (scan[cell].several()) last_place[digit] = static_cast<CellIndex>(cell);
      }
    });
  }

  DigitSet possible;
  // By digit.
  std::array<int, max_digit + 1> settled{};
  std::array<int, max_digit + 1> open{};
  std::array<CellIndex, max_digit + 1> last_place{};
};

Step step_about(const Scan& scan, const Lines& band, std::initializer_list<Cells> parts) {
  Step step(scan.technique);
  step.groups.assign(band.houses.begin(), band.houses.end());
  for (const Cells& part : parts)
    part.for_each([&](int cell) { step.cells.push_back(static_cast<CellIndex>(cell)); });
  step.combinations = static_cast<int>(step.cells.size());
  return step;
}

// The cells must hold the digit so often. That places it, if they have only one place left for it.
void place_if_due(const Scan& scan, Step step, const Tally& cells, Digit digit, int due) {
  if (cells.settled[digit] >= due || cells.open[digit] != 1) return;
  step.place = Placement{cells.last_place[digit], digit};
  scan.steps.push_back(step);
}

void match_leftovers(const Scan& scan, const Lines& band, const Cells& inside,
                     const Cells& outside) {
  const Tally in(scan, inside);
  const Tally out(scan, outside);
  Step step = step_about(scan, band, {inside, outside});
  for (const Digit digit : in.possible& out.possible) {
    place_if_due(scan, step, in, digit, out.settled[digit]);
    place_if_due(scan, step, out, digit, in.settled[digit]);
  }
  for (const CellIndex cell : step.cells)
    scan.strike(step, cell, scan[cell] - (in.possible & out.possible));
  if (!step.remove.empty()) scan.steps.push_back(step);
}

void fill_hidden_house(const Scan& scan, Step step, const Cells& cells) {
  const Tally tally(scan, cells);
  for (const Digit digit : tally.possible) {
    place_if_due(scan, step, tally, digit, 1);
    if (tally.settled[digit] > 0 && tally.open[digit] > 0) step.digits |= DigitSet::only(digit);
  }
  for (const CellIndex cell : step.cells) {
    if (scan[cell].several()) scan.strike(step, cell, step.digits);
  }
  if (!step.remove.empty()) scan.steps.push_back(step);
}

}  // namespace

void find_leftovers(const Scan& scan) {
  const Model& model = scan.model();
  if (model.group(model.line_end()).shape != Shape::region) return;
  const int size = model.board().digits();
  const int most = std::min(4, size / 2);  // of lines, and of cells on either side
  const std::vector<Cells> houses = cells_of_houses<4>(model);
  for_each_band(model, houses, 1, most, [&](const Lines& band) {
    Cells mostly_inside;
    for (int region = model.line_end(); region < model.line_end() + size; ++region)
      mostly_inside |= houses[region].only_if(2 * (houses[region] & band.cells).size() > size);
    const Cells inside = band.cells - mostly_inside;
    if (mostly_inside.size() == band.cells.size() && !inside.empty() && inside.size() <= most)
      match_leftovers(scan, band, inside, mostly_inside - band.cells);
  });
}

void find_hidden_houses(const Scan& scan) {
  const Model& model = scan.model();
  const std::vector<Cells> houses = cells_of_houses<4>(model);
  for_each_band(model, houses, 2, 3, [&](const Lines& band) {
    Lines within;
    for (GroupIndex house = model.line_end(); house < model.house_end(); ++house) {
      if (model.group(house).shape != Shape::box && houses[house].within(band.cells - within.cells))
        within = within.with(house, houses[house]);
    }
    if (within.houses.size() + 1 != band.houses.size()) return;
    Step step = step_about(scan, band, {band.cells - within.cells});
    step.groups.insert(step.groups.end(), within.houses.begin(), within.houses.end());
    fill_hidden_house(scan, step, band.cells - within.cells);
  });
}

}  // namespace bookgen
