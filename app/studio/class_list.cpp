#include "app/studio/class_list.hpp"

#include <algorithm>

#include "app/input/class_list.hpp"
#include "app/input/names.hpp"
#include "app/spec/data_files.hpp"

namespace bookgen::studio {
namespace {

constexpr std::size_t lines_in_a_sample = 8;

// The likelier come first.
constexpr std::array offered_encodings{
    "windows-1252", "macintosh",    "windows-1250", "windows-1257", "windows-1254",
    "windows-1251", "windows-1253", "windows-1255", "windows-1256", "gbk",
    "big5",         "shift_jis",    "windows-949",  "utf-16le"};

// Those of a choice that cannot be read are none.
std::vector<std::string> lines_under(std::string_view bytes, const TableChoice& choice) {
  std::vector<std::string> lines;
  Diagnostics().attempt({}, [&] {
    for (const Row& row : TableFile(bytes, {}, choice).rows())
      lines.push_back(joined(row.fields, " "));
  });
  // Only the lines with accents tell one encoding from another.
  const auto is_plain = [](const std::string& line) {
    return std::ranges::all_of(line, [](unsigned char c) { return c < 0x80; });
  };
  if (!choice.encoding.empty() && !std::ranges::all_of(lines, is_plain))
    std::erase_if(lines, is_plain);
  lines.resize(std::min(lines.size(), lines_in_a_sample));
  return lines;
}

Json sheet_choices(std::string_view bytes, const std::vector<std::string>& sheets) {
  // Each sample opens the file again.
  constexpr std::size_t most_sampled = 40;
  Json sources = Json::array();
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const std::vector<std::string> lines =
        i < most_sampled ? lines_under(bytes, {sheets[i]}) : std::vector<std::string>();
    if (!lines.empty() || i >= most_sampled)
      sources.push_back({{"sheet", sheets[i]}, {"lines", lines}});
  }
  return sources;
}

Json encoding_choices(std::string_view bytes) {
  Json sources = Json::array();
  std::set<std::vector<std::string>> seen{{}};
  for (const char* encoding : offered_encodings) {
    const std::vector<std::string> lines = lines_under(bytes, {"", parse_encoding(encoding)});
    if (seen.insert(lines).second) sources.push_back({{"encoding", encoding}, {"lines", lines}});
  }
  return sources;
}

Json readings_of(const TableFile& file) {
  constexpr std::size_t most_columns = 40;
  const std::vector<Row> rows = file.rows();
  if (rows.empty()) throw Refusal("the class list has no names of pupils", "put one on each line");
  require_class_size(rows);
  const Row* header = find_header(rows, {}, list_words());
  Json reply{{"sources", Json::array()},       {"rows", Json::array()},
             {"hasHeader", header != nullptr}, {"pupils", nullptr},
             {"leftOut", Json::array()},       {"hiddenRows", file.hidden_rows}};
  for (const Row& row :
       std::span(header != nullptr ? header : rows.data(), rows.data() + rows.size()))
    reply["rows"].push_back(std::vector(
        row.fields.begin(), row.fields.begin() + std::min(row.fields.size(), most_columns)));
  // The teacher settles any doubt from the rows.
  Diagnostics().attempt({}, [&] {
    const ClassList list = parse_class_list(rows, {}, list_words());
    for (const ListedPupil& pupil : list.pupils)
      reply["pupils"].push_back({{"name", pupil.name}, {"group", pupil.group}});
    reply["leftOut"] = list.left_out;
  });
  return reply;
}

}  // namespace

Json class_list_readings(std::string_view bytes, const TableChoice& choice) {
  try {
    return readings_of(TableFile(
        bytes, {}, {choice.sheet, choice.encoding.empty() ? "" : parse_encoding(choice.encoding)}));
  } catch (const SheetRefusal& why) {
    return {{"sources", sheet_choices(bytes, why.sheets)}};
  } catch (const WrongEncoding&) {
    const Json sources = encoding_choices(bytes);
    if (sources.empty()) throw;
    return {{"sources", sources}};
  }
}

}  // namespace bookgen::studio
