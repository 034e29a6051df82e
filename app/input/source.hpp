#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {

// A file's text in UTF-8 with line feeds, however it was saved.
struct Source {
  std::filesystem::path path;
  std::string text;
};
using SourcePtr = std::shared_ptr<const Source>;

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;
inline constexpr std::size_t largest_spec = 2 * megabyte;
inline constexpr std::size_t largest_puzzle_file = 400 * megabyte;

// As its byte order mark says, or else as UTF-8. A stated encoding is for a file that is neither.
// Refuses what is not text.
std::string decode_text(std::string_view bytes, const std::string& encoding = {});

// The reverse, for a file that is written again: with its mark, its encoding and its line ends.
std::string encode_like(std::string text, std::string_view bytes);

// The bytes are not text in the encoding that they were read in.
class WrongEncoding : public Refusal {
 public:
  using Refusal::Refusal;
};
inline constexpr const char* usual_encodings =
    "windows-1252 is Western European, windows-1250 Central European, windows-1251 Cyrillic and "
    "windows-1254 Turkish; there are also macintosh, utf-16le, gbk, shift_jis and more";
// Refuses a name that ICU does not know.
std::string parse_encoding(const std::string& name);

// The offset of the first control character other than a line feed or a tab, or npos.
std::size_t find_control(std::string_view text);

// Refuses a file that cannot be read or is over the limit, and names it.
std::string read_bytes(const std::filesystem::path& path, std::size_t most_bytes);
// These also refuse what is not text.
SourcePtr read_source(const std::filesystem::path& path, std::size_t most_bytes);
SourcePtr read_source(std::istream& stream, const std::string& name, std::size_t most_bytes);

// A position in a source. Without a source it stands for the command line.
struct Place {
  SourcePtr source;
  std::size_t offset = 0;

  static Place of_line(const SourcePtr& source, int line);
  // The start of a line further down.
  Place lines_below(int lines) const;
  int line() const;
  // The folder that paths written here start from.
  std::filesystem::path folder() const {
    return source ? source->path.parent_path() : std::filesystem::path();
  }
};

// Accents as single characters, so that equal names compare equal.
std::string composed(std::string_view text);

}  // namespace bookgen
