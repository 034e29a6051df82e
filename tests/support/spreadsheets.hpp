#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace bookgen {

// The bytes of each part, by its name.
using ZipParts = std::map<std::string, std::string>;

std::string zipped(const ZipParts& parts);

// Each sheet's attributes, such as name="4B", and the XML inside it.
using SheetsXml = std::vector<std::pair<std::string, std::string>>;

// With the XML inside the tables of shared strings and of styles.
ZipParts xlsx_parts(const SheetsXml& sheets, const std::string& strings = {},
                    const std::string& styles = {});
// A sheet with table:style-name="hidden" is hidden.
ZipParts ods_parts(const SheetsXml& sheets);

}  // namespace bookgen
