#include "app/input/spreadsheet/file_kind.hpp"

#include <algorithm>
#include <array>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

struct OtherKind {
  // The start of its bytes, or the name of a part.
  std::string_view sign;
  const char* name;
  const char* remedy;
};

constexpr const char* save_again = "open it in Excel or LibreOffice, and save it as .xlsx or .ods";
constexpr const char* copy_out = "copy the list into a spreadsheet, and save that as .xlsx or .ods";
constexpr const char* export_again = "export the list again, as .xlsx, .ods or CSV";
constexpr const char* unpack_first = "unpack it, and name the file in it that has the list";
constexpr const char* from_numbers = "in Numbers, choose File > Export To > Excel";

constexpr auto other_packages = std::to_array<OtherKind>({
    {"word/document.xml", "a Word document", copy_out},
    {"ppt/presentation.xml", "a PowerPoint presentation", copy_out},
    {"xl/workbook.bin", "a binary Excel workbook (.xlsb)", save_again},
    {"Index/Document.iwa", "a file of Apple's Numbers or Pages", from_numbers},
    {"Index.zip", "a file of Apple's Numbers or Pages", from_numbers},
});

constexpr auto binary_files = std::to_array<OtherKind>({
    {"%PDF", "a PDF", export_again},
    {"{\\rtf", "a word processor's document (RTF)", copy_out},
    {"\x89PNG", "a picture", export_again},
    {"\xFF\xD8\xFF", "a picture", export_again},
    {"\x1F\x8B", "a compressed file", unpack_first},
});

constexpr auto marked_up_files = std::to_array<OtherKind>({
    {"<?xml", "an XML file", save_again},
    {"<", "a web page (HTML), whatever its name says", save_again},
    {"mime-version:", "a web page (MHTML), whatever its name says", save_again},
    {"id;pwxl", "a SYLK spreadsheet", save_again},
    {"id;pcalc", "a SYLK spreadsheet", save_again},
    {"begin:vcard", "a file of contacts (vCard)", export_again},
    {"{", "a JSON file, or a link to an online spreadsheet", export_again},
    {"[{", "a JSON file", export_again},
    {"[\"", "a JSON file", export_again},
});

[[noreturn]] void refuse_kind(const OtherKind& kind) {
  throw Refusal(worded("it is {}", kind.name), kind.remedy);
}

// Old and encrypted Office files are a small file system, whose names are in UTF-16.
bool has_stream(std::string_view bytes, std::string_view name) {
  std::string wide;
  for (const char c : name) wide += {c, '\0'};
  return bytes.find(wide) != std::string_view::npos;
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

SpreadsheetKind kind_of_package(Package& package) {
  for (const OtherKind& kind : other_packages) {
    if (package.has(std::string(kind.sign))) refuse_kind(kind);
  }
  if (package.has("_rels/.rels")) return SpreadsheetKind::xlsx;
  if (package.has("META-INF/manifest.xml") &&
      package.bytes_of("META-INF/manifest.xml").find("encryption-data") != std::string::npos)
    refuse_password();
  if (!package.has("content.xml")) refuse_kind({"", "a zip archive", unpack_first});
  if (package.has("mimetype") &&
      package.bytes_of("mimetype").find("spreadsheet") == std::string::npos)
    refuse_kind({"", "a LibreOffice document that is not a spreadsheet", copy_out});
  return SpreadsheetKind::ods;
}

void require_plain_text(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    if (has_stream(bytes, "EncryptedPackage")) refuse_password();
    refuse_kind(has_stream(bytes, "WordDocument")
                    ? OtherKind{"", "a Word document", copy_out}
                    : OtherKind{"", "an old Excel workbook (.xls)", save_again});
  }
  for (const OtherKind& kind : binary_files) {
    if (bytes.starts_with(kind.sign)) refuse_kind(kind);
  }
  // Without white space, zeros and byte order marks, markup starts alike in every encoding.
  std::string start = lower_case(bytes.substr(0, 1000));
  std::erase_if(start, [](unsigned char c) {
    return c <= ' ' || c == 0xEF || c == 0xBB || c == 0xBF || c >= 0xFE;
  });
  for (const OtherKind& kind : marked_up_files) {
    if (start.starts_with(kind.sign)) refuse_kind(kind);
  }
}

}  // namespace bookgen
