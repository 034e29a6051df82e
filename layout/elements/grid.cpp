#include "layout/elements/grid.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using SharedCards = std::shared_ptr<const Cards>;
using FormList = std::vector<const CardForm*>;

// Past the last card, those that would follow if they went on as they began.
FormList forms_from(const Cards& cards, std::size_t first, std::size_t count) {
  std::size_t period = 1;
  if (first + count > cards.size()) {
    while (period < cards.size() && cards[period].form != cards[0].form) ++period;
  }
  FormList forms;
  for (std::size_t i = first; i < first + count; ++i) {
    std::size_t like = i;
    while (like >= cards.size()) like -= period;
    forms.push_back(cards[like].form.get());
  }
  return forms;
}

using Widths = std::vector<Length>;

Widths widths_in(const Arrangement::Row& row) {
  Widths widths;
  for (const Arrangement::Slot& slot : row.slots) widths.push_back(slot.size.width);
  return widths;
}

Length sum_of(const Widths& widths, Length gap = {}) {
  return std::accumulate(widths.begin(), widths.end(),
                         gap * static_cast<double>(widths.size() - 1));
}

// For each row. Unlike cards stand in columns where the width allows it.
std::vector<Widths> columns_of(const Arrangement& page, Length room, Length gap) {
  std::vector<Widths> own;
  Widths common(page.rows[0].slots.size());
  for (const Arrangement::Row& row : page.rows) {
    const Widths& widths = own.emplace_back(widths_in(row));
    if (widths.size() != common.size()) common.clear();
    for (std::size_t i = 0; i < common.size(); ++i) common[i] = std::max(common[i], widths[i]);
  }
  return !common.empty() && sum_of(common, gap) <= room ? std::vector(own.size(), common) : own;
}

// Cards from the first, as far as there are any, each centred in its column.
Block row_of(const SharedCards& cards, std::size_t first, const Arrangement::Row& row,
             Captioning way, const Widths& columns, Length start, Length gap) {
  std::vector<CardPlace> places;
  for (std::size_t i = 0; i < row.slots.size() && first + i < cards->size(); ++i) {
    const CardForm& form = *(*cards)[first + i].form;
    const CardForm::CaptionRoom& room = form.room_for(way).value();
    const FigureScale& scale = row.slots[i].scale;
    const Length left = start + (columns[i] - row.slots[i].size.width) / 2;
    places.push_back({Rect::at({left + room.left, room.above}, scale.size_of(form.board)), scale,
                      way, left, form.board.below, form.board.beside});
    start += columns[i] + gap;
  }
  const auto draw = [cards, first, places](Frame& frame, Point corner) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      CardPlace place = places[i];
      place.grid = Rect::at(place.grid.corner() + corner, place.grid.size());
      place.left += corner.x;
      (*cards)[first + i].draw(frame, place);
    }
  };
  const auto note = [cards, first, places](int page) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (const auto& tell = (*cards)[first + i].note) tell(page, places[i].scale);
    }
  };
  return {.height = row.size.height, .draw = draw, .note_page = note};
}

// Shares cards out over pages.
class Pager {
 public:
  Pager(const Kit& kit, SharedCards cards, PageWishes wishes, const Regions& regions)
      : kit_(kit), cards_(std::move(cards)), wishes_(std::move(wishes)), regions_(regions) {
    // Grids with gaps of their own, or clues round them, would run into each other.
    const bool are_open = std::ranges::any_of(*cards_, [](const Card& card) {
      return card.form->board.surround == Surround::gaps ||
             card.form->board.surround == Surround::rim;
    });
    const Length gap = std::clamp(regions.width * 0.055, 12_pt, 30_pt) * (are_open ? 1.5 : 1);
    gaps_ = wishes_.gaps.value_or(Gaps{gap, gap * 0.7});
    if (alike_ || wishes_.per_page || wishes_.choice == PageWishes::Choice::fewest_even_pages)
      return;
    // Unlike cards give a little to share a page, and one that is left alone stays of their size.
    const Card& finest =
        *std::ranges::min_element(*cards_, {}, [](const Card& card) { return card.form->weight; });
    wishes_.largest_cell = finest.form->comfortable_cell * 1.4 * std::max(1.0, wishes_.roominess);
    wishes_.roominess *= 0.88;
    if (finest.form->board.use != Grid::Use::fill) finest_weight_ = finest.form->weight;
  }

  Blocks lay_out() {
    const Counts counts = choose();
    Blocks pages;
    std::size_t first = 0;
    for (const int count : counts) {
      pages.push_back(page_of(first, *arranged(first, count)));
      first += count;
      if (first < cards_->size()) pages.back().height = height_from(first - count);
    }
    return pages;
  }

  // The first page takes as many as keep about the size that they would have had.
  Blocks lay_out_under_lead() {
    Blocks blocks = std::exchange(wishes_.lead, {}).lay_out(regions_);
    if (blocks.empty()) return lay_out();
    const int usual = choose()[0];
    const Length cell = arranged(0, usual).value().cell;
    const Length left = regions_.first - height_of(blocks) - gaps_.down;
    const auto some = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
      return std::make_shared<const Cards>(cards_->begin() + from, cards_->begin() + to);
    };
    int count = std::min(usual, static_cast<int>(cards_->size()));
    for (; count > 0; --count) {
      PageWishes own = wishes_;
      if (count < usual || !own.per_page) own.per_page = PerPage{count};
      own.largest_cell = cell;
      Pager first(kit_, some(0, count), own, {regions_.width, left, left});
      const std::optional<Arrangement>& page = first.arranged(0, count);
      if (!page || page->cell < cell * 0.8 || !first.is_tidy(0, count)) continue;
      append(blocks, first.lay_out(), gaps_.down);
      blocks.back().height = left;
      break;
    }
    if (count == std::ssize(*cards_)) return blocks;
    if (alike_ && !wishes_.per_page) wishes_.per_page = PerPage{usual};
    Blocks rest = Pager(kit_, some(count, std::ssize(*cards_)), wishes_,
                        {regions_.width, regions_.later, regions_.later})
                      .lay_out();
    rest[0].height = regions_.later;
    append(blocks, std::move(rest));
    return blocks;
  }

 private:
  // For each page; none where some page cannot be arranged.
  using Counts = std::vector<int>;
  static constexpr int most_chosen = 12;

  Length height_from(std::size_t first) const {
    return first == 0 ? regions_.first : regions_.later;
  }

  Block head_of(std::size_t first, std::size_t count) const {
    if (!wishes_.head) return {};
    return wishes_.head({(*cards_)[first].record, std::min(count, cards_->size() - first)},
                        regions_.width);
  }

  const std::optional<Arrangement>& arranged(std::size_t first, int count) {
    const Size room{regions_.width, height_from(first) - head_of(first, count).height};
    const auto [known, is_new] =
        known_.try_emplace({forms_from(*cards_, first, count), room.height});
    const bool as_asked = wishes_.per_page && wishes_.per_page->count == count;
    if (is_new) {
      const double weight = std::ranges::min(known->first.first, {}, &CardForm::weight)->weight;
      const Length largest = wishes_.largest_cell * (weight / finest_weight_.value_or(weight));
      known->second =
          Arranger(kit_, room, gaps_, largest, ways_)
              .best(known->first.first, as_asked ? wishes_.per_page->columns : std::nullopt);
    }
    return known->second;
  }

  bool is_roomy(std::size_t first, int count) {
    const std::optional<Arrangement>& page = arranged(first, count);
    if (!page || count == 1) return page.has_value();
    return (page->captioning != Captioning::compact || wishes_.roominess < 0.85) &&
           page->is_comfortable(forms_from(*cards_, first, count), wishes_.roominess);
  }

  // Page after page with a short row would look like a mistake, where one sheet does not.
  bool is_tidy(std::size_t first, int count) {
    const std::vector<Arrangement::Row>& rows = arranged(first, count).value().rows;
    if (wishes_.choice == PageWishes::Choice::fewest_even_pages || wishes_.roominess == 0)
      return true;
    const auto width = [](const Arrangement::Row& row) { return row.size.width; };
    const auto [narrowest, widest] = std::ranges::minmax_element(rows, {}, width);
    return narrowest->slots.size() == widest->slots.size() ||
           (!alike_ && width(*narrowest) > width(*widest) * 0.8);
  }

  Counts always(int count) {
    Counts counts;
    for (std::size_t first = 0; first < cards_->size(); first += count) {
      if (!arranged(first, count)) return {};
      counts.push_back(count);
    }
    return counts;
  }

  Counts as_many_as_fit(int most) {
    Counts counts;
    for (std::size_t first = 0; first < cards_->size(); first += counts.back()) {
      int count = most;
      while (count > 0 && !(is_roomy(first, count) && is_tidy(first, count))) --count;
      if (count == 0) return {};
      counts.push_back(count);
    }
    return counts;
  }

  // Of cards that are all alike: comfortable cells, and little waste.
  int best_looking() {
    const Length comfortable = cards_->front().form->comfortable_cell;
    std::pair<double, int> best{0, 1};
    for (const int count : {1, 2, 4, 6}) {
      if (count > std::ssize(*cards_) * 4 / 3 || !is_roomy(0, count)) continue;
      // The share of the page that is puzzle, less something for cells too large to be of use.
      const Arrangement& page = *arranged(0, count);
      const Size card = page.rows[0].slots[0].size;
      const double covered = count * (card.width / regions_.width) * (card.height / regions_.first);
      const double merit = covered * std::min(1.0, comfortable * 1.35 / page.cell);
      if (merit > best.first) best = {merit, count};
    }
    return best.second;
  }

  Counts as_wished() {
    if (wishes_.per_page) return always(wishes_.per_page->count);
    if (alike_ && wishes_.choice == PageWishes::Choice::best_looking) return always(best_looking());
    return as_many_as_fit(std::min(wishes_.roominess < 0.6 ? most_on_a_page : most_chosen,
                                   static_cast<int>(cards_->size())));
  }

  Counts choose() {
    using Choice = PageWishes::Choice;
    // Captions that stood beside some pages' grids and above others' would look restless.
    if (!alike_ && wishes_.roominess > 0) ways_ = std::span(all_captionings).first(2);
    Counts counts = as_wished();
    if (counts.empty() && !alike_) {
      ways_ = all_captionings;
      known_.clear();
      counts = as_wished();
    }
    if (counts.empty()) refuse(wishes_.per_page.value_or(PerPage{}));
    if (wishes_.per_page || wishes_.choice != Choice::fewest_even_pages) return counts;
    const Counts even = as_many_as_fit(static_cast<int>((cards_->size() - 1) / counts.size()) + 1);
    return even.size() == counts.size() ? even : counts;
  }

  // In the same proportions. Grids of digits come only in certain sizes, so they get none.
  std::optional<Extent> size_that_fits(const CardForm& form, Size least) const {
    const Grid& board = form.board;
    const std::optional<CardForm::CaptionRoom>& captions = form.room_for(Captioning::several_lines);
    if (board.use == Grid::Use::fill || !captions) return std::nullopt;
    const Size room{regions_.width - captions->left,
                    regions_.first - captions->above - captions->below};
    const double share = 1 - std::max((least.width - room.width) /
                                          (form.least_cell * (board.width() - board.indent())),
                                      (least.height - room.height) /
                                          (form.least_cell * (board.height() - board.headroom())));
    const Extent size{static_cast<int>(board.cols * share), static_cast<int>(board.rows * share)};
    if (share >= 1 || std::min(size.cols, size.rows) < 5) return std::nullopt;
    return size;
  }

  [[noreturn]] void refuse(PerPage asked) {
    int fewer = asked.count;
    if (asked.columns) {
      wishes_.per_page.reset();
      known_.clear();
    }
    while (fewer > 0 && always(fewer).empty()) --fewer;
    const CardForm& form = *neediest(*cards_).form;
    const Size least = FigureScale(kit_, form.least_cell).size_of(form.board);
    const std::string how_many =
        asked.columns ? fmt::format("{} × {}", *asked.columns, asked.count / *asked.columns)
                      : std::to_string(asked.count);
    const Message what = asked.count == 1 && !asked.columns
                             ? worded("one {} {} is too small for {} on this page", form.name,
                                      wishes_.noun, form.limited_by)
                             : worded("{} {} {}s a page are too small for {} on this page",
                                      how_many, form.name, wishes_.noun, form.limited_by);
    if (fewer == 0 && form.board.list_type > 0)
      throw Refusal(what, worded("the grid and its words need {:.0f} × {:.0f} mm, and with their "
                                 "captions they do not fit in the {:.0f} × {:.0f} that are free; "
                                 "use a smaller size, fewer words in each puzzle, or a larger page",
                                 least.width.mm(), least.height.mm(), regions_.width.mm(),
                                 std::max(0.0, regions_.first.mm())));
    if (const std::optional<Extent> size = fewer == 0 ? size_that_fits(form, least) : std::nullopt)
      throw Refusal(
          what, worded("use a larger page, or a size of at most {}×{}", size->cols, size->rows));
    if (fewer == 0)
      throw Refusal(what,
                    worded("the grid alone needs {:.0f} × {:.0f} mm, and with its captions it does "
                           "not fit in the "
                           "{:.0f} × {:.0f} that are free; use a larger page or a smaller size",
                           least.width.mm(), least.height.mm(), regions_.width.mm(),
                           std::max(0.0, regions_.first.mm())));
    const Message hint =
        fewer == asked.count
            ? worded("ask for {} a page, in whichever rows fit", fewer)
            : worded("at most {} a page would fit; or use a larger page or smaller margins", fewer);
    throw Refusal(what, hint.with_fix(std::string(wishes_.key), std::to_string(fewer)));
  }

  // Spare room goes first between the cards and then round them; a short row is centred.
  Block page_of(std::size_t first, const Arrangement& page) const {
    std::size_t count = 0;
    for (const Arrangement::Row& row : page.rows) count += row.slots.size();
    const Block head = head_of(first, count);
    const Size room{regions_.width, height_from(first) - head.height};
    const auto rows = static_cast<double>(page.rows.size());
    Length across = gaps_.across * 2.2;
    Length spare = room.height;
    for (const Arrangement::Row& row : page.rows) spare -= row.size.height;
    const std::vector<Widths> columns = columns_of(page, room.width, gaps_.across * 0.7);
    for (const Widths& widths : columns) {
      if (widths.size() > 1)
        across = std::min(across,
                          (room.width - sum_of(widths)) / static_cast<double>(widths.size() - 1));
    }
    const Length down =
        rows == 1 ? Length{}
                  : std::min(spare / (rows - 1), std::max(gaps_.across, spare / (rows + 0.6)));
    Blocks blocks{
        {std::min((spare - down * (rows - 1)) * 0.36, kit_.em() * 8), [](Frame&, Point) {}}};
    for (const Arrangement::Row& row : page.rows) {
      if (first >= cards_->size()) {
        const Length left = room.height - height_of(blocks) - down;
        append(blocks, wishes_.filler.lay_out({room.width, left, left}), down);
        break;
      }
      const Widths& widths = columns[&row - page.rows.data()];
      blocks.push_back(row_of(cards_, first, row, page.captioning, widths,
                              (room.width - sum_of(widths, across)) / 2, across));
      if (blocks.size() > 2) blocks.back().gap_before = down;
      first += row.slots.size();
    }
    if (head.draw) blocks.insert(blocks.begin(), head);
    return stacked(std::move(blocks));
  }

  const Kit& kit_;
  SharedCards cards_;
  PageWishes wishes_;
  Regions regions_;
  Gaps gaps_;
  // Of a grid whose cells are so fine that the others cannot be held to their size.
  std::optional<double> finest_weight_;
  std::span<const Captioning> ways_ = all_captionings;
  bool alike_ =
      std::ranges::count(*cards_, cards_->front().form, &Card::form) == std::ssize(*cards_);
  // By the forms, and the height that they have.
  std::map<std::pair<FormList, Length>, std::optional<Arrangement>> known_;
};

// One card more in a row here and there is not worth the columns that it breaks.
std::vector<int> steady_shelves(const Arranger& arranger, const FormList& forms, Length cell) {
  const std::vector<int> lengths = arranger.shelves(forms, cell);
  const auto [least, most] =
      std::minmax_element(lengths.begin(), std::max(lengths.begin() + 1, lengths.end() - 1));
  return arranger.shelves(forms, cell, *most - *least == 1 && *least > 1 ? *least : *most);
}

// Cells grow to fill the width, but not without end, and never so that a page takes fewer rows.
// None where one card is too high for a page.
Length largest_in_rows(const Kit& kit, const FormList& forms, const RowWishes& wishes,
                       Length wanted, Length height) {
  const std::vector<int> one_row{static_cast<int>(forms.size())};
  const Arrangement least =
      Arranger(kit, {endless, endless}, {}, wanted).in_rows(forms, one_row).value();
  const Length gap = wishes.gaps.down;
  const double rows = std::max(1.0, std::floor((height + gap) / (least.rows[0].size.height + gap)));
  const Size row{endless, std::min((height + gap) / rows - gap, height - wishes.headroom)};
  const auto grown =
      Arranger(kit, row, {}, std::min(wanted * 1.5, wishes.largest_cell)).in_rows(forms, one_row);
  return grown ? grown->cell : Length{};
}

Blocks rows_of(const Kit& kit, const SharedCards& cards, const RowWishes& wishes, Size room) {
  constexpr std::size_t longest_row = 60;
  const FormList forms = forms_from(*cards, 0, cards->size() + longest_row);
  const CardForm& finest = *std::ranges::min(forms, {}, &CardForm::weight);
  const Length wanted = std::max(
      finest.least_cell, std::min(finest.comfortable_cell * wishes.roominess, wishes.largest_cell));
  const std::vector<int> lengths = steady_shelves(Arranger(kit, room, wishes.gaps), forms, wanted);

  // Each sort of row is arranged once, and all at one cell.
  std::map<FormList, std::size_t> place_of_sort;
  FormList sample;
  std::vector<int> sample_lengths;
  std::vector<std::pair<std::size_t, std::size_t>> rows;  // the first card, and the sort
  for (std::size_t first = 0; first < cards->size(); first += lengths[rows.size() - 1]) {
    // The last few keep to the columns above them, where they are like those.
    const std::size_t left = cards->size() - first;
    if (!rows.empty() && left <= first - rows.back().first &&
        std::equal(&forms[first], &forms[first] + left, &forms[rows.back().first])) {
      rows.emplace_back(first, rows.back().second);
      break;
    }
    const FormList row(&forms[first], &forms[first] + lengths[rows.size()]);
    const auto [sort, is_new] = place_of_sort.emplace(row, sample_lengths.size());
    if (is_new) {
      sample.insert(sample.end(), row.begin(), row.end());
      sample_lengths.push_back(static_cast<int>(row.size()));
    }
    rows.emplace_back(first, sort->second);
  }
  const Length largest = largest_in_rows(kit, sample, wishes, wanted, room.height);
  const auto all = Arranger(kit, {room.width + hair, endless}, wishes.gaps, largest)
                       .in_rows(sample, sample_lengths);
  if (!all || largest == Length{}) {
    const CardForm& form = *neediest(*cards).form;
    throw Refusal(
        worded("a {} answer is too small for {} on this page", form.name, form.limited_by),
        "use a larger page");
  }
  Blocks blocks;
  for (const auto& [first, sort] : rows) {
    const Arrangement::Row& row = all->rows[sort];
    const Length gap = row.slots.size() == 1 ? Length{}
                                             : (room.width - row.size.width) /
                                                   static_cast<double>(row.slots.size() - 1);
    // Rows reach both margins, unless that would leave wide gaps between their cards.
    const Length spaced = std::min(gap, std::max(wishes.gaps.across, room.width * 0.08));
    const Length width = row.size.width + spaced * static_cast<double>(row.slots.size() - 1);
    blocks.push_back(row_of(cards, first, row, all->captioning, widths_in(row),
                            (room.width - width) / 2, spaced));
    if (first > 0) blocks.back().gap_before = wishes.gaps.down;
  }
  return blocks;
}

}  // namespace

Element card_pages(Kit& kit, Cards cards, const PageWishes& wishes) {
  return Element([&kit, wishes,
                  all = std::make_shared<const Cards>(std::move(cards))](const Regions& regions) {
    return Pager(kit, all, wishes, regions).lay_out_under_lead();
  });
}

Element card_rows(Kit& kit, Cards cards, const RowWishes& wishes) {
  return Element([&kit, wishes,
                  all = std::make_shared<const Cards>(std::move(cards))](const Regions& regions) {
    return rows_of(kit, all, wishes, {regions.width, regions.later});
  });
}

}  // namespace bookgen
