#include <set>

#include <fmt/format.h>

#include "app/spec/spec_reader.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"
#include "layout/figures/shapes.hpp"
#include "layout/pictures/thumbnail.hpp"

namespace bookgen {
namespace {

void try_out_letter(const std::string& letter, const Place& place, Diagnostics& diagnostics,
                    PrintedText& printed) {
  for (const Face face : {Face::given, Face::digit, Face::text})
    printed.try_out(place, diagnostics, face, plain(letter));
}

std::optional<Symbols> read_letters(const Value& value, const std::vector<std::string>& letters,
                                    int count, PrintedText& printed) {
  const Message hint = worded(
      "give shapes, letters, a word of {0} different letters, or a list of {0} pictures", count);
  std::set<std::string> seen;
  for (const std::string& letter : letters) {
    if (trimmed(letter).empty() || letter == "*" ||
        !seen.insert(printed.look.phrases.upper_case(letter)).second) {
      value.error(seen.contains(printed.look.phrases.upper_case(letter))
                      ? worded(R"("{}" cannot be a symbol twice)", letter)
                      : worded(R"("{}" cannot be a symbol)", letter),
                  hint);
      return std::nullopt;
    }
    try_out_letter(letter, value.place(), value.diagnostics(), printed);
  }
  if (std::ssize(letters) == count) return Symbols::letters(letters, printed.look.phrases);
  value.error(worded("this gives {} symbols, and the grid needs {}", letters.size(), count), hint);
  return std::nullopt;
}

// More drawings than this are hard to tell apart.
bool refuse_many_drawings(const Value& value, int count) {
  if (count > shape_count)
    value.error(worded("shapes and pictures are for grids of up to {0}×{0}", shape_count),
                "give letters, or a word");
  return count > shape_count;
}

// A puzzle cannot be solved if two of its symbols look the same.
void require_distinct_pictures(const std::vector<Value>& items,
                               const std::vector<PicturePtr>& pictures,
                               const PrintedText& printed) {
  std::vector<Thumbnail> as_printed;
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    as_printed.push_back(printed.look.in_colour
                             ? Thumbnail::in_colour(*pictures[i])
                             : Thumbnail::in_grey(*pictures[i], printed.darkest_tint));
    std::size_t twin = 0;
    while (twin < i && !as_printed[i].looks_like(as_printed[twin])) ++twin;
    if (twin == i) continue;
    const Message both = worded("{} and {}", items[twin].node()->text, items[i].node()->text);
    if (Thumbnail::in_colour(*pictures[i]).looks_like(Thumbnail::in_colour(*pictures[twin]))) {
      items[i].error(
          worded("{} look like the same picture, so the puzzles could not be solved", both),
          "replace one with a picture of another shape");
    } else {
      items[i].error(
          worded(
              "{} print as nearly the same grey in black ink, so the puzzles could not be solved",
              both),
          R"(give one another shape, make it much lighter or darker, or print in colour, as with colour: "#1f4e79")");
    }
  }
}

std::optional<Symbols> read_listed(const Value& value, int count, PrintedText& printed) {
  const std::vector<Value> items = value.items();
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Value& item : items) names.push_back(item.scalar().value_or(""));
  if (std::ranges::all_of(names,
                          [](const std::string& name) { return letters_of(name).size() == 1; }))
    return read_letters(value, names, count, printed);
  if (refuse_many_drawings(value, count)) return std::nullopt;
  if (std::ssize(items) != count) {
    value.error(worded("there are {} pictures, and the grid needs {}", items.size(), count),
                "give one for each digit");
    return std::nullopt;
  }
  std::vector<PicturePtr> pictures;
  for (const Value& item : items) {
    if (!pictures.emplace_back(printed.pictures.picture(item))) return std::nullopt;
  }
  value.diagnostics().attempt(value.place(),
                              [&] { require_distinct_pictures(items, pictures, printed); });
  return Symbols::pictures(pictures, printed.look.in_colour, printed.look.phrases);
}

std::optional<Symbols> symbols_from(const Value& value, int count, PrintedText& printed) {
  if (value.is_list()) return read_listed(value, count, printed);
  const Look& look = printed.look;
  const std::optional<std::string> word = value.text(100);
  if (!word) return std::nullopt;
  if (lower_case(*word) == "shapes") {
    if (refuse_many_drawings(value, count)) return std::nullopt;
    return Symbols::shapes(count, look.in_colour, std::max(look.minimums.line, 0.5_pt),
                           look.phrases);
  }
  return read_letters(
      value,
      letters_of(lower_case(*word) == "letters" ? std::string("ABCDEFGHIJKLMNOP", count)
                                                : look.phrases.upper_case(*word)),
      count, printed);
}

}  // namespace

void try_out_letters(const Puzzle& puzzle, const Place& place, Diagnostics& diagnostics,
                     PrintedText& printed) {
  for (const std::string& letter : puzzle.family().symbols(puzzle))
    try_out_letter(letter, place, diagnostics, printed);
}

void read_symbols(const Value& value, const Puzzle& like, PrintedText& printed) {
  if (!value) return;
  if (like.grid().use != Grid::Use::fill)
    return value.error("nothing is written into this kind of puzzle, so it has no symbols",
                       worded("symbols are for kinds without arithmetic").with_fix(".", ""));
  if (!kind_of(like).takes_symbols())
    return value.error(worded("this {} needs its numbers", like.kind()),
                       worded("symbols are for kinds without arithmetic").with_fix(".", ""));
  std::optional<Symbols> symbols = symbols_from(value, like.grid().digits(), printed);
  if (symbols)
    printed.look.symbols.back().sets[{like.kind(), like.grid().digits()}] =
        std::make_shared<const Symbols>(std::move(*symbols));
}

}  // namespace bookgen
