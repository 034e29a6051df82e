#include "app/input/name_columns.hpp"

#include <functional>
#include <regex>

#include <fmt/format.h>

#include "app/input/names.hpp"

namespace bookgen {
namespace {

std::string columns_of(const Row& row) {
  std::vector<std::string> columns;
  for (Column i = 0; i < row.fields.size(); ++i) {
    if (!row.fields[i].empty()) columns.push_back(fmt::format("{} \"{}\"", i + 1, row.fields[i]));
  }
  return joined(columns, ", ");
}

bool is_column_number(const std::string& text) {
  return !text.empty() && text.size() <= 3 &&
         text.find_first_not_of("0123456789") == std::string::npos;
}

std::optional<Column> column_headed(const Row& row, const std::string& heading) {
  if (folded(heading).empty() || is_column_number(heading)) return std::nullopt;
  auto found = std::ranges::find(row.fields, heading);
  if (found == row.fields.end()) found = std::ranges::find(row.fields, folded(heading), folded);
  if (found == row.fields.end()) return std::nullopt;
  return found - row.fields.begin();
}

// A header needs a name's heading. Zak alone may be a pupil, and a repeated "student" is a role.
int known_headings(const Row& row, std::span<const Row> rows, const ListWords& words) {
  int known = 0;
  bool has_name = false;
  for (Column i = 0; i < row.fields.size(); ++i) {
    const auto repeats = [&](const Row& other) {
      return other.at(i) == row.at(i) && other.fields != row.fields;
    };
    if (words.is(Term::pupil, row.at(i)) && std::ranges::any_of(rows, repeats)) continue;
    known += words.heading_of(row.at(i)) != Heading::unknown ? 1 : 0;
    has_name |= is_of_a_name(words.heading_of(row.at(i)));
  }
  const auto is_name = [&](const std::string& text) { return words.is(Term::also_a_name, text); };
  return has_name && (known > 1 || std::ranges::none_of(row.fields, is_name)) ? known : 0;
}

// Such as nbirch, N.Birch, Birch7 or BirchNor.
bool is_login(const std::string& text) {
  static const std::regex login(R"(^[a-z]|[a-z][A-Z]|[._].|\d)");
  return !has_space(text) && std::regex_search(text, login);
}

std::optional<Column> only_column(const ListColumns& list, Heading heading) {
  std::optional<Column> found;
  for (Column i = 0; i < list.headings.size(); ++i) {
    if (list.headings[i] != heading || !list.mostly(i, std::not_fn(is_code))) continue;
    if (found) throw ColumnRefusal(*list.header, "two headings mean the same", {*found});
    found = i;
  }
  return found;
}

// The name is a first name and a family name, or one column. "Name" stands for what is missing.
std::vector<NamePart> name_by_headings(const ListColumns& list, const ListWords& words) {
  using enum Heading;
  const auto column = [&](Heading heading) { return only_column(list, heading); };
  const auto doubt = [&](Column doubted, const char* what, const std::vector<Column>& example) {
    throw ColumnRefusal(*list.header, worded("column {} may {}", doubted + 1, what), example);
  };
  std::optional<Column> first = column(first_name) ? column(first_name) : column(preferred_name);
  std::optional<Column> last = column(last_name) ? column(last_name) : column(preferred_last_name);
  const std::optional<Column> whole = column(whole_name);
  const bool has_both = first && last;
  // Beside another part, it may be the whole name or another person's. Bob is no part of Robert.
  if (whole && (first || last) && (list.mostly(*whole, has_space) || first != column(first_name)))
    doubt(*whole, "hold the whole name", {*whole});
  if (whole && !has_both) (first ? last : first) = whole;
  if (!first) throw ColumnRefusal(*list.header, "no known heading gives the first name");
  if (!has_both && list.header->filled() > 1 && list.mostly(whole.value_or(*first), is_login))
    doubt(whole.value_or(*first), "hold logins", {*first});

  // Where the headings leave room for another part, any column of words could be that part.
  const bool is_complete = has_both || (!last && list.mostly(*first, has_space));
  const auto may_be_part = [&](const std::string& text) {
    return is_complete ? words.is(Term::particle, text.substr(0, text.find(' '))) : !is_code(text);
  };
  for (Column i = 0; i < list.headings.size(); ++i) {
    if (list.headings[i] == unknown && i != list.group && list.mostly(i, may_be_part))
      doubt(i, "be a part of the name",
            has_both ? std::vector{*first, i, *last} : std::vector{*first, last.value_or(i)});
  }
  std::vector<NamePart> name{{*first, column(preferred_name)}};
  if (last && column(particle)) name.push_back({*column(particle)});
  if (last) name.push_back({*last, column(preferred_last_name)});
  if (last && column(second_last_name)) name.push_back({*column(second_last_name)});
  return name;
}

}  // namespace

ColumnRefusal::ColumnRefusal(const Row& row, const Message& what, std::vector<Column> columns)
    : LineRefusal(row.line, worded("{}; the columns are {}", what, columns_of(row)), "") {
  const bool is_header = !columns.empty();
  for (Column i = 0; !is_header && i < row.fields.size() && columns.size() < 2; ++i) {
    if (!row.fields[i].empty() && !is_code(row.fields[i])) columns.push_back(i);
  }
  for (const Column column : columns.empty() ? std::vector<Column>{0} : columns) {
    const bool is_unique = column_headed(row, row.at(column)) == column;
    headings.push_back(is_unique ? row.at(column) : std::to_string(column + 1));
    if (!is_header) numbers.push_back(std::to_string(column + 1));
  }
}

bool is_code(const std::string& field) {
  return (has_figure(field) && (field.size() <= 3 || has_figure(field.substr(0, 1)))) ||
         field.find('@') != std::string::npos;
}

bool has_space(const std::string& text) {
  return text.find(' ') != std::string::npos;
}

void require_class_size(std::span<const Row> rows) {
  for (const Row& row : rows) {
    if (&row - rows.data() == 20'000 || row.fields.size() > 999)
      throw LineRefusal(row.line, "a class list has at most 20000 rows and 999 columns",
                        "copy the names of one class to a file of their own");
  }
}

const Row* find_header(std::span<const Row> rows, const ChosenColumns& chosen,
                       const ListWords& words) {
  constexpr std::size_t most_rows_above = 15;
  constexpr int worth_of_a_choice = 10'000;
  const Row* header = nullptr;
  int best = 0;
  for (std::size_t i = 0; i < std::min(most_rows_above + 1, rows.size()); ++i) {
    int score = known_headings(rows[i], rows, words);
    for (const std::string& choice : chosen.name)
      score += column_headed(rows[i], choice) ? worth_of_a_choice : 0;
    score += column_headed(rows[i], chosen.group) ? worth_of_a_choice : 0;
    // Of two headers in a row, the upper is a title: "Pupils" over "Name".
    if (score > best || (score == best && header != nullptr && header + 1 == &rows[i])) {
      header = &rows[i];
      best = score;
    }
  }
  // Words above rows that all have numbers are headings too, in whatever language.
  const auto has_code = [](const Row& row) { return std::ranges::any_of(row.fields, is_code); };
  const bool heads_codes = rows.size() > 1 && rows[0].filled() >= rows[1].filled() &&
                           !has_code(rows[0]) && std::ranges::all_of(rows.subspan(1), has_code);
  return header == nullptr && heads_codes ? rows.data() : header;
}

ListColumns find_columns(std::span<const Row> rows, const ChosenColumns& chosen,
                         const ListWords& words) {
  ListColumns list{find_header(rows, chosen, words), rows};
  const Row& top = list.header != nullptr ? *list.header : rows[0];
  if (list.header != nullptr) {
    list.rows = rows.subspan(list.header - rows.data() + 1);
    for (const std::string& field : top.fields) list.headings.push_back(words.heading_of(field));
  }
  const auto column_for = [&](const std::string& choice) -> Column {
    if (const std::optional<Column> headed = column_headed(top, choice)) return *headed;
    const auto has_it = [&](const Row& row) { return std::stoul(choice) - 1 < row.fields.size(); };
    if (!is_column_number(choice) || std::ranges::none_of(rows, has_it))
      throw ColumnRefusal(top, worded("this list has no column {}", choice));
    return std::stoul(choice) - 1;
  };
  const auto group = std::ranges::find(list.headings, Heading::group);
  if (group != list.headings.end()) list.group = group - list.headings.begin();
  if (!chosen.group.empty()) list.group = column_for(chosen.group);
  for (const std::string& choice : chosen.name) list.name.push_back({column_for(choice)});
  list.is_chosen = !list.name.empty();
  if (!list.is_chosen && list.header != nullptr && !list.rows.empty())
    list.name = name_by_headings(list, words);
  return list;
}

}  // namespace bookgen
