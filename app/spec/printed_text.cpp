#include "app/spec/printed_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "app/input/documents.hpp"
#include "app/spec/variants.hpp"
#include "engine/text/words.hpp"
#include "layout/markdown/markdown.hpp"

namespace bookgen {
namespace {

bool names_a_file(const std::string& text, const Value& value) {
  if (text.empty() || text.size() > 250 || text.find('\n') != std::string::npos) return false;
  const std::string ending = lower_case(std::filesystem::path(text).extension().string());
  const bool is_address = text.find("://") != std::string::npos;
  if ((ending == ".pdf" || ending == ".markdown") && !is_address) return true;
  std::error_code ignored;
  return text.find('/') != std::string::npos &&
         std::ranges::any_of(std::array{"", ".md", ".txt"}, [&](const char* left_out) {
           const std::filesystem::path file = value.place().folder() / (text + left_out);
           return value.diagnostics().may_look_at(file) &&
                  std::filesystem::is_regular_file(file, ignored);
         });
}

// Finds the places of a text's lines, which are mostly asked for in order.
class LineFinder {
 public:
  LineFinder(const Place& start, bool has_lines)
      : start_(start), last_(start), has_lines_(has_lines) {}

  Place place_of(int line) {
    if (!has_lines_) return start_;
    last_ = line < line_ ? start_.lines_below(line - 1) : last_.lines_below(line - line_);
    line_ = std::max(line, 1);
    return last_;
  }

 private:
  Place start_;
  Place last_;
  int line_ = 1;
  bool has_lines_;
};

}  // namespace

PrintedText::PrintedText(Look& given) : look(given) {
  if (std::ranges::none_of(look.theme.fonts,
                           [](const FontFile& font) { return font.path.empty(); }))
    kit_ = std::make_unique<Kit>(look);
}

void PrintedText::try_out(const Place& place, Diagnostics& diagnostics, Face face,
                          const RichText& text) {
  if (!kit_ || diagnostics.flooded() || !diagnostics.attempt(place, [&] {
        kit_->paragraph({face, 1_pt}, text, 40_pt);
      }))
    sound_ = false;
}

std::string PrintedText::line(const Value& value, Face face) {
  std::string text = value.text().value_or("");
  if (!text.empty()) try_out(value.place(), value.diagnostics(), face, plain(text));
  return text;
}

std::string PrintedText::title(const Value& value, Face face) {
  std::string text = line(value, face);
  for (const std::string_view mark : {"KenKen", "Kendoku"}) {
    if (replace_all(lower_case(text), "rekendoku", "").find(lower_case(mark)) == std::string::npos)
      continue;
    value.diagnostics().warning(value.place(), worded("{} is claimed as a trademark", mark),
                                "Calcudoku is the generic name");
  }
  return text;
}

void PrintedText::load_picture(Illustration& each, const Place& place, Diagnostics& diagnostics) {
  if (each.title.find_first_of("0123456789") == 0 && each.title.find(' ') == std::string::npos) {
    diagnostics.attempt(place, [&] { each.width = std::max(parse_length(each.title), 1_pt); });
  } else if (!each.title.empty()) {
    each.caption.push_back({" " + each.title});
  }
  try_out(place, diagnostics, Face::text, each.caption);
  if (each.bytes) {
    each.picture = pictures.embedded(*std::exchange(each.bytes, nullptr), place, diagnostics);
    return;
  }
  if (each.file.find("://") != std::string::npos) {
    diagnostics.error(place,
                      worded("{} is on the web, and nothing is fetched from there", each.file),
                      "save the picture beside the text, and name that file");
    return;
  }
  const std::filesystem::path file =
      (place.folder() / replace_all(each.file, "%20", " ")).lexically_normal();
  if (!diagnostics.admit({file, place})) return;
  std::error_code ignored;
  if (file.parent_path().filename() == "media" && !std::filesystem::exists(file, ignored)) {
    diagnostics.error(place, worded("cannot read {}: there is no such file", file.string()),
                      "pandoc saves a document's pictures only if you add --extract-media=. to "
                      "its command; keep the folder media beside the text");
  } else {
    each.picture = pictures.picture(file, place, diagnostics);
  }
}

void PrintedText::prepare(Prose& prose, const Place& start, bool has_lines,
                          Diagnostics& diagnostics) {
  LineFinder finder(start, has_lines);
  for_each_paragraph(prose, [&](Paragraph& paragraph) {
    for (Illustration& each : paragraph.pictures)
      load_picture(each, finder.place_of(each.line), diagnostics);
    std::erase_if(paragraph.pictures, [](const Illustration& each) { return !each.picture; });
    if (paragraph.style == Paragraph::Style::pictures && paragraph.pictures.empty())
      paragraph.style = Paragraph::Style::body;
    try_out(finder.place_of(paragraph.line), diagnostics,
            paragraph.is_heading() ? Face::display : Face::text, paragraph.text);
  });
}

Prose PrintedText::prose(const Value& value) {
  constexpr std::size_t longest_in_a_spec = 200'000;
  // Google Docs puts a document's pictures in the same file.
  constexpr std::size_t largest_file = 50 * megabyte;
  Diagnostics& diagnostics = value.diagnostics();
  std::string text = value.text(longest_in_a_spec).value_or("");
  const std::string name = text.find('\n') == std::string::npos ? lower_case(text) : "";
  Place start = value.place();
  bool has_lines = false;
  if (name.ends_with(".md") || name.ends_with(".txt")) {
    text.clear();
    diagnostics.attempt(start, [&] {
      const std::optional<std::filesystem::path> file = value.path();
      if (!file) return;
      start = {read_source(*file, largest_file)};
      has_lines = true;
      report_unfilled_issue(start.source->text, start, !issue.empty(), diagnostics);
      text = start.source->text;
    });
  } else if (const std::optional<Refusal> why = refusal_of_document(text)) {
    diagnostics.error(start, *why);
    return {};
  } else if (names_a_file(text, value)) {
    value.error(
        worded("{} looks like the name of a file, but only .md and .txt files are read", text),
        "save it as Markdown (.md) or as plain text (.txt), or write the text here");
  } else if (start.source && !text.empty() && start.offset < start.source->text.size() &&
             start.source->text[start.offset] == '|') {
    start = start.lines_below(1);
    has_lines = true;
  }
  try {
    Prose read =
        name.ends_with(".txt")
            ? plain_prose(issue.empty() ? text : replace_all(text, "{issue}", issue))
            : parse_prose(text, {look.phrases("quote.open"), look.phrases("quote.close")}, issue);
    prepare(read, start, has_lines, diagnostics);
    return read;
  } catch (const LineRefusal& why) {
    diagnostics.error(LineFinder(start, has_lines).place_of(why.line), why);
    return {};
  }
}

}  // namespace bookgen
