// The keys of a cover.
#include <algorithm>

#include <fmt/format.h>

#include "app/spec/look_reader.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// The five figures of a barcode's add-on: a currency, and the price in its hundredths.
std::string parse_price(const std::string& typed) {
  if (typed.size() == 5 && typed.find_first_not_of("0123456789") == std::string::npos) return typed;
  constexpr std::array<std::pair<std::string_view, int>, 10> currencies{{{"us$", 5},
                                                                         {"usd", 5},
                                                                         {"ca$", 6},
                                                                         {"cad", 6},
                                                                         {"gbp", 0},
                                                                         {"£", 0},
                                                                         {"aud", 3},
                                                                         {"nzd", 4},
                                                                         {"$", 5},
                                                                         {"", 5}}};
  const std::string text = lower_case(typed);
  const auto& [sign, code] = *std::ranges::find_if(
      currencies, [&](const auto& each) { return text.find(each.first) != std::string::npos; });
  const std::string amount(trimmed(sign.empty() ? text : replace_all(text, sign, "")));
  if (amount.empty() || amount.find_first_not_of("0123456789.") != std::string::npos ||
      amount.size() - std::min(amount.find('.'), amount.size()) > 3) {
    throw Refusal(
        worded("\"{}\" is not a price that a barcode can hold", typed),
        "write $12.95, £9.99, CAD 14.95, AUD or NZD; or the five figures, as 90000 for none");
  }
  // 9999 stands for any price from there up.
  return fmt::format("{}{:04.0f}", code, std::min(parse_decimal(amount) * 100, 9999.0));
}

// Dealt by the issue's number, so that a volume has its colour whichever others are built.
Ink read_colour(const Value& value, const Spec& spec, Ink usual) {
  std::vector<Ink> inks = read_inks(value, spec.printer);
  const bool is_number =
      spec.issue.size() < 9 && spec.issue.find_first_not_of("0123456789") == std::string::npos;
  const std::size_t turn =
      is_number ? std::stoul(spec.issue) + inks.size() - 1 : spec.place_in_series;
  return inks.empty() ? usual : inks[turn % inks.size()];
}

// `false` is none.
std::optional<std::string> read_label(const Value& value, PrintedText& printed) {
  if (!value) return std::nullopt;
  return lower_case(value.node()->text) == "false" ? "" : printed.line(value, Face::bold);
}

CoverDesign::Style usual_style(const Theme& theme) {
  using Style = CoverDesign::Style;
  return theme.headings == Theme::Headings::badge ? Style::children
         : theme.headings == Theme::Headings::bar ? Style::band
                                                  : Style::framed;
}

void warn_of_what_is_missing(const Value& value, const Spec& spec, const BookDesign& book) {
  const Printer& printer = spec.printer;
  if (printer.cover.needs_barcode && book.imprint.isbn.empty() && book.imprint.issn.empty())
    value.diagnostics().warning(
        value.place(),
        worded("{} adds no barcode, and a book needs one to be sold in shops", printer.name),
        "add imprint: {isbn: ...}");
  if (printer.cover.needs_author && book.titles.author.empty())
    value.diagnostics().warning(value.place(),
                                worded("{} wants the author's name on the cover", printer.name),
                                "add author:");
}

// With "", a volume or an edition goes without what the spec has.
bool is_blank(const Value& value) {
  return value && !value.is_map() && !value.is_list() && value.node()->text.empty();
}

}  // namespace

std::optional<CoverDesign> read_cover(const Value& value, const Spec& spec, const BookDesign& book,
                                      PrintedText& printed) {
  if (!value.is_map() && !value.is_on()) return std::nullopt;
  Fields fields(
      value.is_map() ? value : Value(nullptr, value.name(), value.place(), value.diagnostics()),
      keys_under("cover", Flow::book));
  CoverDesign cover;
  fields["paper"];
  cover.back_text = printed.prose(fields["back_text"]);
  cover.colour =
      read_colour(fields["colour"] ? fields["colour"] : fields["color"], spec, cover.colour);
  cover.image = printed.pictures.whole_picture(fields["image"]);
  cover.style = fields["style"].choice<CoverDesign::Style>().value_or(
      fields["image"] ? CoverDesign::Style::band : usual_style(printed.look.theme));
  if ((cover.style == CoverDesign::Style::none || cover.style == CoverDesign::Style::plain) &&
      !fields["image"])
    fields["style"].error("this style needs an image", "add image: front.jpg");
  const bool is_large = printed.look.minimums.digit > Length{};
  cover.badge = read_label(fields["badge"], printed)
                    .value_or(is_large ? printed.look.phrases("cover.large_print") : "");
  cover.tagline = read_label(fields["tagline"], printed);
  int puzzles = 0;
  for (const SectionSpec& section : spec.sections) puzzles += section.count();
  cover.puzzle = fields["puzzle"].number(1, puzzles > 0 ? puzzles : most_puzzles);
  if (!is_blank(fields["price"])) cover.price = fields["price"].parsed(parse_price).value_or("");
  if (!cover.price.empty() && book.page.facing && book.imprint.isbn.empty())
    value.diagnostics().warning(
        fields["price"].place(),
        "the price is part of the barcode, and without an ISBN there is none",
        "add imprint: {isbn: ...}");
  if (!is_blank(fields["spine"])) cover.spine = fields["spine"].length();
  fields.refuse_others();
  if (book.page.facing) warn_of_what_is_missing(value, spec, book);
  return cover;
}

}  // namespace bookgen
