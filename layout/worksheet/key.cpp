#include "layout/worksheet/key.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "layout/parts/answers.hpp"
#include "layout/parts/hint_picture.hpp"

namespace bookgen {
namespace {

// The name, and then the code. They are set apart, since a name may run from right to left.
Blocks sheet_label(Kit& kit, const Sheet& sheet, Length width) {
  if (sheet.code.empty()) return {};
  const TextStyle bold = kit.style(Face::bold, 0);
  const auto draw = [=, &kit, &sheet](Frame& frame, Point corner) {
    corner.y += bold.size;
    const TextStyle code = sheet.pupil.empty() ? bold : kit.style(Face::text, 0);
    if (!sheet.pupil.empty()) {
      const Text name = kit.fitted_text(bold, sheet.pupil,
                                        width - kit.width_of(code, sheet.code) - bold.size, corner);
      frame.add(name);
      corner.x += name.width() + bold.size / 2;
    }
    frame.add(kit.text(code, sheet.code, corner));
  };
  return {{bold.leading(), draw, {}, true}};
}

// Each group under its name, where there are any.
template <class BlocksOf>
Blocks under_group_names(Kit& kit, const std::vector<Sheet>& sheets, Length width,
                         BlocksOf blocks_of) {
  const std::vector<std::span<const Sheet>> groups = by_group(sheets);
  Blocks blocks;
  for (const std::span<const Sheet> group : groups) {
    const std::string& name = group[0].group;
    if (!name.empty() || groups.size() > 1)
      blocks.push_back(divider(kit, name.empty() ? kit.phrases("worksheet.others") : name, width));
    append(blocks, blocks_of(group));
  }
  return blocks;
}

Blocks key_entries(Kit& kit, std::span<const Sheet> sheets, AnswerDress dress,
                   const Regions& regions) {
  const Length gap = kit.em() * 1.8;
  Length row = -answer_gap(kit);
  for (const Record& record : sheets[0].records)
    row += answer_width(kit, record.graded.puzzle.grid()) * dress.roominess + answer_gap(kit);
  const Columns columns = Columns::fitting(
      regions.width, sheets.size() == 1 ? regions.width : std::max(row, kit.em() * 14), gap);
  Blocks entries;
  for (const Sheet& sheet : sheets) {
    dress.number_of = [&sheet](const Record& record) { return number_on_sheet(sheet, record); };
    Blocks entry = sheet_label(kit, sheet, columns.width);
    append(entry, answer_rows(kit, sheet.records, dress)
                      .lay_out({columns.width, regions.later, regions.later}));
    // A pupil's answers are not parted, unless no page could hold them.
    append(entries, {stacked(std::move(entry))}, columns.count == 1 ? gap / 2 : Length{});
  }
  return columns.count == 1 ? entries : columns.rows(std::move(entries), gap / 2);
}

// At the largest scale that takes no more pages than the least at which marking is easy.
Element as_large_as_pages_allow(std::function<Blocks(double scale, const Regions&)> at_scale) {
  return Element([make = std::move(at_scale)](const Regions& regions) {
    const auto pages_at = [&](double scale) {
      return break_into_pages(make(scale, regions), regions.later, regions.first).size();
    };
    double fitting = 1;
    const std::size_t pages = pages_at(fitting);
    for (double too_large = 8; too_large > fitting * 1.06;) {
      const double middle = std::sqrt(fitting * too_large);
      bool fits = false;
      try {
        fits = pages_at(middle) <= pages;
      } catch (const Refusal&) {
        fits = false;
      }
      (fits ? fitting : too_large) = middle;
    }
    return make(fitting, regions);
  });
}

// For pages that know nothing of sheets.
AnswerDress dress_by_code(const std::vector<Sheet>& sheets, Records records,
                          std::shared_ptr<Placings> placings) {
  AnswerDress dress{{}, std::move(placings)};
  std::vector<std::string> labels(records.size());
  for (const Sheet& sheet : sheets) {
    for (const Record& record : sheet.records) {
      dress.order.push_back(&record - records.data());
      labels[dress.order.back()] = fmt::format("{}{}{}", sheet.code, sheet.code.empty() ? "" : " ",
                                               number_on_sheet(sheet, record));
    }
  }
  dress.number_of = [labels, records](const Record& record) {
    return labels[&record - records.data()];
  };
  return dress;
}

// The three stages side by side, or on a narrow page one under another.
class HintTable {
 public:
  HintTable(Kit& kit, Length width) : kit_(kit), style_(kit.style(Face::text, -1)), width_(width) {}

  Blocks head(Records records) const {
    if (!is_wide()) return {};
    const auto title = [&](const char* key) { return RichText{{kit_.phrases(key), true}}; };
    return row(
        "", {title("hint.stage_where"), title("hint.stage_idea"), title(last_stage_key(records))});
  }

  // The first may be parted, or the page's headings could be left alone.
  Blocks entry(const Sheet& sheet, const Contents& contents, bool is_first) const {
    Blocks blocks = sheet_label(kit_, sheet, width_);
    bool has_pictures = false;
    for (const Record& record : sheet.records) {
      const Hint& hint = contents.hints[&record - contents.records.data()];
      if (!has_help(hint)) continue;
      const auto words = [&](const std::string& text) {
        return with_drawings(kit_.look.symbols_for(record), plain(with_tied_figures(text)));
      };
      append(blocks,
             row(number_on_sheet(sheet, record),
                 {words(hint.where), words(hint.idea), words(hint.answer)},
                 hint.picture
                     ? Blocks{hint_picture(kit_, record, *hint.picture, hint_picture_width(kit_))}
                     : Blocks()),
             style_.size * (has_pictures ? 0.9 : 0.3));
      has_pictures = has_pictures || hint.picture;
    }
    if (!has_pictures && !is_first) return {stacked(std::move(blocks))};
    // A pupil's pictures may take more than a page.
    return blocks;
  }

 private:
  bool is_wide() const { return width_ >= style_.size * 40; }

  // On a narrow page each line is a block, so that a long hint can go on overleaf.
  Blocks row(const std::string& number, const std::array<RichText, 3>& stages,
             Blocks picture = {}) const {
    constexpr std::array shares{0.32, 0.31, 0.37};
    const Length hang = style_.size * 1.8;
    Block whole =
        stacked(text_blocks(kit_.paragraph({Face::bold, style_.size}, plain(number), hang * 2)));
    Blocks column;
    Length left = hang;
    for (std::size_t i = 0; i < stages.size(); ++i) {
      const Length width = (width_ - hang) * (is_wide() ? shares[i] : 1);
      append(column, text_blocks(kit_.paragraph(style_, stages[i], width - style_.size)));
      append(column, std::exchange(picture, {}), style_.size * 0.3);
      if (!is_wide()) continue;
      whole = side_by_side(std::move(whole), stacked(std::exchange(column, {})), left);
      left += width;
    }
    if (is_wide()) return {whole};
    Blocks lines = indented(std::move(column), hang);
    lines[0] = side_by_side(std::move(whole), lines[0], {});
    lines[0].keep_with_next = true;
    return lines;
  }

  Kit& kit_;
  TextStyle style_;
  Length width_;
};

Element hints_by_pupil(Kit& kit, const std::vector<Sheet>& sheets, const Contents& contents) {
  if (std::ranges::none_of(contents.hints, has_help)) return {};
  return Element([&kit, &sheets, &contents](const Regions& regions) {
    const HintTable table(kit, regions.width);
    Blocks blocks = text_blocks(kit.paragraph(kit.style(Face::italic, -1),
                                              plain(hints_lead(kit, contents.records, "hint.lead")),
                                              regions.width));
    append(blocks, table.head(contents.records), kit.em() * 0.6);
    for (Block& block : blocks) block.keep_with_next = true;
    append(blocks, under_group_names(kit, sheets, regions.width, [&](std::span<const Sheet> group) {
             Blocks entries;
             for (const Sheet& sheet : group)
               append(entries, table.entry(sheet, contents, &sheet == sheets.data()),
                      kit.em() * (entries.empty() ? 0.2 : 0.8));
             return entries;
           }));
    return blocks;
  });
}

}  // namespace

std::string number_on_sheet(const Sheet& sheet, const Record& record) {
  return std::to_string(&record - sheet.records.data() + 1);
}

std::vector<Chapter> key_chapters(Kit& kit, const WorksheetDesign& design, const std::string& title,
                                  const std::vector<Sheet>& sheets, const Contents& contents,
                                  const std::shared_ptr<Placings>& placings) {
  const auto by_sheet = [&kit, &sheets, placings](double scale, const Regions& regions) {
    return under_group_names(kit, sheets, regions.width, [&](std::span<const Sheet> group) {
      return key_entries(kit, group, {{}, placings, false, scale, true}, regions);
    });
  };
  const Element answers =
      design.answers_per_page
          ? answer_pages(kit, contents.records, dress_by_code(sheets, contents.records, placings),
                         *design.answers_per_page)
          : as_large_as_pages_allow(by_sheet);
  return {{title, answers, {Part::answers}},
          {kit.phrases("heading.hints"), hints_by_pupil(kit, sheets, contents), {Part::hints}}};
}

}  // namespace bookgen
