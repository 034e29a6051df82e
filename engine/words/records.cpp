#include <algorithm>
#include <set>

#include "engine/text/json_line.hpp"
#include "engine/text/json_value.hpp"
#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"
#include "engine/words/kind.hpp"
#include "engine/words/spelling.hpp"

namespace bookgen::words {
namespace {

// A record from elsewhere may be larger than any that is generated.
constexpr int most_side_read = 64;
constexpr std::size_t most_words_read = 400;

std::string printable_text(const JsonValue& json, std::string_view what) {
  constexpr std::size_t most_bytes = 1000;
  std::string text = json.text(what);
  const auto is_control = [](char byte) { return byte >= 0 && byte < ' '; };
  if (text.size() > most_bytes || std::ranges::any_of(text, is_control))
    throw Refusal(worded("{} must be one short line of text", what));
  return text;
}

void read_letters(const JsonValue& json, WordSearch& puzzle) {
  const std::vector<JsonValue> rows = json.list("\"letters\"");
  const std::size_t cols = rows.empty() ? 0 : rows[0].list("each row of \"letters\"").size();
  if (std::min(rows.size(), cols) < 2 || std::max(rows.size(), cols) > most_side_read)
    throw Refusal(worded("\"letters\" must have 2 to {} rows and columns", most_side_read));
  puzzle.size = {static_cast<int>(cols), static_cast<int>(rows.size())};
  LetterTable table;
  for (const JsonValue& row : rows) {
    for (const JsonValue& cell : row.list("each row of \"letters\"", puzzle.size.cols)) {
      const std::string letter = printable_text(cell, "each of \"letters\"");
      if (letter == " " || (letter.size() > 1 && letters_of(letter).size() > 1))
        throw Refusal(worded(R"("{}" is not one letter)", letter),
                      R"(a cell holds one letter, or "" outside the shape)");
      puzzle.cells.push_back(letter.empty() ? 0 : table.add(letter));
      if (table.size() > puzzle.letters.size()) puzzle.letters.push_back(letter);
    }
  }
}

std::vector<std::string> read_texts(const JsonValue& json, const std::string& what,
                                    std::optional<int> count = {}) {
  std::vector<std::string> texts;
  const std::string each = "each of " + what;
  for (const JsonValue& item : json.list(what, count)) {
    if (trimmed(texts.emplace_back(printable_text(item, each))).empty())
      throw Refusal(worded("{} must be one short line of text", each));
  }
  return texts;
}

// A reader must be asked for the word that is hidden, however a language spells it in the grid.
void require_true_list(const WordSearch& puzzle) {
  const auto bare = [](const std::string& text) {
    return spelt(text, {.language = "en", .drops_accents = true});
  };
  for (std::size_t i = 0; i < puzzle.words.size() && !puzzle.lists_clues; ++i) {
    if (bare(puzzle.list[i]) != bare(puzzle.words[i]))
      throw Refusal(
          worded(R"("list" has "{}" where "words" has "{}")", puzzle.list[i], puzzle.words[i]),
          R"(correct it, or call the key "clues")");
  }
}

void write_texts(JsonLine& line, std::string_view key, const std::vector<std::string>& texts) {
  line.key(key).raw("[");
  for (const std::string& text : texts) line.string(text);
  line.close(']');
}

}  // namespace

Puzzle WordSearchKind::read(const JsonValue& record) const {
  WordSearch puzzle;
  read_letters(record["letters"], puzzle);
  puzzle.words = read_texts(record["words"], "\"words\"");
  if (puzzle.words.empty() || puzzle.words.size() > most_words_read)
    throw Refusal(worded("a word search has 1 to {} \"words\"", most_words_read));
  std::set<std::string_view> seen;
  for (const std::string& word : puzzle.words) {
    if (letters_of(word).size() < 2)
      throw Refusal(worded(R"("{}" is too short to hide)", word),
                    "a word needs at least two letters");
    if (!seen.insert(word).second) throw Refusal(worded(R"("words" has "{}" twice)", word));
  }
  const int count = static_cast<int>(puzzle.words.size());
  puzzle.lists_clues = record.has("clues");
  puzzle.list = puzzle.lists_clues   ? read_texts(record["clues"], "\"clues\"", count)
                : record.has("list") ? read_texts(record["list"], "\"list\"", count)
                                     : puzzle.words;
  require_true_list(puzzle);
  if (record.has("theme")) puzzle.theme = printable_text(record["theme"], "\"theme\"");
  if (record.has("secret")) puzzle.secret = printable_text(record["secret"], "\"secret\"");
  return {*this, std::move(puzzle)};
}

Answer WordSearchKind::read_answer(const Puzzle& puzzle, const JsonValue& solution) const {
  const auto& search = puzzle.as<WordSearch>();
  Answer answer;
  for (const JsonValue& place :
       solution.list("\"solution\"", static_cast<int>(search.words.size()))) {
    for (const JsonValue& number : place.list("each word's place in \"solution\"", 4)) {
      const bool is_row = answer.size() % 2 == 0;
      answer.push_back(static_cast<std::uint8_t>(
          is_row ? number.number("a cell's row", 0, search.size.rows - 1)
                 : number.number("a cell's column", 0, search.size.cols - 1)));
    }
  }
  return answer;
}

void WordSearchKind::write(const Puzzle& puzzle, JsonLine& line) const {
  const auto& search = puzzle.as<WordSearch>();
  line.key("rows").number(search.size.rows).key("cols").number(search.size.cols);
  if (!search.theme.empty()) line.key("theme").string(search.theme);
  line.key("letters").raw("[");
  for (int row = 0; row < search.size.rows; ++row) {
    line.raw("[");
    for (int col = 0; col < search.size.cols; ++col) line.string(search.letter_at({row, col}));
    line.close(']');
  }
  line.close(']');
  write_texts(line, "words", search.words);
  if (search.lists_clues || search.list != search.words)
    write_texts(line, search.lists_clues ? "clues" : "list", search.list);
  if (!search.secret.empty()) line.key("secret").string(search.secret);
}

void WordSearchKind::write_answer(const Puzzle& /*puzzle*/, const Answer& answer,
                                  JsonLine& line) const {
  line.raw("[");
  for (std::size_t i = 0; i < answer.size(); i += 4)
    line.raw("[")
        .number(answer[i])
        .number(answer[i + 1])
        .number(answer[i + 2])
        .number(answer[i + 3])
        .close(']');
  line.close(']');
}

}  // namespace bookgen::words
