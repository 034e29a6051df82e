#include "app/studio/class_list.hpp"

#include <algorithm>

#include "app/input/name_columns.hpp"
#include "app/input/table_file.hpp"
#include "app/spec/data_files.hpp"

namespace bookgen::studio {

Json class_list_choices(const Folder& folder, const Json& call) {
  const std::filesystem::path path =
      (folder.spec_file(call.at("name")).parent_path() / call.at("file").get<std::string>())
          .lexically_normal();
  Json reply{{"sheets", Json::array()},
             {"isText", false},
             {"columns", Json::array()},
             {"hasHeader", false}};
  try {
    folder.fence().require_inside(path);
    const std::string encoding = call.at("encoding");
    const TableFile file(read_bytes(path, largest_spreadsheet), path,
                         {call.at("sheet"), encoding.empty() ? "" : parse_encoding(encoding)});
    reply["sheets"] = file.sheets;
    reply["isText"] = file.sheets.empty();
    const std::vector<Row> rows = file.rows();
    if (rows.empty()) return reply;
    require_class_size(rows);
    const Row* header = find_header(rows, {}, list_words());
    // A title takes one cell.
    const auto wide = std::ranges::find_if(rows, [](const Row& row) { return row.filled() > 1; });
    reply["hasHeader"] = header != nullptr;
    reply["columns"] = (header != nullptr ? *header : wide != rows.end() ? *wide : rows[0]).fields;
  } catch (const SheetRefusal& why) {
    reply["sheets"] = why.sheets;
  } catch (const WrongEncoding&) {
    reply["isText"] = true;
  } catch (const Refusal&) {
    return reply;
  }
  return reply;
}

}  // namespace bookgen::studio
