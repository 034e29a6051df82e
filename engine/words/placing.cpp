#include "engine/words/placing.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace bookgen::words {
namespace {

std::size_t line_of(Way way) {
  return static_cast<std::size_t>(way) % 4;
}

// Brings the cell so many columns to the right under each cell.
std::uint32_t seen_from(std::uint32_t row, int columns) {
  return columns >= 0 ? row >> columns : row << -columns;
}

int count_of(const CellSet& cells, int rows) {
  int count = 0;
  for (int row = 0; row < rows; ++row) count += cells[row] == 0 ? 0 : std::popcount(cells[row]);
  return count;
}

Cell nth_of(const CellSet& cells, int nth) {
  for (int row = 0;; ++row) {
    for (std::uint32_t rest = cells[row]; rest != 0; rest &= rest - 1) {
      if (nth-- == 0) return {row, std::countr_zero(rest)};
    }
  }
}

// It takes one of the ways that are still to be dealt, and only if none has room any other.
std::optional<Draft::Place> place_for(const Draft& draft, const Letters& word,
                                      std::vector<Way>& to_deal, Band band,
                                      const Draft::Wishes& wishes, Random& random) {
  std::optional<Draft::Place> best;
  unsigned tried = 0;
  const auto consider = [&](Way way) {
    const unsigned bit = 1U << static_cast<unsigned>(way);
    if ((std::exchange(tried, tried | bit) & bit) != 0) return;
    std::optional<Draft::Place> place = draft.find_place(word, way, wishes, random);
    // Diagonals are the first to run out of room.
    if (place && wishes.is_tight && line_of(way) >= 2) place->merit += 60;
    if (place && (!best || place->merit > best->merit)) best = place;
  };
  const bool compares = wishes.is_tight || wishes.aim;
  for (std::size_t i = 0; i < to_deal.size() && (compares || !best); ++i) consider(to_deal[i]);
  for (int i = 0, first = random.below(ways_in(band)); i < ways_in(band) && !best; ++i)
    consider(all_ways[(first + i) % ways_in(band)]);
  if (!best) return best;
  const auto dealt = std::ranges::find(to_deal, best->way);
  if (dealt != to_deal.end()) to_deal.erase(dealt);
  return best;
}

}  // namespace

Draft::Draft(Extent size, const CellSet& shape, std::size_t letters)
    : size_(size), empty_(shape), with_letter_(letters), letters_(size.cell_count()) {}

Draft::Starts Draft::starts_for(std::span<const LetterId> word, Way way,
                                const Wishes& wishes) const {
  const Cell step = step_of(way);
  const int length = static_cast<int>(word.size());
  const CellSet& on_own_line = on_line_[line_of(way)];
  const std::uint32_t crossable = wishes.may_cross ? ~0U : 0;
  const std::uint32_t counted = wishes.wants_to_cross || wishes.is_tight ? ~0U : 0;
  const Cell aim = wishes.aim.value_or(Cell{-1, 0});
  Starts starts{};
  const int reach = step.row * (length - 1);
  // All the first cells of one row are tried at once, a letter at a time.
  for (int first = std::max(0, -reach); first < size_.rows - std::max(0, reach); ++first) {
    std::uint32_t fits = ~0U;
    std::array<std::uint32_t, 3> merits{};
    std::uint32_t covers_aim = 0;
    for (int i = 0; i < length && fits != 0; ++i) {
      const int row = first + step.row * i;
      const std::uint32_t same = with_letter_[word[i]][row] & ~on_own_line[row] & crossable;
      fits &= seen_from(empty_[row] | same, step.col * i);
      const std::uint32_t crossing = seen_from(same & counted, step.col * i);
      merits = {merits[0] | crossing, merits[1] | (merits[0] & crossing),
                merits[2] | (merits[1] & crossing)};
      if (row == aim.row) covers_aim |= seen_from(1U << aim.col, step.col * i);
    }
    starts[0][first] = fits;
    for (std::size_t i = 0; i < merits.size(); ++i)
      starts[i + 1][first] = fits & (merits[i] | covers_aim);
  }
  return starts;
}

// How many of the cells round it are taken already, or are outside.
int Draft::contact_of(int length, Cell first, Way way) const {
  int contact = 0;
  for (int i = 0; i < length; ++i) {
    for (const Cell side : four_sides) {
      const Cell beside = first + step_of(way) * i + side;
      contact += size_.holds(beside) && has(empty_, beside) ? 0 : 1;
    }
  }
  return contact;
}

std::optional<Draft::Place> Draft::find_place(std::span<const LetterId> word, Way way,
                                              const Wishes& wishes, Random& random) const {
  if (std::ssize(word) > std::max(size_.rows, size_.cols)) return std::nullopt;
  const Starts starts = starts_for(word, way, wishes);
  int level = wishes.is_tight || wishes.aim ? 3 : wishes.may_cross && wishes.wants_to_cross ? 1 : 0;
  int count = 0;
  while (level >= 0 && (count = count_of(starts[level], size_.rows)) == 0) --level;
  if (level < 0) return std::nullopt;
  Place best{nth_of(starts[level], random.below(count)), way, level * 100};
  constexpr int most_compared = 6;
  for (int i = 0, most = -1; wishes.is_tight && i < std::min(count, most_compared); ++i) {
    const Cell first = nth_of(starts[level], count > most_compared ? random.below(count) : i);
    const int contact = contact_of(static_cast<int>(word.size()), first, way);
    if (contact > most) best = {first, way, level * 100 + (most = contact)};
  }
  return best;
}

void Draft::put(std::span<const LetterId> word, Place place) {
  Cell cell = place.first;
  for (const LetterId letter : word) {
    put(letter, cell);
    with_letter_[letter][cell.row] |= 1U << cell.col;
    on_line_[line_of(place.way)][cell.row] |= 1U << cell.col;
    cell = cell + step_of(place.way);
  }
}

void Draft::put(LetterId letter, Cell cell) {
  letters_[size_.index(cell)] = letter;
  empty_[cell.row] &= ~(1U << cell.col);
}

std::optional<Cell> end_of_first_run(const Draft& draft, int cells) {
  for (int row = 0; row < draft.size().rows && cells > 0; ++row) {
    for (int col = 0, run = 0; col < draft.size().cols && cells > 0; ++col) {
      run = has(draft.empty_cells(), {row, col}) ? run + 1 : 0;
      cells -= run > 0 ? 1 : 0;
      if (run == 3) return Cell{row, col};
    }
  }
  return std::nullopt;
}

std::vector<Way> deal_ways(Band band, int words, Random& random) {
  using enum Way;
  // The two plain ways lie apart on the wheel, so that a few words do not get both.
  constexpr std::array wheel{right, down_right, up_right, left, down, up, up_left, down_left};
  const auto share_of = [&](Way way) {
    return static_cast<int>(way) >= ways_in(band) ? 0
           : band == Band::expert && way <= down  ? 12
                                                  : 20;
  };
  int whole = 0;
  for (const Way way : wheel) whole += share_of(way);
  // The words stand evenly round the wheel, from a random start.
  std::vector<Way> ways;
  int mark = random.below(whole);
  for (const Way way : wheel) {
    for (mark -= share_of(way) * words; mark < 0; mark += whole) ways.push_back(way);
  }
  random.shuffle(ways);
  const int newest = band == Band::kids ? 0 : ways_in(std::min(band + -1, Band::medium));
  if (static_cast<int>(std::ranges::max(ways)) < newest)
    ways[0] = all_ways[random.between(newest, ways_in(band) - 1)];
  return ways;
}

std::optional<std::vector<Span>> place_words(Draft& draft, std::span<const Letters* const> words,
                                             Band band, bool is_tight, int secret_length,
                                             Random& random) {
  std::vector<std::size_t> order(words.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return words[i]->size(); });
  std::vector<Way> to_deal = deal_ways(band, static_cast<int>(words.size()), random);
  std::vector<Span> spans(words.size());
  for (const std::size_t i : order) {
    const Draft::Wishes wishes{.may_cross = band >= Band::medium,
                               .wants_to_cross = band == Band::expert || random.percent(45),
                               .is_tight = is_tight,
                               .aim = end_of_first_run(draft, secret_length)};
    const std::optional<Draft::Place> place =
        place_for(draft, *words[i], to_deal, band, wishes, random);
    if (!place) return std::nullopt;
    draft.put(*words[i], *place);
    spans[i] = {place->first,
                place->first + step_of(place->way) * (static_cast<int>(words[i]->size()) - 1)};
  }
  return spans;
}

}  // namespace bookgen::words
