#include "engine/puzzle/message.hpp"

#include <algorithm>

namespace bookgen {

Message Message::with_fix(Fix fix) const {
  Message mended = *this;
  mended.fixes.push_back(std::move(fix));
  return mended;
}

Message key_named(std::string_view key) {
  return {std::string(key), Message::Sort::key};
}

Message own_word(std::string_view word) {
  return std::string(word);
}

Message joined_by(const char* pattern, std::span<const Message> items) {
  if (items.size() < 2) return items.empty() ? Message() : items[0];
  const std::size_t half = items.size() / 2;
  return worded(fmt::runtime(pattern), joined_by(pattern, items.first(half)),
                joined_by(pattern, items.subspan(half)));
}

Message message_detail::filled(fmt::string_view pattern, fmt::format_args values,
                               std::span<const Message> parts) {
  Message message(std::string(pattern.data(), pattern.size()));
  message.text = fmt::vformat(pattern, values);
  const std::string& words = message.pattern;
  for (std::size_t open = words.find('{'); open != std::string::npos;
       open = words.find('{', open + 2)) {
    if (words[open + 1] == '{') continue;
    const std::string field = words.substr(open + 1, words.find('}', open) - open - 1);
    const std::size_t colon = std::min(field.find(':'), field.size());
    const std::size_t index = colon > 0 ? std::stoul(field) : message.parts.size();
    Message& part = message.parts.emplace_back(parts[index]);
    if (part.sort == Message::Sort::data)
      part.text = fmt::vformat(fmt::format("{{{}{}}}", index, field.substr(colon)), values);
    message.fixes.insert(message.fixes.end(), part.fixes.begin(), part.fixes.end());
  }
  return message;
}

}  // namespace bookgen
