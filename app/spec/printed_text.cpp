#include "app/spec/printed_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/spec/variants.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool names_a_file(const std::string& text, const Value& value) {
  if (text.empty() || text.size() > 250 || text.find('\n') != std::string::npos) return false;
  const std::string ending = lower_case(std::filesystem::path(text).extension().string());
  const bool is_address = text.find("://") != std::string::npos;
  for (const std::string_view known :
       {".doc", ".docx", ".odt", ".rtf", ".pdf", ".pages", ".markdown"}) {
    if (ending == known && !is_address) return true;
  }
  std::error_code ignored;
  return text.find('/') != std::string::npos &&
         std::ranges::any_of(std::array{"", ".md", ".txt"}, [&](const char* left_out) {
           const std::filesystem::path file = value.place().folder() / (text + left_out);
           return value.diagnostics().may_look_at(file) &&
                  std::filesystem::is_regular_file(file, ignored);
         });
}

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
    value.diagnostics().warning(value.place(), fmt::format("{} is claimed as a trademark", mark),
                                "Calcudoku is the generic name");
  }
  return text;
}

void PrintedText::load_pictures(Prose& prose, const Place& place, bool is_file,
                                Diagnostics& diagnostics) {
  for (Paragraph& paragraph : prose) {
    for (Illustration& each : paragraph.pictures) {
      const Place here = is_file ? Place::of_line(place.source, each.line) : place;
      if (each.title.find_first_of("0123456789") == 0 &&
          each.title.find(' ') == std::string::npos) {
        diagnostics.attempt(here, [&] { each.width = std::max(parse_length(each.title), 1_pt); });
      } else if (!each.title.empty()) {
        each.caption.push_back({" " + each.title});
      }
      try_out(here, diagnostics, Face::text, each.caption);
      if (each.file.find("://") != std::string::npos) {
        diagnostics.warning(here, each.file + " is not fetched, so its address is printed",
                            "save the picture beside the text, and name that file");
        paragraph.text.push_back({fmt::format("{} ({}) ", words_in(each.caption), each.file)});
        continue;
      }
      const std::filesystem::path file =
          (place.folder() / replace_all(each.file, "%20", " ")).lexically_normal();
      if (diagnostics.admit({file, here})) each.picture = pictures.picture(file, here, diagnostics);
    }
    std::erase_if(paragraph.pictures, [](const Illustration& each) { return !each.picture; });
    if (paragraph.style == Paragraph::Style::pictures && paragraph.pictures.empty())
      paragraph.style = Paragraph::Style::body;
  }
}

Prose PrintedText::prose(const Value& value) {
  constexpr std::size_t longest = 200'000;
  std::string text = value.text(longest).value_or("");
  Place place = value.place();
  const std::string name = lower_case(text);
  if (text.find('\n') == std::string::npos && (name.ends_with(".md") || name.ends_with(".txt"))) {
    text.clear();
    value.diagnostics().attempt(place, [&] {
      const std::optional<std::filesystem::path> file = value.path();
      if (!file) return;
      place = {read_source(*file, megabyte)};
      report_unfilled_issue(place.source->text, place, !issue.empty(), value.diagnostics());
      text = issue.empty() ? place.source->text : replace_all(place.source->text, "{issue}", issue);
    });
  } else if (names_a_file(text, value)) {
    value.error(
        fmt::format("{} looks like the name of a file, but only .md and .txt files are read", text),
        "save it as plain text with the ending .txt, or write the text here");
  }
  Prose read = parse_prose(text, {look.phrases("quote.open"), look.phrases("quote.close")});
  if (replace_all(replace_all(text, " ", ""), ":", "").find("|---") != std::string::npos)
    value.diagnostics().warning(place, "a table is not set as one, and its rows run together",
                                "write it as a list, or make the page a PDF");
  load_pictures(read, place, place.source != value.place().source, value.diagnostics());
  for (const Paragraph& paragraph : read) {
    const bool is_heading = paragraph.style == Paragraph::Style::heading ||
                            paragraph.style == Paragraph::Style::subheading;
    try_out(place, value.diagnostics(), is_heading ? Face::display : Face::text, paragraph.text);
  }
  return read;
}

}  // namespace bookgen
