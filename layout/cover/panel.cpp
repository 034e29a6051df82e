#include "layout/cover/panel.hpp"

#include <algorithm>

#include "engine/text/words.hpp"
#include "layout/elements/picture.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/detail.hpp"
#include "layout/figures/draw_figure.hpp"
#include "layout/parts/furniture.hpp"

namespace bookgen {
namespace {

constexpr double mount_share = 0.03;

}  // namespace

Panel::Panel(Frame& drawn, Kit& tools, const CoverDesign& wanted, const BookDesign& book,
             Records all, const Rect& bled, const Rect& inner)
    : frame(drawn),
      kit(tools),
      design(wanted),
      names(book.titles),
      records(all),
      sheet(bled),
      safe(inner) {}

Ink Panel::contrast() const {
  return design.colour.lightness() < 0.58 ? Ink{0, 0.18, 0.9, 0} : Ink{0.9, 0.6, 0.1, 0.45};
}

Ink Panel::pale(double share) const {
  const Ink& own = design.colour;
  const double most = std::max({own.cyan, own.magenta, own.yellow});
  const double least = std::min({own.cyan, own.magenta, own.yellow});
  if (most - least < 0.15) return Ink::tint(share * 0.7);
  const auto plate = [&](double value) { return share * (value - least) / (most - least); };
  return {plate(own.cyan), plate(own.magenta), plate(own.yellow), 0};
}

void Panel::fill(const Rect& rect, Ink ink, Length radius) {
  frame.add(Fill{Path().rectangle(rect, radius), Role::background, ink});
}

// Blocks are composed in black like any page's, and then take the ink.
void Panel::place(const Block& block, Point corner, Ink ink) {
  Frame black{frame.size};
  block.draw(black, corner);
  for (Item& item : black.items) {
    if (auto* image = std::get_if<Image>(&item)) {
      // A picture is made for white paper, so it gets a mount of that.
      constexpr Length mount = 3_pt;
      frame.add(
          Fill{Path().rectangle(image->rect.inset(-mount), mount), Role::shading, Ink::paper()});
      image->in_colour = true;
    } else {
      ink_of(item) = ink;
    }
  }
  frame.place(black, {});
}

Blocks Panel::lettering(Face face, Length size, const std::string& words, Size room, Align align) {
  if (words.empty()) return {};
  const Length least = std::max(kit.minimums.type, kit.minimums.reversed_type);
  for (TextStyle style{face, std::max(size, least), Role::heading};;
       style.size = std::max(least, style.size * 0.95)) {
    const TextBlock text = kit.balanced(style, words, room.width, 100);
    if (text.height() <= room.height || style.size == least) return text_blocks(text, align);
  }
}

void Panel::titles(const Rect& zone, Ink ink, Align align) {
  const Blocks subtitle = lettering(Face::subtitle, unit(0.058), names.subtitle,
                                    {zone.width(), zone.height() * 0.3}, align);
  const Length gap = subtitle.empty() ? Length{} : unit(0.015);
  Blocks blocks = lettering(Face::display, unit(0.27), names.title,
                            {zone.width(), zone.height() - height_of(subtitle) - gap}, align);
  append(blocks, subtitle, gap);
  const Block all = stacked(std::move(blocks));
  if (all.height > zone.height() + unit(0.12))
    throw Refusal("the cover's titles leave no room for its puzzle",
                  "shorten the title or subtitle");
  place(all, zone.corner() + Point{{}, std::max(Length{}, zone.height() - all.height) / 2}, ink);
}

std::string Panel::level_of(Band band) const {
  // The band's own word would tell an adult that the book is not for them.
  return band == Band::kids ? kit.phrases("cover.lowest_band") : band_word(kit.phrases, band);
}

void Panel::offer(const Rect& zone, Ink ink, Align align) {
  const Phrases& say = kit.phrases;
  const std::string said = say.upper_case(names.title + " " + names.subtitle);
  std::string kinds;
  bool is_news = false;
  for (const Record* record : showpieces(records)) {
    const std::string name = kind_name(say, record->graded.puzzle.kind());
    kinds += (kinds.empty() ? "" : "\u00A0· ") + replace_all(name, " ", "\u00A0");
    is_news = is_news || said.find(say.upper_case(name)) == std::string::npos;
  }
  if (!is_news || design.tagline) kinds.clear();
  const BandRange bands = bands_of(records);
  const std::string levels =
      bands.size() == 1
          ? level_of(bands.lowest)
          : say("band.range", {{"from", level_of(bands.lowest)}, {"to", level_of(bands.highest)}});
  const std::string tagline = design.tagline.value_or(
      say("cover.count", {{"count", static_cast<int>(records.size())}}) + " · " + levels);
  const Length line = zone.height() / (kinds.empty() || tagline.empty() ? 1.5 : 2);
  Blocks blocks = lettering(Face::display, unit(0.085), kinds, {zone.width(), line}, align);
  append(blocks, lettering(Face::bold, unit(0.072), tagline, {zone.width(), line}, align));
  const Block all = stacked(std::move(blocks));
  place(all, zone.corner() + Point{{}, (zone.height() - all.height) / 2}, ink);
}

void Panel::maker(const Rect& zone, Ink ink, Align align) {
  const Size logo =
      names.logo ? logo_size(*names.logo, zone.height() * 0.9, zone.width() / 3) : Size{};
  const Length indent = names.logo ? logo.width + unit(0.03) : Length{};
  TextStyle style = label_style(kit, 0);
  style.size = std::max(kit.minimums.type, unit(0.036));
  style.ink = ink;
  Text author =
      kit.fitted_text(style, kit.phrases.upper_case(names.author), zone.width() - indent, {});
  const Length left =
      zone.left + (zone.width() - indent - author.width()) * (static_cast<int>(align) / 2.0);
  if (names.logo)
    place(logo_block(kit, names.logo, logo.width, zone.height() * 0.9, Align::left),
          {left, zone.centre().y - logo.height / 2}, ink);
  author.origin = author.origin + Point{left + indent, zone.centre().y + style.cap_height() / 2};
  frame.add(author);
}

void Panel::volume(Point centre, Length side, Plaque plaque) {
  if (names.issue.empty()) return;
  const Rect box = Rect::at(centre, {}).inset(-side / 2);
  frame.add(Fill{plaque == Plaque::star
                     ? Path().star(centre, side * 0.72)
                     : Path().rectangle(box, plaque == Plaque::disc ? side / 2 : Length{}),
                 Role::shading, contrast()});
  const Length room = side * (plaque == Plaque::star ? 0.72 : 0.78);
  const Block number =
      stacked(lettering(Face::display, room, names.issue, {room, room * 1.15}, Align::centre));
  place(number, centre - Point{room / 2, number.height / 2}, ink_on(contrast()));
}

void Panel::badge(Point anchor, Align align) {
  if (design.badge.empty()) return;
  const TextStyle style{Face::bold, std::max(kit.minimums.type, unit(0.052)), Role::heading,
                        ink_on(contrast())};
  Text words =
      kit.fitted_text(style, kit.phrases.upper_case(design.badge), safe.width() * 0.62, {});
  const Size size{words.width() + style.size * 1.3, style.size * 1.65};
  const Rect box =
      Rect::at(anchor - Point{size.width * (static_cast<int>(align) / 2.0), size.height / 2}, size);
  frame.add(Fill{Path().rectangle(
                     box, kit.theme.headings == Theme::Headings::bar ? Length{} : size.height / 2),
                 Role::shading, contrast()});
  words.origin = words.origin + box.centre() + Point{-words.width() / 2, words.size * 0.345};
  frame.add(words);
}

Rect Panel::mounted(const Record& record, const Rect& space) {
  const Length mount = std::min(space.width(), space.height()) * mount_share;
  const Grid board = pictured_grid(kit, record.graded.puzzle.grid(), space.inset(mount).size());
  const FigureScale scale = FigureScale::fitting(kit, board, space.inset(mount).size());
  if (scale.cell < least_answer_cell(kit, board)) return Rect::at(space.centre(), {});
  const Rect grid = space.centring(scale.size_of(board));
  frame.add(Fill{
      Path().rectangle(grid.inset(-mount), kit.theme.corner_radius > 0 ? mount * 1.6 : Length{}),
      Role::shading, Ink::paper()});
  art(record, grid);
  return grid.inset(-mount);
}

bool Panel::fits(const Record& record, Length side) const {
  const Length inside = side * (1 - mount_share * 2);
  const Grid board = pictured_grid(kit, record.graded.puzzle.grid(), {inside, inside});
  const FigureScale scale = FigureScale::fitting(kit, board, {inside, inside});
  const Silhouette silhouette = silhouette_of(kit, record);
  // Cages still show without their clues, but a kakuro without its sums is a bare pattern.
  return scale.cell >= least_answer_cell(kit, board) &&
         (!silhouette.has_runs || fits_clues(kit, scale, silhouette));
}

void Panel::mounted_row(const std::vector<const Record*>& shown, const Rect& row, Length side) {
  const Length gap = row.width() * (shown.size() > 2 ? 0.035 : 0.04);
  Length left = row.left;
  for (const Record* record : shown) {
    if (!fits(*record, side)) continue;
    mounted(*record, Rect::at({left, row.top}, {side, row.height()}));
    left += side + gap;
  }
}

void Panel::art(const Record& record, const Rect& space) {
  const std::size_t first = frame.items.size();
  draw_art(frame, kit, record, space, pale(0.24));
  as_picture(first);
}

void Panel::as_picture(std::size_t first_item) {
  for (Item& item : std::span(frame.items).subspan(first_item))
    std::visit([](auto& each) { each.role = Role::background; }, item);
}

const Record& Panel::shown() const {
  return design.puzzle && *design.puzzle <= std::ssize(records) ? records[*design.puzzle - 1]
                                                                : showpiece(records);
}

std::vector<const Record*> Panel::samples(std::size_t most, Length side) const {
  std::vector<const Record*> chosen = showpieces(records);
  std::erase_if(chosen, [&](const Record* record) { return !fits(*record, side); });
  if (chosen.empty()) return {};
  const Puzzle& first = chosen[0]->graded.puzzle;
  chosen.resize(std::min(chosen.size(), most));
  for (auto record = records.rbegin(); record != records.rend() && chosen.size() < most; ++record) {
    if (record->graded.puzzle.grid() == first.grid() &&
        record->graded.puzzle.kind() == first.kind() && &*record != chosen[0])
      chosen.push_back(&*record);
  }
  return chosen;
}

}  // namespace bookgen
