// libFuzzer's way into each of our readers; BOOKGEN_READER names one. A reader may refuse its
// input, and do nothing worse.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <zlib.h>

#include "app/archive/archive.hpp"
#include "app/input/class_list.hpp"
#include "app/input/table_file.hpp"
#include "app/input/word_text.hpp"
#include "app/project/project.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/spec_reader.hpp"
#include "app/studio/edit.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/formats/puzzle_file.hpp"
#include "engine/text/words.hpp"
#include "layout/markdown/markdown.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/printable_pdf.hpp"
#include "layout/pictures/printable_svg.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/spreadsheets.hpp"

namespace bookgen {
namespace {

void fuzz_spec(const std::string& text) {
  // A spec can name files. Those of a fuzzed one stay within a folder that does not exist.
  if (text.find_first_of("/\\~") != std::string::npos) return;
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  read_series(
      parse_yaml(std::make_shared<const Source>(Source{"nowhere/fuzz.yaml", text}), diagnostics),
      {}, diagnostics);
}

// Far quicker than a whole spec, which loads its fonts and its language.
void fuzz_yaml(const std::string& text) {
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  const NodePtr root =
      parse_yaml(std::make_shared<const Source>(Source{"fuzz.yaml", text}), diagnostics);
  overlaid(root, root);
}

// One of the studio's changes, to a value that follows from the text.
void fuzz_edits(const std::string& text) {
  using studio::Json;
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  const Json tree = studio::json_of(
      *parse_yaml(std::make_shared<const Source>(Source{"fuzz.yaml", text}), diagnostics));
  Random random(Seed() / text);
  Json change{{"path", Json::array()}};
  for (const Json* value = &tree; value->is_structured() && !value->empty();) {
    const int index = random.below(std::ssize(*value));
    const auto item = std::next(value->begin(), index);
    change["path"].push_back(value->is_array() ? Json(index) : Json(item.key()));
    const bool has_next = value->is_array() && index + 1 < std::ssize(*value);
    value = &*item;
    if (has_next && random.percent(20)) change["swap"] = true;
    if (change.contains("swap") || random.percent(25)) break;
  }
  const Json values{"a5", "yes: #1", "two\nlines", {"x", "y"}, {{"size", "6"}}};
  if (!change.contains("swap") && random.percent(70)) change["value"] = random.pick(values);
  studio::edited(text, change);
}

void fuzz_markdown(const std::string& text) {
  plain_prose(text);
  Prose prose = parse_prose(text, {}, "7");
  take_title(prose);
  // The layout counts on each row of a table filling its columns.
  for_each_paragraph(prose, [](const Paragraph& paragraph) {
    if (!paragraph.table) return;
    for (const ProseTable::Row& row : paragraph.table->rows) {
      std::size_t columns = 0;
      for (const ProseTable::Cell& cell : row) columns += cell.columns;
      if (columns != paragraph.table->columns) std::abort();
    }
  });
}

void fuzz_bitmaps(const std::string& bytes) {
  read_bitmap(bytes, "fuzz").pictures.at(0)->pixels(40, 30);
}

void fuzz_svg(const std::string& bytes) {
  printable_svg(bytes, "fuzz");
}

// The input is a PDF's objects with a ~ between them, so that the table of their places stays
// right. Each that has a ^ is a stream's entries and its content.
void fuzz_pdf(const std::string& bytes) {
  std::string pdf = "%PDF-1.6\n";
  std::string places;
  int count = 0;
  for (const std::string_view object : split(bytes, '~')) {
    places += fmt::format("{:010} 00000 n \n", pdf.size());
    const std::size_t mark = object.find('^');
    pdf += mark == std::string_view::npos
               ? fmt::format("{} 0 obj\n{}\nendobj\n", ++count, object)
               : fmt::format("{} 0 obj\n<<{}/Length {}>>stream\n{}\nendstream\nendobj\n", ++count,
                             object.substr(0, mark), object.size() - mark - 1,
                             object.substr(mark + 1));
  }
  pdf += fmt::format(
      "xref\n0 {0}\n0000000000 65535 f \n{1}trailer<</Size {0}/Root 1 0 "
      "R>>\nstartxref\n{2}\n%%EOF\n",
      count + 1, places, pdf.size());
  printable_pdf(pdf, "fuzz");
}

// With a checksum to match, or nothing would get past it.
void fuzz_archive(const std::string& bytes) {
  constexpr std::string_view key = R"("archive_checksum":")";
  std::string text = bytes;
  if (const std::size_t at = text.find(key); at != std::string::npos) {
    text.erase(at + key.size(), 8);
    const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
    text.insert(at + key.size(), fmt::format("{:08x}", crc));
  }
  const TempFolder folder;
  folder.write(text.starts_with(R"({"archive")") ? "issue-1.puzzles.jsonl" : "index.txt",
               text.starts_with(R"({"archive")") ? text : text + checksum_of(text) + "\n");
  Archive(folder.path(), Archive::Access::read).puzzle_ids();
}

template <class... Parsers>
void try_each(const std::string& text, Parsers... parsers) {
  const auto attempt = [&](auto parse) {
    try {
      parse(text);
      return true;
    } catch (const Refusal&) {
      return false;
    }
  };
  (attempt(parsers), ...);
}

void fuzz_lengths(const std::string& text) {
  try_each(text, parse_length, parse_size, parse_integer, parse_decimal, parse_share, parse_extent,
           parse_ink, parse_isbn);
}

void fuzz_dates(const std::string& text) {
  const DateRange range = parse_dates(text);
  if (parse_date(iso_date(range.first)) != range.first) std::abort();
}

void fuzz_class_list(const std::string& bytes) {
  const TableFile file(bytes, "fuzz", {});
  for (const ListedPupil& pupil : parse_class_list(file.rows(), {}, list_words()).pupils) {
    if (pupil.name.empty() || decode_text(pupil.name) != pupil.name) std::abort();
  }
}

void fuzz_word_lists(const std::string& text) {
  for (const TypedList& list : lists_in_text(text)) {
    if (decode_text(list.title) != list.title) std::abort();
  }
}

// A changed zip archive fails its checksum, so the input is the parts, and is packed here. Each
// starts with a line of a form feed and its name.
ZipParts parts_in(const std::string& text) {
  ZipParts parts;
  for (const std::string_view part : words_between(text, "\f")) {
    const std::size_t end = std::min(part.find('\n'), part.size());
    // libzip keeps a folder's name, and some others, for itself.
    if (end > 0 && part[end - 1] != '/' &&
        std::ranges::all_of(part.substr(0, end), [](char c) { return c > ' ' && c < 127; }))
      parts[std::string(part.substr(0, end))] = part.substr(std::min(end + 1, part.size()));
  }
  return parts;
}

void fuzz_spreadsheet(const std::string& text) {
  if (const ZipParts parts = parts_in(text); !parts.empty()) fuzz_class_list(zipped(parts));
}

// Twice, so that it also meets its own files. Nothing may land beside the folder.
void fuzz_project(const std::string& text) {
  const ZipParts parts = parts_in(text);
  const std::string zip = text.starts_with("PK") || parts.empty() ? text : zipped(parts);
  const TempFolder above;
  for (int round = 0; round < 2; ++round) open_project(zip, "fuzz.zip", above / "work");
  if (names_in(above.path()) != std::vector<std::string>{"work"}) std::abort();
}

// Whatever passes for a puzzle must also be safe to solve and to grade.
void fuzz_puzzles(const std::string& text) {
  for (const auto& entry : parse_puzzle_file(text)) {
    static Workbench bench;
    const auto* read = std::get_if<PuzzleText>(&entry);
    if (read == nullptr) continue;
    const Family& family = read->puzzle.family();
    // A long search would only slow the fuzzer down.
    if (find_digit_kind(family.name()) != nullptr) {
      bench.model.assign(digits_of(read->puzzle));
      if (bench.search.run(bench.model, 20).solutions != Solutions::one) continue;
    }
    if (read->answer) family.fault_in_answer(read->puzzle, *read->answer);
    const Verdict verdict = family.judge(read->puzzle);
    if (verdict.solutions == Solutions::one) family.figure(read->puzzle, verdict.answer);
  }
}

template <void (*Reader)(const std::string&)>
void as_text(const std::string& bytes) {
  Reader(decode_text(bytes));
}

}  // namespace
}  // namespace bookgen

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace bookgen;
  static const auto reader = [] {
    const std::map<std::string, void (*)(const std::string&)> readers{
        {"spec", as_text<fuzz_spec>},
        {"yaml", as_text<fuzz_yaml>},
        {"edits", as_text<fuzz_edits>},
        {"lengths", as_text<fuzz_lengths>},
        {"dates", as_text<fuzz_dates>},
        {"class-list", fuzz_class_list},
        {"word-lists", as_text<fuzz_word_lists>},
        {"words-and-mazes", as_text<fuzz_puzzles>},
        {"marks", as_text<fuzz_puzzles>},
        {"spreadsheet", fuzz_spreadsheet},
        {"markdown", as_text<fuzz_markdown>},
        {"puzzles", as_text<fuzz_puzzles>},
        {"exchange", as_text<fuzz_puzzles>},
        {"links", as_text<fuzz_puzzles>},
        {"saved-games", as_text<fuzz_puzzles>},
        {"f-puzzles", as_text<fuzz_puzzles>},
        {"bitmaps", fuzz_bitmaps},
        {"svg", fuzz_svg},
        {"pdf", fuzz_pdf},
        {"project", fuzz_project},
        {"archive", fuzz_archive}};
    const char* name = std::getenv("BOOKGEN_READER");
    if (name == nullptr || !readers.contains(name))
      throw std::invalid_argument("BOOKGEN_READER must name a reader");
    return readers.at(name);
  }();
  try {
    reader(std::string(data, data + size));
  } catch (const Refusal&) {
    return 0;
  } catch (const Reported&) {
    return 0;
  }
  return 0;
}
