// Office Open XML, as ECMA-376 part 1 has it in chapter 18.
#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include <unicode/unistr.h>

#include "app/input/spreadsheet/cell_format.hpp"
#include "app/input/spreadsheet/workbook.hpp"

namespace bookgen {
namespace {

struct Relation {
  // The last word of its address, in which the strict and the usual form of the standard agree.
  std::string type;
  std::string part;
};

// By their ids. The package's own are those of the part "".
std::map<std::string, Relation> relations_of(Package& package, const std::filesystem::path& part) {
  const pugi::xml_document xml =
      package.xml_of((part.parent_path() / "_rels" / part.filename()).string() + ".rels");
  std::map<std::string, Relation> relations;
  for (const pugi::xml_node each : xml.document_element().children("Relationship")) {
    const std::string type = each.attribute("Type").value();
    const std::filesystem::path target = part.parent_path() / each.attribute("Target").value();
    relations[each.attribute("Id").value()] = {type.substr(type.rfind('/') + 1),
                                               target.lexically_normal().relative_path().string()};
  }
  return relations;
}

std::string part_of_type(const std::map<std::string, Relation>& relations, std::string_view type) {
  const auto found =
      std::ranges::find_if(relations, [&](const auto& each) { return each.second.type == type; });
  return found == relations.end() ? "" : found->second.part;
}

// What XML cannot hold is written as _x000D_, in units of UTF-16.
std::string unescaped(std::string_view text) {
  constexpr std::size_t length = 7;
  icu::UnicodeString whole;
  std::size_t done = 0;
  for (std::size_t at = text.find("_x"); at != std::string_view::npos && at + length <= text.size();
       at = text.find("_x", std::max(at + 1, done))) {
    unsigned unit = 0;
    const char* end = &text[at + length - 1];
    if (std::from_chars(&text[at + 2], end, unit, 16).ptr != end || *end != '_') continue;
    whole += icu::UnicodeString::fromUTF8(text.substr(done, at - done));
    whole += static_cast<char16_t>(unit);
    done = at + length;
  }
  std::string result;
  return (whole + icu::UnicodeString::fromUTF8(text.substr(done))).toUTF8String(result);
}

// Runs in several styles are joined. Phonetic runs, <rPh>, are a reading aid and no part of it.
std::string rich_text(pugi::xml_node item) {
  std::string text = item.child("t").text().get();
  for (const pugi::xml_node run : item.children("r")) text += run.child("t").text().get();
  return unescaped(text);
}

// The code of each style's format.
std::vector<std::string> format_codes(const pugi::xml_document& styles) {
  constexpr std::size_t longest_code = 255;
  // The other built-in formats show text as it is, and numbers in ways that we do not follow.
  constexpr const char* unknown = "?";
  std::map<int, std::string> codes{{0, "General"}, {1, "0"}, {2, "0.00"}, {49, "@"}};
  const pugi::xml_node root = styles.document_element();
  for (const pugi::xml_node format : root.child("numFmts").children("numFmt")) {
    const std::string code = format.attribute("formatCode").value();
    codes[format.attribute("numFmtId").as_int()] = code.size() > longest_code ? unknown : code;
  }
  // Excel has at most 65,490 styles.
  constexpr std::size_t most_styles = 65'536;
  std::vector<std::string> by_style;
  for (const pugi::xml_node style : root.child("cellXfs").children("xf")) {
    const auto code = codes.find(style.attribute("numFmtId").as_int());
    if (by_style.size() < most_styles)
      by_style.push_back(code == codes.end() ? unknown : code->second);
  }
  return by_style;
}

// From a reference such as AB12.
CellRange cell_at(std::string_view reference) {
  int column = 0;
  std::size_t at = 0;
  for (; at < std::min<std::size_t>(reference.size(), 3) && reference[at] >= 'A' &&
         reference[at] <= 'Z';
       ++at)
    column = column * 26 + reference[at] - 'A' + 1;
  int row = 0;
  std::from_chars(reference.data() + at, reference.data() + reference.size(), row);
  if (column == 0 || row < 1 || row > CellGrid::most_rows)
    refuse_damaged("a cell lies outside its sheet");
  return {row - 1, column - 1};
}

bool is_hidden_line(pugi::xml_node row_or_column, const char* size) {
  return row_or_column.attribute("hidden").as_bool() ||
         row_or_column.attribute(size).as_double(1) == 0;
}

// What the sheets of a workbook share.
class XlsxReader {
 public:
  XlsxReader(Package& package, const std::map<std::string, Relation>& relations)
      : package_(package) {
    if (const std::string part = part_of_type(relations, "sharedStrings"); package.has(part)) {
      const pugi::xml_document xml = package.xml_of(part);
      for (const pugi::xml_node item : xml.document_element().children("si"))
        strings_.push_back(tidied(rich_text(item)));
    }
    if (const std::string part = part_of_type(relations, "styles"); package.has(part))
      codes_ = format_codes(package.xml_of(part));
  }

  CellGrid read(const std::string& part) const {
    const pugi::xml_document xml = package_.xml_of(part);
    const pugi::xml_node sheet = xml.document_element();
    CellGrid grid;
    int number = 0;
    for (const pugi::xml_node row : sheet.child("sheetData").children("row")) {
      // A row or a cell that does not say where it is follows the one before.
      number = std::clamp(row.attribute("r").as_int(number + 1), 0, CellGrid::most_rows + 1);
      const bool is_hidden = is_hidden_line(row, "ht");
      int column = -1;
      for (const pugi::xml_node cell : row.children("c")) {
        const std::string_view reference = cell.attribute("r").value();
        column = reference.empty() ? column + 1 : cell_at(reference).column;
        grid.fill({number - 1, column}, shown(cell), is_hidden);
      }
    }
    for (const pugi::xml_node columns : sheet.child("cols").children("col")) {
      const auto bound = [&](const char* name) {
        return std::clamp(columns.attribute(name).as_int(), 1, CellGrid::most_columns);
      };
      if (is_hidden_line(columns, "width"))
        grid.hide_columns(bound("min") - 1, bound("max") - bound("min") + 1);
    }
    for (const pugi::xml_node merged : sheet.child("mergeCells").children("mergeCell")) {
      const std::string_view corners = merged.attribute("ref").value();
      const CellRange first = cell_at(corners);
      const CellRange last = cell_at(corners.substr(corners.find(':') + 1));
      grid.merge(
          {first.row, first.column, last.row - first.row + 1, last.column - first.column + 1});
    }
    return grid;
  }

 private:
  SheetCell shown(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = cell.child("v").text();
    const std::size_t style = cell.attribute("s").as_uint();
    const std::string code = style < codes_.size() ? codes_[style] : "General";
    const auto in_format = [](const std::optional<std::string>& text, std::string_view raw) {
      return text ? SheetCell::showing(*text)
                  : SheetCell{SheetCell::showing(raw).text,
                              "is a date, or has a format that bookgen cannot show"};
    };
    const auto as_text = [&](const std::string& text) {
      return text.empty() ? SheetCell() : in_format(text_in_format(text, code), text);
    };
    if (!cell.child("is").empty()) return as_text(rich_text(cell.child("is")));
    if (type == "str" && !cell.child("v").empty()) return as_text(unescaped(value.get()));
    if (value.empty()) return cell.child("f").empty() ? SheetCell() : SheetCell::without_result();
    if (type == "e") return SheetCell::with_error(value.get());
    if (type == "b") return {value.as_bool() ? "TRUE" : "FALSE"};
    if (type == "s" && value.as_uint() >= strings_.size())
      refuse_damaged("a cell's text is missing");
    if (type == "s") return as_text(strings_[value.as_uint()]);
    const bool is_number = type.empty() || type == "n";
    return in_format(is_number ? number_in_format(value.as_double(), code) : std::nullopt,
                     value.get());
  }

  Package& package_;
  std::vector<std::string> strings_;
  std::vector<std::string> codes_;
};

}  // namespace

std::vector<SheetTab> xlsx_sheets(Package& package) {
  const std::string main = part_of_type(relations_of(package, ""), "officeDocument");
  const std::map<std::string, Relation> relations = relations_of(package, main);
  const auto reader = std::make_shared<const XlsxReader>(package, relations);
  const pugi::xml_document xml = package.xml_of(main);
  std::vector<SheetTab> sheets;
  for (const pugi::xml_node sheet : xml.child("workbook").child("sheets").children("sheet")) {
    const auto relation = relations.find(sheet.attribute("id").value());
    if (relation == relations.end() || !package.has(relation->second.part))
      refuse_damaged("a sheet is missing");
    add_sheet(sheets, {SheetCell::showing(unescaped(sheet.attribute("name").value())).text,
                       std::string_view(sheet.attribute("state").as_string("visible")) != "visible",
                       [reader, part = relation->second.part] { return reader->read(part); }});
  }
  return sheets;
}

}  // namespace bookgen
