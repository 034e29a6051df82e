#include "app/input/word_text.hpp"

#include <algorithm>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool heads_clues(const std::string& heading) {
  return is_listed(lower_case(heading),
                   "clue clues definition definitions meaning translation hinweis hinweise "
                   "pista pistas definición indice indices définition omschrijving aanwijzing");
}

bool heads_words(const std::string& heading) {
  return is_listed(lower_case(heading),
                   "word words wort wörter palabra palabras mot mots woord woorden");
}

// Without a bullet or a number such as "12." before it.
std::string_view without_marker(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "•", "●", "▪", "– "}) {
    if (line.starts_with(bullet)) return trimmed(line.substr(bullet.size()));
  }
  const std::size_t number_end = line.find_first_not_of("0123456789");
  const bool is_numbered =
      number_end > 0 && number_end < 4 && (line[number_end] == '.' || line[number_end] == ')');
  return is_numbered ? trimmed(line.substr(number_end + 1)) : line;
}

void add_words(TypedList& list, std::string_view text, int line) {
  for (const std::string_view word : words_between(text, ",;")) {
    std::string tidy = tidied(word);
    // A list may end as a sentence does.
    if (!tidy.empty() && tidy.find('.') == tidy.size() - 1) tidy.pop_back();
    if (!tidy.empty()) list.words.push_back({std::move(tidy), "", line});
  }
}

// "Pets: cat, dog, fish" is a list, where "cat: a small, furry pet" is a word with its clue.
bool is_run_of_words(std::string_view text) {
  const std::vector<std::string_view> parts = words_between(text, ",;");
  return parts.size() >= 3 && std::ranges::all_of(parts, [](std::string_view part) {
           return words_between(part, " ").size() <= 2;
         });
}

// Such as "Week 2".
bool is_numbered_heading(std::string_view line) {
  const std::vector<std::string_view> parts = words_between(line, " ");
  return parts.size() == 2 && parts[1].find_first_not_of("0123456789") == std::string_view::npos &&
         is_listed(lower_case(parts[0]),
                   "week list unit lesson term set group woche liste lektion semana lista unidad "
                   "semaine leçon unité lijst les");
}

// One entry is no puzzle, so its spaces must be all that parts the words.
void split_lone_entry(TypedList& list) {
  if (list.words.size() != 1 || !list.words[0].clue.empty()) return;
  const TypedWord whole = list.words[0];
  const std::vector<std::string_view> parts = words_between(whole.text, " ");
  if (parts.size() < 3) return;
  list.words.clear();
  for (const std::string_view part : parts)
    list.words.push_back({std::string(part), "", whole.line});
}

void add_line(std::vector<TypedList>& lists, std::string_view line, int number) {
  const auto start_list = [&](std::string_view title) {
    if (lists.back().words.empty() && lists.back().title.empty()) lists.pop_back();
    lists.push_back({tidied(title), number});
  };
  if (line.starts_with('#'))
    return start_list(line.substr(std::min(line.size(), line.find_first_not_of('#'))));
  if (line.ends_with(':')) return start_list(line.substr(0, line.size() - 1));
  if (is_numbered_heading(line)) return start_list(line);
  line = without_marker(line);
  for (const std::string_view sign : {"\t", "=", ":", " - ", " – ", " — "}) {
    const std::size_t at = line.find(sign);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = line.substr(at + sign.size());
    if (sign == ":" && is_run_of_words(rest)) {
      start_list(line.substr(0, at));
      return add_words(lists.back(), rest, number);
    }
    return lists.back().words.push_back({tidied(line.substr(0, at)), tidied(rest), number});
  }
  add_words(lists.back(), line, number);
}

// A sheet may have a heading and a note above its table, with an empty row under them.
std::span<const Row> without_rows_above(std::span<const Row> rows) {
  const auto first = std::ranges::find_if(rows, [](const Row& row) { return row.filled() > 1; });
  const bool stands_apart =
      first != rows.begin() && first != rows.end() &&
      (first->line > first[-1].line + 1 || std::ranges::any_of(first->fields, heads_clues));
  return stands_apart ? std::span(first, rows.end()) : rows;
}

void require_words(const std::vector<TypedList>& lists) {
  for (const TypedList& list : lists) {
    if (list.words.empty() && !list.title.empty())
      throw LineRefusal(list.line, worded(R"(there are no words under the title "{}")", list.title),
                        "give each title its words below it, or remove it");
  }
}

}  // namespace

std::vector<TypedList> lists_in_text(std::string_view text) {
  // Cells that were copied from a spreadsheet come with tabs between them.
  const std::string_view first = trimmed(text).substr(0, trimmed(text).find('\n'));
  const std::vector<std::string_view> cells = split(first, '\t');
  if (cells.size() > 2 || (cells.size() == 2 && heads_clues(tidied(cells[1]))))
    return lists_in_table(split_rows(text));
  std::vector<TypedList> lists(1);
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const bool is_rule = trimmed(line).find_first_not_of("-=_*` ") == std::string_view::npos;
    if (!is_rule) add_line(lists, trimmed(line), number);
  }
  require_words(lists);
  std::ranges::for_each(lists, split_lone_entry);
  return lists;
}

std::vector<TypedList> lists_in_table(const std::vector<Row>& all) {
  std::size_t columns = 0;
  for (const Row& row : all) columns = std::max(columns, row.fields.size());
  const std::span<const Row> rows = without_rows_above(all);
  std::vector<TypedList> lists;
  for (std::size_t column = 0; column < columns; ++column) {
    const bool has_clues_first = heads_clues(rows[0].at(column));
    const bool has_clues = has_clues_first || heads_clues(rows[0].at(column + 1));
    const std::size_t own = has_clues_first ? column + 1 : column;
    const std::optional<std::size_t> clues =
        has_clues ? std::optional(has_clues_first ? column : column + 1) : std::nullopt;
    const std::string& heading = rows[0].to_print(own);
    TypedList list{heads_words(heading) ? "" : heading, rows[0].line};
    for (const Row& row : rows.subspan(1)) {
      const std::string& clue = row.to_print(clues);
      if (!row.at(own).empty() && !row.continued.contains(own)) {
        list.words.push_back({row.to_print(own), clue, row.line});
      } else if (!clue.empty()) {
        throw LineRefusal(row.line, worded(R"(the clue "{}" has no word)", clue),
                          "put its word in the column beside it");
      }
    }
    // A column of numbers only counts the rows.
    const auto is_number = [](const TypedWord& word) {
      return word.text.find_first_not_of("0123456789.") == std::string::npos;
    };
    const bool has_words = !std::ranges::all_of(list.words, is_number);
    if (has_words && heading.empty())
      throw LineRefusal(rows[0].line,
                        worded("column {} has words, but no title in this row", own + 1),
                        "put the titles in the first row, one above each list");
    if (has_words || (list.words.empty() && !list.title.empty())) lists.push_back(std::move(list));
    column += has_clues ? 1 : 0;
  }
  require_words(lists);
  return lists;
}

}  // namespace bookgen
