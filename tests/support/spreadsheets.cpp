#include "tests/support/spreadsheets.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <zip.h>

namespace bookgen {

std::string zipped(const ZipParts& parts) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  zip_source_keep(memory.get());
  for (const auto& [name, bytes] : parts) {
    const zip_int64_t index = zip_file_add(
        archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
  }
  zip_stat_t written;
  if (zip_close(archive) != 0 || zip_source_stat(memory.get(), &written) != 0 ||
      zip_source_open(memory.get()) != 0)
    throw std::runtime_error("cannot pack a zip archive");
  std::string bytes(written.size, '\0');
  zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  return bytes;
}

ZipParts xlsx_parts(const SheetsXml& sheets, const std::string& strings,
                    const std::string& styles) {
  const auto relation = [](const std::string& type, const std::string& target) {
    return fmt::format(
        R"(<Relationship Id="{1}" Target="{1}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{0}"/>)",
        type, target);
  };
  ZipParts parts{{"_rels/.rels", "<Relationships>" + relation("officeDocument", "xl/workbook.xml") +
                                     "</Relationships>"},
                 {"xl/strings.xml", "<sst>" + strings + "</sst>"},
                 {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
  std::string relations =
      relation("sharedStrings", "strings.xml") + relation("styles", "/xl/styles.xml");
  std::string tabs;
  for (const auto& [attributes, xml] : sheets) {
    const std::string target = fmt::format("worksheets/{}.xml", parts.size());
    parts["xl/" + target] = "<worksheet>" + xml + "</worksheet>";
    relations += relation("worksheet", target);
    tabs += fmt::format(R"(<sheet {} r:id="{}"/>)", attributes, target);
  }
  parts["xl/workbook.xml"] = "<workbook><sheets>" + tabs + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
  return parts;
}

ZipParts ods_parts(const SheetsXml& sheets) {
  std::string content =
      R"(<office:document-content><office:automatic-styles><style:style style:name="hidden">)"
      R"(<style:table-properties table:display="false"/></style:style></office:automatic-styles>)"
      "<office:body><office:spreadsheet>";
  for (const auto& [attributes, xml] : sheets)
    content += fmt::format("<table:table {}>{}</table:table>", attributes, xml);
  return {
      {"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
      {"content.xml", content + "</office:spreadsheet></office:body></office:document-content>"}};
}

}  // namespace bookgen
