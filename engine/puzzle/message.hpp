#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace bookgen {

// A dot leads into a mapping, as in page.height. sections.size is that of the section at fault, and
// a dot alone is the key at fault. An empty value takes the key out.
struct Setting {
  std::string key;
  std::string value = {};
};

// What would mend a problem.
struct Fix {
  enum class Action : std::uint8_t { change, unlock, replace_day, make_a_copy, choose_columns };
  std::vector<Setting> settings = {};
  Action action = Action::change;
};

// Words for the user. The command line prints the text. The studio looks the pattern up in
// templates/studio/words, and fills in the parts itself.
struct Message {
  enum class Sort : std::uint8_t { words, key, data };

  Message() = default;
  // A sentence without fields is a message as it stands.
  Message(const char* words) : Message(std::string(words)) {}
  Message(std::string words, Sort its_sort = Sort::words)
      : sort(its_sort), text(words), pattern(std::move(words)) {}

  bool empty() const { return text.empty(); }
  // The studio offers it as a button.
  Message with_fix(Fix fix) const;
  Message with_fix(std::string key, std::string value) const {
    return with_fix(Fix{{{std::move(key), std::move(value)}}});
  }

  Sort sort = Sort::words;
  std::string text;
  std::string pattern;
  // One for each field of the pattern.
  std::vector<Message> parts;
  std::vector<Fix> fixes;
};

// The studio names its control instead.
Message key_named(std::string_view key);
// One of the program's own words, such as a level, which the studio translates.
Message own_word(std::string_view word);
// The pattern has two fields, as in "{} or {}".
Message joined_by(const char* pattern, std::span<const Message> items);

namespace message_detail {

template <class Part>
const auto& shown(const Part& part) {
  if constexpr (std::is_same_v<Part, Message>) {
    return part.text;
  } else {
    return part;
  }
}

// A literal is the program's own wording. Any other text may be the user's.
template <class Part>
Message part_of(const Part& part) {
  if constexpr (std::is_same_v<Part, Message> || std::is_convertible_v<Part, const char*>) {
    return part;
  } else {
    return {"", Message::Sort::data};
  }
}

Message filled(fmt::string_view pattern, fmt::format_args values, std::span<const Message> parts);

}  // namespace message_detail

// As fmt::format, but the pattern and the parts stay known.
template <class... Parts>
Message worded(
    fmt::format_string<std::conditional_t<std::is_same_v<Parts, Message>, std::string, Parts>...>
        pattern,
    const Parts&... parts) {
  const std::vector<Message> all{message_detail::part_of(parts)...};
  return message_detail::filled(pattern, fmt::make_format_args(message_detail::shown(parts)...),
                                all);
}

}  // namespace bookgen
