#include "app/input/name_columns.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "app/input/names.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string columns_of(const Row& row) {
  constexpr std::size_t most_shown = 24;
  std::vector<std::string> columns;
  for (Column i = 0; i < row.fields.size() && columns.size() < most_shown; ++i) {
    if (!row.fields[i].empty()) columns.push_back(fmt::format("{} \"{}\"", i + 1, row.fields[i]));
  }
  return joined(columns, ", ") + (row.filled() > most_shown ? " and more" : "");
}

bool is_column_number(const std::string& text) {
  return !text.empty() && text.size() < 4 &&
         text.find_first_not_of("0123456789") == std::string::npos;
}

std::optional<Column> column_headed(const Row& row, const std::string& heading) {
  if (heading.empty() || is_column_number(heading)) return std::nullopt;
  auto found = std::ranges::find(row.fields, heading);
  if (found == row.fields.end() && !folded(heading).empty())
    found = std::ranges::find(row.fields, folded(heading), folded);
  return found == row.fields.end() ? std::nullopt
                                   : std::optional<Column>(found - row.fields.begin());
}

// The first row has a word where all those under it have a number or an address.
bool heads_codes(std::span<const Row> rows) {
  for (Column i = 0; rows.size() > 1 && i < rows[0].fields.size(); ++i) {
    const std::string& top = rows[0].fields[i];
    if (!folded(top).empty() && !has_figure(top) && !is_code(top) &&
        std::ranges::all_of(rows.subspan(1), [&](const Row& row) { return is_code(row.at(i)); }))
      return true;
  }
  return false;
}

// How many known headings a row has, provided that one is of a name. Julia Child is no header, and
// nor is a row with "student" in a column of roles.
int known_headings(std::span<const Row> rows, std::size_t index, const ListWords& words) {
  const Row& row = rows[index];
  std::vector<const Row*> others;
  for (const Row& other : rows) {
    if (other.filled() > 1 && other.fields != row.fields) others.push_back(&other);
  }
  int known = 0;
  bool has_name = false;
  bool is_certain = false;
  for (Column i = 0; i < row.fields.size(); ++i) {
    const Heading heading = words.heading_of(row.fields[i]);
    const auto repeats = [&](const Row* other) {
      return other->at(i) == row.fields[i] && !other->continued.contains(i) &&
             !row.continued.contains(i);
    };
    if (heading == Heading::unknown || std::ranges::any_of(others, repeats)) continue;
    ++known;
    has_name |= is_of_a_name(heading);
    is_certain |= is_of_a_name(heading) && !words.is(Term::also_a_name, row.fields[i]);
  }
  return is_certain || (has_name && (known > 1 || heads_codes(rows.subspan(index)))) ? known : 0;
}

bool has_space(const std::string& text, const Row& /*row*/) {
  return text.find(' ') != std::string::npos;
}

// Works the name's columns out from the header, and refuses wherever two readings are possible.
class NameFinder {
 public:
  NameFinder(const ListColumns& list, const ListWords& words) : list_(list), words_(words) {}

  std::vector<NamePart> parts() const {
    using enum Heading;
    std::optional<NamePart> first = part(first_name, preferred_name);
    std::optional<NamePart> last = part(last_name, preferred_last_name);
    if (first && last) {
      require_one_person(*first, *last);
    } else if (const std::optional<Column> name = only(whole_name)) {
      const std::optional<NamePart> other = first ? first : last;
      if (!other || is_whole_beside(*name, other->column)) return alone({*name});
      require_other_part(*name, other->column);
      (first ? last : first) = NamePart{*name};
    }
    if (!first && last && list_.header->filled() == 1) return {*last};
    if (!first) doubt("there is no telling which columns hold the name");
    if (!last) return alone(*first);
    std::vector<NamePart> found{*first};
    if (const std::optional<Column> column = only(particle)) found.push_back({*column});
    found.push_back(*last);
    if (const std::optional<Column> column = only(second_last_name)) found.push_back({*column});
    for (Column i = 0; i < list_.headings.size(); ++i) {
      if (list_.headings[i] == unknown && holds_particles(i))
        doubt(fmt::format("column {} may hold a part of the name", i + 1),
              {first->column, i, last->column});
    }
    return found;
  }

 private:
  [[noreturn]] void doubt(const std::string& what, const std::vector<Column>& example = {}) const {
    throw ColumnRefusal(*list_.header, what, example);
  }

  // The column of words with this heading. Several must agree.
  std::optional<Column> only(Heading heading) const {
    std::optional<Column> found;
    for (Column i = 0; i < list_.headings.size(); ++i) {
      const auto is_words = [](const std::string& text, const Row&) { return !is_code(text); };
      if (list_.headings[i] != heading || !list_.mostly(i, is_words)) continue;
      const auto differs = [&](const Row& row) {
        return row.at(i) != row.at(found) && row.fields != list_.header->fields &&
               first_name_first(row.at(i)) != first_name_first(row.at(found));
      };
      if (found && std::ranges::any_of(list_.rows, differs))
        doubt(fmt::format("the name may be in column {} or in column {}", *found + 1, i + 1),
              {*found});
      found = found.value_or(i);
    }
    return found;
  }

  std::optional<NamePart> part(Heading usual, Heading preferred) const {
    const std::optional<Column> column = only(usual);
    const std::optional<Column> instead = only(preferred);
    if (!column && !instead) return std::nullopt;
    return NamePart{column ? *column : *instead, instead};
  }

  bool includes(Column name, Column piece) const {
    return list_.mostly(name, [&](const std::string& text, const Row& row) {
      return has_space(text, row) && folded(text).find(folded(row.at(piece))) != std::string::npos;
    });
  }

  // Bob is not a part of Robert Smith, so a preferred name need not be found in the whole.
  bool is_whole_beside(Column name, Column piece) const {
    return includes(name, piece) ||
           (list_.headings[piece] == Heading::preferred_name && list_.mostly(name, has_space));
  }

  // A list of contacts has the pupil's whole name, and a parent's in parts.
  void require_one_person(const NamePart& first, const NamePart& last) const {
    if (includes(first.column, last.column) || includes(last.column, first.column))
      doubt("the first name and the family name overlap", {first.column, last.column});
    for (Column i = 0; i < list_.headings.size(); ++i) {
      if (list_.headings[i] == Heading::whole_name && list_.mostly(i, has_space) &&
          !includes(i, first.column) && !includes(i, first.preferred.value_or(first.column)) &&
          !includes(last.column, i))
        doubt(fmt::format("column {} and column {} name different people", i + 1, first.column + 1),
              {i});
    }
  }

  // "Name;Vorname" has the family name, unless that is a login made from the other columns.
  void require_other_part(Column name, Column piece) const {
    const auto is_made_from = [&](Column source) {
      return list_.mostly(name, [&](const std::string& text, const Row& row) {
        if (row.at(source).size() < 3 || is_code(row.at(source))) return false;
        const std::string start = folded(row.at(source)).substr(0, 3);
        return start.size() == 3 && folded(text.substr(0, 100)).find(start) != std::string::npos;
      });
    };
    const auto lacks_capital = [&](const std::string& text, const Row& row) {
      return text[0] >= 'a' && text[0] <= 'z' && !has_space(text, row) &&
             row.at(piece) != lower_case(row.at(piece));
    };
    if (list_.headings[piece] == Heading::preferred_name)
      doubt(fmt::format("column {} may hold first names or family names", name + 1), {piece, name});
    bool is_doubtful =
        holds_logins(name) || list_.mostly(name, lacks_capital) || is_made_from(piece);
    for (Column i = 0; i < list_.headings.size(); ++i)
      is_doubtful |= list_.headings[i] == Heading::unknown && is_made_from(i);
    if (is_doubtful)
      doubt(fmt::format("column {} may be a login or a short name", name + 1), {piece});
  }

  // Such as n.birch, birch7 or BirchNor.
  bool holds_logins(Column column) const {
    return list_.mostly(column, [](const std::string& text, const Row& row) {
      const auto is_hump = [](char a, char b) {
        return a >= 'a' && a <= 'z' && b >= 'A' && b <= 'Z';
      };
      return !has_space(text, row) &&
             (text.find_first_of("._") < text.size() - 1 || has_figure(text) ||
              std::ranges::adjacent_find(text, is_hump) != text.end());
    });
  }

  bool holds_particles(Column column) const {
    return list_.mostly(column, [&](const std::string& text, const Row&) {
      return std::ranges::all_of(words_between(text, " /"), [&](std::string_view word) {
        return words_.is(Term::particle, word);
      });
    });
  }

  std::vector<NamePart> alone(const NamePart& name) const {
    if (list_.header->filled() > 1 && holds_logins(name.column))
      doubt(fmt::format("column {} may be a login or a short name", name.column + 1));
    const bool is_one_word = !list_.mostly(name.column, has_space);
    for (Column i = 0; is_one_word && i < list_.headings.size(); ++i) {
      if (list_.headings[i] == Heading::unknown && i != list_.group && looks_like_names(list_, i))
        doubt(fmt::format("column {} may hold a part of the name", i + 1), {name.column, i});
    }
    return {name};
  }

  const ListColumns& list_;
  const ListWords& words_;
};

}  // namespace

ColumnRefusal::ColumnRefusal(const Row& row, const std::string& what, std::vector<Column> columns)
    : LineRefusal(row.line, fmt::format("{}; the columns are {}", what, columns_of(row)), "") {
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

bool looks_like_names(const ListColumns& list, Column column) {
  std::set<std::string_view> seen;
  for (const Row& row : list.rows) {
    const std::string& text = row.at(column);
    if (text.size() > 1 && !is_code(text) && !has_figure(text)) seen.insert(text);
  }
  return seen.size() * 3 > list.rows.size() * 2;
}

void require_class_size(std::span<const Row> rows) {
  constexpr std::size_t most_rows = 20'000;
  constexpr std::size_t most_columns = 999;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i == most_rows || rows[i].fields.size() > most_columns)
      throw LineRefusal(
          rows[i].line,
          fmt::format("a class list has at most {} rows and {} columns", most_rows, most_columns),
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
    int score = known_headings(rows, i, words);
    for (const std::string& choice : chosen.name)
      score += column_headed(rows[i], choice) ? worth_of_a_choice : 0;
    score += column_headed(rows[i], chosen.group) ? worth_of_a_choice : 0;
    // "Pupils" may be a title, with the header "Name" under it.
    const bool follows_title = header != nullptr && header + 1 == &rows[i] && header->filled() == 1;
    if (score > best || (score == best && follows_title)) {
      header = &rows[i];
      best = score;
    }
  }
  return header == nullptr && heads_codes(rows) ? rows.data() : header;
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
      throw ColumnRefusal(top, fmt::format("this list has no column {}", choice));
    return std::stoul(choice) - 1;
  };
  const auto group = std::ranges::find(list.headings, Heading::group);
  if (group != list.headings.end()) list.group = group - list.headings.begin();
  if (!chosen.group.empty()) list.group = column_for(chosen.group);
  for (const std::string& choice : chosen.name) list.name.push_back({column_for(choice)});
  if (list.name.empty() && list.header != nullptr && !list.rows.empty())
    list.name = NameFinder(list, words).parts();
  return list;
}

}  // namespace bookgen
