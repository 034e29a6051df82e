#include "app/input/source.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool is_utf8_beyond_ascii(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  int units = 0;
  u_strFromUTF8(nullptr, 0, &units, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND && units < std::ssize(bytes);
}

// A spec's `encoding` outlives the file that it was written for, and must not spoil one in UTF-8.
std::string encoding_of(std::string_view bytes, const std::string& stated) {
  UErrorCode status = U_ZERO_ERROR;
  const int size = static_cast<int>(bytes.size());
  if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status))
    return marked;
  return stated.empty() || is_utf8_beyond_ascii(bytes) ? "UTF-8" : stated;
}

std::string converted(std::string_view bytes, const std::string& encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding.c_str())
      .toUTF8String(text);
}

// The line around an offset, or as much of a long one as a message has room for.
std::string line_to_show(std::string_view text, std::size_t at) {
  constexpr std::size_t reach = 60;
  std::size_t start = std::max(text.substr(0, at).rfind('\n') + 1, at - std::min(at, reach));
  std::size_t end = std::min({text.find('\n', at), text.size(), at + reach});
  while (U8_IS_TRAIL(text[start])) ++start;
  while (end < text.size() && U8_IS_TRAIL(text[end])) ++end;
  std::string line(text.substr(start, end - start));
  for (std::size_t bad = find_control(line); bad != std::string::npos; bad = find_control(line))
    line.replace(bad, line[bad] == '\xC2' ? 2 : 1, "\uFFFD");
  return line;
}

std::string bytes_from(std::istream& stream, const std::string& name, std::size_t most_bytes) {
  std::string bytes;
  std::array<char, 65536> buffer{};
  while (stream.read(buffer.data(), buffer.size()).gcount() > 0) {
    bytes.append(buffer.data(), stream.gcount());
    if (bytes.size() > most_bytes)
      throw Refusal(worded("{} is over the limit of {} MB", name, most_bytes / megabyte));
  }
  if (stream.bad()) throw Refusal(worded("cannot read {}", name));
  return bytes;
}

SourcePtr source_from(std::string_view bytes, const std::string& name) {
  try {
    return std::make_shared<const Source>(Source{name, decode_text(bytes)});
  } catch (const Refusal& why) {
    throw Refusal(worded("cannot read {}: {}", name, why.message()), why.hint());
  }
}

}  // namespace

std::size_t find_control(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    // U+0080 to U+009F take two bytes.
    if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 127 ||
        (byte == 0xC2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0))
      return at;
  }
  return std::string_view::npos;
}

std::string decode_text(std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
      bytes.starts_with("%PDF") || bytes.starts_with("\x1F\x8B") || bytes.starts_with("{\\rtf")) {
    throw Refusal("it is an office document, a PDF or a compressed file, not plain text",
                  "save it as plain text, or from a spreadsheet as CSV");
  }
  const std::string from = encoding_of(bytes, encoding);
  std::string text = converted(bytes, from);
  const bool is_unchanged = text == bytes;
  // Files that were joined end to end carry a byte order mark each.
  boost::erase_all(text, "\uFEFF");
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  // ICU puts U+FFFD for bytes that it cannot read. UTF-16 that is read as UTF-8 is full of zeros.
  const std::size_t wrong =
      std::min(is_unchanged ? std::string::npos : text.find("\uFFFD"), text.find('\0'));
  if (wrong != std::string::npos) {
    throw WrongEncoding(
        worded("line {} is not {}: {}", line_at(text, wrong), from, line_to_show(text, wrong)),
        "save the file as UTF-8, which is a choice under Save As in most programs");
  }
  if (const std::size_t at = find_control(text); at != std::string::npos) {
    throw Refusal(
        worded("line {} has the control character U+{:04X}, so this is not plain text: {}",
               line_at(text, at),
               static_cast<unsigned char>(text[text[at] == '\xC2' ? at + 1 : at]),
               line_to_show(text, at)),
        "remove it, and save the file as plain text in UTF-8");
  }
  return text;
}

std::string encode_like(std::string text, std::string_view bytes) {
  const std::string encoding = encoding_of(bytes, {});
  const std::string old = converted(bytes, encoding);
  if (old.find("\r\n") < old.find('\n')) boost::replace_all(text, "\n", "\r\n");
  if (old.starts_with("\uFEFF")) text.insert(0, "\uFEFF");
  std::string encoded(text.size() * 4, '\0');
  encoded.resize(icu::UnicodeString::fromUTF8(text).extract(
      0, INT32_MAX, encoded.data(), static_cast<std::uint32_t>(encoded.size()), encoding.c_str()));
  return encoded;
}

std::string parse_encoding(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  // ICU knows the names of encodings whose tables it was built without.
  if (ucnv_countAliases(name.c_str(), &status) == 0 ||
      icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status)).getAlias() == nullptr)
    throw Refusal(worded("there is no encoding \"{}\"", name), usual_encodings);
  return name;
}

std::string read_bytes(const std::filesystem::path& path, std::size_t most_bytes) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw Refusal(worded("{} is a folder, not a file", path.string()));
  if (std::filesystem::is_regular_file(path, ignored) &&
      std::filesystem::file_size(path, ignored) > most_bytes) {
    throw Refusal(worded("{} is over the limit of {} MB", path.string(), most_bytes / megabyte));
  }
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw Refusal(
        worded("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
  return bytes_from(file, path.string(), most_bytes);
}

SourcePtr read_source(const std::filesystem::path& path, std::size_t most_bytes) {
  return source_from(read_bytes(path, most_bytes), path.string());
}

SourcePtr read_source(std::istream& stream, const std::string& name, std::size_t most_bytes) {
  return source_from(bytes_from(stream, name, most_bytes), name);
}

Place Place::of_line(const SourcePtr& source, int line) {
  return Place{source}.lines_below(line - 1);
}

Place Place::lines_below(int lines) const {
  std::size_t at = offset;
  for (; lines > 0 && at < source->text.size(); --lines)
    at = std::min(source->text.find('\n', at), source->text.size() - 1) + 1;
  return {source, at};
}

int Place::line() const {
  return source ? line_at(source->text, offset) : 0;
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString given =
      icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
  std::string result;
  return icu::Normalizer2::getNFCInstance(status)->normalize(given, status).toUTF8String(result);
}

}  // namespace bookgen
