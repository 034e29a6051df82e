#include "engine/digits/notations/lz_string.hpp"

#include <bit>
#include <vector>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

[[noreturn]] void refuse_packed_link() {
  throw Refusal("this f-puzzles link is damaged or cut short", "copy the whole link again");
}

// Each character gives six bits, highest first. A number takes its lowest bit first.
class Base64Bits {
 public:
  explicit Base64Bits(std::string_view text) : text_(text) {}

  std::size_t take(std::size_t count) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t number = 0;
    for (std::size_t i = 0; i < count; ++i, ++taken_) {
      const char sign = taken_ / 6 < text_.size() ? text_[taken_ / 6] : '=';
      // The form for addresses has a dash in place of the slash.
      const std::size_t six = alphabet.find(sign == '-' ? '/' : sign);
      if (six == std::string_view::npos) refuse_packed_link();
      number |= (six >> (5 - taken_ % 6) & 1U) << i;
    }
    return number;
  }

 private:
  std::string_view text_;
  std::size_t taken_ = 0;
};

// This is LZW, whose dictionary starts empty. The first three codes announce a new character of 8
// bits, one of 16, and the end. Every phrase of the dictionary is a stretch of the text so far.
std::u16string unpack_lz(std::string_view packed) {
  struct Phrase {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  constexpr std::size_t end_code = 2;
  std::vector<Phrase> dictionary(end_code + 1);
  Base64Bits bits(packed);
  std::u16string text;
  for (Phrase last;;) {
    const std::size_t code = bits.take(std::bit_width(dictionary.size()));
    if (code == end_code) return text;
    const std::size_t start = text.size();
    // It ends with the first character of this step, and this step may already use it.
    const Phrase longer{last.start, last.length + 1};
    if (code < end_code) {
      text += static_cast<char16_t>(bits.take(code == 0 ? 8 : 16));
      dictionary.push_back({start, 1});
    }
    if (start > 0) dictionary.push_back(longer);
    if (code >= dictionary.size()) refuse_packed_link();
    for (std::size_t i = 0; i < dictionary[code].length; ++i)
      text += text[dictionary[code].start + i];
    if (text.size() > most_characters_in_a_link)
      throw Refusal(worded("this link unpacks to over {} characters", most_characters_in_a_link),
                    "no puzzle is so large; copy the link again");
    last = {start, text.size() - start};
  }
}

}  // namespace

std::string unpack_lz_json(std::string_view packed) {
  std::string json;
  for (const char16_t unit : unpack_lz(packed)) {
    if (unit < 128) {
      json += static_cast<char>(unit);
    } else {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    }
  }
  if (!json.starts_with('{')) refuse_packed_link();
  return json;
}

}  // namespace bookgen
