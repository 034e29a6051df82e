#include "app/input/class_list.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include <fmt/format.h>

#include "app/input/names.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool has_term(Term term, std::string_view text, const char* separators, const ListWords& words) {
  return std::ranges::any_of(words_between(text, separators),
                             [&](std::string_view word) { return words.is(term, word); });
}

// "Overall average" or "Total pupils: 30", but not Sophea Mean.
bool is_total(std::string_view label, const ListWords& words) {
  const auto belongs = [&](std::string_view word) {
    return words.is(Term::total, word) || words.is(Term::beside_total, word) || has_figure(word);
  };
  return has_term(Term::total, label, " ,:()", words) &&
         std::ranges::all_of(words_between(label, " ,:()"), belongs);
}

// "Oak class" or "Our pupils".
bool suggests_title(std::string_view text, const ListWords& words) {
  return std::ranges::any_of(words_between(text, " ,"), [&](std::string_view word) {
    return words.is(Term::title, word) || (is_of_a_name(words.heading_of(word)) &&
                                           (word == text || !words.is(Term::also_a_name, word)));
  });
}

// The role or status that makes this person no pupil, or nothing. A cell may list several.
std::string other_role(const Row& row, const ListColumns& list, const ListWords& words) {
  for (Column i = 0; i < row.fields.size() && !list.name.empty(); ++i) {
    const std::string& cell = row.fields[i];
    const Heading heading =
        i == list.group || list.is_in_name(i) ? Heading::other : list.heading(i);
    if (heading == Heading::enrolled && words.is(Term::no, cell))
      return list.header->at(i) + ": " + cell;
    if (heading == Heading::unknown && has_term(Term::pupil, cell, ",;", words))
      throw LineRefusal(row.line, worded("column {} may tell who is a pupil", i + 1),
                        "give it the heading Role in a header row, or else remove it");
    if (heading != Heading::role || cell.empty() || has_term(Term::pupil, cell, ",;", words))
      continue;
    if (has_term(Term::not_a_pupil, cell, ",;", words)) return cell;
    throw LineRefusal(row.line, worded("\"{}\" may or may not mean a pupil", cell),
                      "remove the row; for a pupil, empty that cell or head its column Notes");
  }
  return {};
}

std::string name_on_line(const Row& row, const ListColumns& list) {
  std::vector<std::string> parts;
  for (Column i = 0; i < row.fields.size(); ++i) {
    if (!row.at(i).empty() && i != list.group && (row.filled() == 1 || !is_code(row.at(i))))
      parts.push_back(row.to_print(i));
  }
  if (parts.size() > (row.typed_commas ? 2 : 1))
    throw ColumnRefusal(row, "no known header tells which columns hold the name");
  return first_name_first(joined(parts, ", "));
}

bool has_at_an_end(const std::string& name, const std::string& part) {
  return name.starts_with(part + " ") || name.ends_with(" " + part);
}

std::string name_in_columns(const Row& row, const ListColumns& list, const ListWords& words) {
  const std::size_t columns = list.headings.size();
  // In a list of one column, a comma belongs to the name.
  if (columns == 1 && row.typed_commas) return first_name_first(joined(row.fields, ", "));
  if (list.header != nullptr && row.fields.size() > columns &&
      (!row.fields[columns].empty() || (row.typed_commas && !list.header->typed_commas)))
    throw LineRefusal(row.line, "this row has more columns than the header",
                      "put a name that holds a comma in quotes, or give every column a heading");
  std::vector<std::string> parts;
  for (const auto& [column, preferred] : list.name) {
    const bool is_unfilled =
        row.at(preferred).empty() || words.is(Term::nothing, row.at(preferred));
    const std::string& part = row.to_print(is_unfilled ? column : preferred);
    if (!list.is_chosen && !parts.empty() &&
        (has_at_an_end(part, parts.back()) || has_at_an_end(parts.back(), part)))
      throw ColumnRefusal(*list.header, "one part of a name repeats another",
                          {list.name[0].column, column});
    // "Berk, van den" is written so for sorting.
    const bool is_turned = words.is(Term::particle, part.substr(part.rfind(' ') + 1));
    parts.push_back(is_turned || list.name.size() == 1 ? first_name_first(part) : part);
  }
  if (!list.is_chosen && parts.size() == 2 && is_east_asian(parts[0] + parts[1]))
    return parts[1] + parts[0];
  return joined(parts, " ");
}

// Without a header, an unknown heading could pass for a pupil, and a group for a first name.
void require_a_name_on_each_line(const ListColumns& list, std::span<const ListedPupil> pupils,
                                 const ListWords& words) {
  const bool is_odd = pupils.size() > 2 && !has_space(pupils[0].name) &&
                      std::ranges::all_of(pupils.subspan(1), has_space, &ListedPupil::name);
  if (is_odd || suggests_title(pupils[0].name, words))
    throw ColumnRefusal(list.rows[0], "this row may be a pupil, or else a header or a title");
  std::set<std::string> firsts;
  for (const ListedPupil& pupil : pupils) firsts.insert(pupil.name.substr(0, pupil.name.find(' ')));
  if (std::ranges::all_of(list.rows, &Row::typed_commas) && firsts.size() * 3 <= pupils.size() * 2)
    throw ColumnRefusal(list.rows[0], "the words after the commas may be first names or groups");
}

// A title or a total in words that are not known gives itself away by being unlike the pupils.
void require_pupils(const ListColumns& list, std::span<const ListedPupil> pupils,
                    const ListWords& words) {
  const bool are_figures_rare =
      std::ranges::count_if(pupils, has_figure, &ListedPupil::name) * 2 < std::ssize(pupils);
  for (std::size_t i = 0; i < pupils.size(); ++i) {
    const Row& row = list.rows[i];
    const std::string& name = pupils[i].name;
    const auto is_heading = [&](const NamePart& part) {
      return row.at(part.column) == list.header->at(part.column);
    };
    if (name.find_first_of(":;#") != std::string::npos || (are_figures_rare && has_figure(name)) ||
        (list.header != nullptr && std::ranges::all_of(list.name, is_heading)) ||
        (row.filled() == 1 && words.is(Term::title, name.substr(0, name.find(' ')))))
      throw LineRefusal(row.line, worded("\"{}\" looks like a title or a total", name),
                        "remove the row, leave only a name in it, or list the pupils in the spec");
    const auto is_filled = [&](const NamePart& part) { return !row.at(part.column).empty(); };
    if ((i > 0 && i + 1 < pupils.size()) || std::ranges::count_if(list.name, is_filled) > 1)
      continue;
    for (Column column = 0; column < list.headings.size(); ++column) {
      const auto has_it = [&](const Row& other) { return !other.at(column).empty(); };
      if ((list.is_in_name(column) || list.headings[column] == Heading::identity) && !has_it(row) &&
          std::ranges::count_if(list.rows, has_it) * 2 >= std::ssize(pupils))
        throw LineRefusal(row.line,
                          worded("\"{}\" may not be a pupil, as the row has no {}", name,
                                 list.header->at(column)),
                          "remove the row; for a pupil, fill it in or move it between two others");
    }
  }
}

}  // namespace

ClassList parse_class_list(std::vector<Row> rows, const ChosenColumns& chosen,
                           const ListWords& words) {
  require_class_size(rows);
  const std::regex list_mark(R"(^(\d{1,5}[.)]|-|\*|•|–) )");
  for (Row& row : rows) row.fields[0] = std::regex_replace(row.fields[0], list_mark, "");
  ListColumns list = rows.empty() ? ListColumns() : find_columns(rows, chosen, words);
  ClassList read;
  for (const Row* row = rows.data(); list.header != nullptr && row != list.header; ++row) {
    const std::string& title = read.left_out.emplace_back(joined(row->fields, " "));
    if (row->filled() >= list.header->filled() && !has_figure(title) &&
        !suggests_title(title, words))
      throw LineRefusal(row->line, "this row above the header may be a pupil or a title",
                        "remove it, or move it under the header");
  }
  std::vector<Row> kept;
  for (const Row& row : list.rows) {
    // A header is repeated for each printed page, and a merged name takes several rows.
    if (list.header != nullptr && row.fields == list.header->fields) continue;
    if (!list.name.empty() && row.continued.contains(list.name[0].column) &&
        row.continued.contains(list.name.back().column))
      continue;
    const std::string name =
        list.name.empty() ? name_on_line(row, list) : name_in_columns(row, list, words);
    if (is_total(name.empty() ? joined(row.fields, " ") : name, words)) {
      read.left_out.push_back(joined(row.fields, " "));
    } else if (const std::string role = other_role(row, list, words); !role.empty()) {
      read.left_out.push_back(fmt::format("{} ({})", name, role));
    } else if (name.empty()) {
      throw LineRefusal(row.line, "this row has no name", "fill it in, or remove the row");
    } else {
      read.pupils.push_back({name, row.to_print(list.group), row.line});
      kept.push_back(row);
    }
  }
  if (kept.empty())
    throw LineRefusal(1, "the class list has no names of pupils", "put one on each line");
  list.rows = kept;
  if (list.name.empty()) require_a_name_on_each_line(list, read.pupils, words);
  require_pupils(list, read.pupils, words);
  return read;
}

}  // namespace bookgen
