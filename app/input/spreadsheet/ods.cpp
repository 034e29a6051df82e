// OpenDocument, as its part 3 has it in chapter 9. A cell holds the text that it shows.
#include <algorithm>
#include <memory>
#include <set>

#include "app/input/spreadsheet/workbook.hpp"

namespace bookgen {
namespace {

bool is_tag(pugi::xml_node node, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, node.name()) > 0;
}

// A sheet ends in empty rows and columns that are repeated to its edge.
int count_in(pugi::xml_node node, const char* attribute) {
  return std::clamp(node.attribute(attribute).as_int(1), 1, CellGrid::most_rows);
}

// Comments, drawings and the reading aids of Japanese are no part of the text.
void append_text(pugi::xml_node parent, std::string& text) {
  for (const pugi::xml_node node : parent.children()) {
    if (node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata) {
      text += node.value();
    } else if (is_tag(node, {"s", "tab", "line-break"})) {
      text += ' ';
    } else if (!is_tag(node, {"annotation", "note", "frame", "ruby-text"})) {
      append_text(node, text);
    }
  }
}

SheetCell ods_cell(pugi::xml_node cell) {
  std::string text;
  for (const pugi::xml_node paragraph : cell.children()) {
    if (is_tag(paragraph, {"p", "h", "list"})) append_text(paragraph, text += ' ');
  }
  // LibreOffice marks an error in a second value-type, of its own.
  for (const pugi::xml_attribute each : cell.attributes()) {
    if (each.name() == std::string_view("value-type") && each.value() == std::string_view("error"))
      return SheetCell::with_error(text);
  }
  if (!text.empty()) return SheetCell::showing(text);
  // Programs that only write spreadsheets may give the value alone.
  for (const char* name : {"string-value", "value", "boolean-value", "date-value", "time-value"}) {
    if (!cell.attribute(name).empty()) return SheetCell::showing(cell.attribute(name).value());
  }
  return cell.attribute("formula").empty() ? SheetCell() : SheetCell::without_result();
}

class OdsSheet {
 public:
  CellGrid read(pugi::xml_node table) && {
    read_lines(table, false);
    return std::move(grid_);
  }

 private:
  // Rows and columns may be in groups, which fold away.
  void read_lines(pugi::xml_node parent, bool is_folded) {
    for (const pugi::xml_node node : parent.children()) {
      const bool is_hidden =
          is_folded || !node.attribute("display").as_bool(true) ||
          std::string_view(node.attribute("visibility").as_string("visible")) != "visible";
      if (is_tag(node, {"table-row"})) {
        read_row(node, is_hidden);
      } else if (is_tag(node, {"table-column"})) {
        const int count = count_in(node, "number-columns-repeated");
        if (is_hidden) grid_.hide_columns(columns_, count);
        columns_ = std::min(columns_ + count, CellGrid::most_columns);
      } else if (is_tag(node, {"table-rows", "table-header-rows", "table-row-group",
                               "table-columns", "table-header-columns", "table-column-group"})) {
        read_lines(node, is_hidden);
      }
    }
  }

  void read_row(pugi::xml_node row, bool is_hidden) {
    const int rows = count_in(row, "number-rows-repeated");
    int column = 0;
    for (const pugi::xml_node cell : row.children()) {
      if (!is_tag(cell, {"table-cell", "covered-table-cell"})) continue;
      const int columns = count_in(cell, "number-columns-repeated");
      if (is_tag(cell, {"table-cell"}))
        grid_.fill({rows_, column, rows, columns}, ods_cell(cell), is_hidden);
      if (const int spanned = count_in(cell, "number-rows-spanned"); spanned > 1)
        grid_.merge({rows_, column, spanned, count_in(cell, "number-columns-spanned")});
      column = std::min(column + columns, CellGrid::most_columns);
    }
    rows_ = std::min(rows_ + rows, CellGrid::most_rows);
  }

  CellGrid grid_;
  int rows_ = 0;
  int columns_ = 0;
};

}  // namespace

std::vector<SheetTab> ods_sheets(Package& package) {
  const auto xml = std::make_shared<const pugi::xml_document>(package.xml_of("content.xml"));
  const pugi::xml_node root = xml->document_element();
  std::set<std::string_view> hidden_styles;
  for (const pugi::xml_node style : root.child("automatic-styles").children("style")) {
    if (!style.child("table-properties").attribute("display").as_bool(true))
      hidden_styles.insert(style.attribute("name").value());
  }
  std::vector<SheetTab> sheets;
  for (const pugi::xml_node table : root.child("body").child("spreadsheet").children("table")) {
    // The node lives only as long as its document.
    add_sheet(sheets, {SheetCell::showing(table.attribute("name").value()).text,
                       hidden_styles.contains(table.attribute("style-name").value()),
                       [xml, table] { return OdsSheet().read(table); }});
  }
  return sheets;
}

}  // namespace bookgen
