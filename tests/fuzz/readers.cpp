// libFuzzer's way into each of our readers; BOOKGEN_READER names one. A reader may refuse its
// input, and do nothing worse.
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <zlib.h>

#include "app/archive/archive.hpp"
#include "app/input/class_list.hpp"
#include "app/spec/spec_reader.hpp"
#include "app/studio/edit.hpp"
#include "engine/farm/verdict.hpp"
#include "engine/formats/puzzle_file.hpp"
#include "layout/markdown/markdown.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/retouch.hpp"
#include "tests/support/folder.hpp"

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
  // Another program draws a PDF.
  if (bytes.starts_with('%')) return;
  read_pictures(bytes, "fuzz").pictures.at(0)->pixels(40, 30);
}

// What is drawn on a page of somebody's PDF.
void fuzz_drawing(const std::string& bytes) {
  const std::unique_ptr<QPDF> pdf = new_pdf();
  pdf->emptyPDF();
  QPDFObjectHandle page = pdf->makeIndirectObject(QPDFObjectHandle::parse(
      "<< /Type /Page /MediaBox [0 0 99 99] /Resources << /ColorSpace << /C /DeviceRGB >> "
      "/Font << /F << /Subtype /Type3 >> >> /ExtGState << /G << /LW 2 >> >> >> >>"));
  page.replaceKey("/Contents", QPDFObjectHandle::newStream(pdf.get(), bytes));
  QPDFPageObjectHelper helper(page);
  try {
    retouch(helper, bytes.size() % 2 == 0 ? std::optional(2.4) : std::nullopt);
  } catch (const std::runtime_error& why) {
    throw Refusal(why.what());
  }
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

void fuzz_class_list(const std::string& text) {
  const ClassList list = parse_class_list(text);
  for (const ListedPupil& pupil : list.pupils) {
    if (pupil.name.empty()) std::abort();
  }
}

// Whatever passes for a puzzle must also be safe to solve and to grade.
void fuzz_puzzles(const std::string& text) {
  for (const auto& entry : parse_puzzle_file(text)) {
    static Workbench bench;
    const auto* read = std::get_if<PuzzleText>(&entry);
    if (read == nullptr) continue;
    bench.model.assign(read->puzzle);
    if (bench.search.run(bench.model, 20).solutions == Solutions::one) judge(read->puzzle, bench);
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
        {"class-list", as_text<fuzz_class_list>},
        {"markdown", as_text<fuzz_markdown>},
        {"puzzles", as_text<fuzz_puzzles>},
        {"exchange", as_text<fuzz_puzzles>},
        {"bitmaps", fuzz_bitmaps},
        {"drawing", fuzz_drawing},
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
