#include "app/input/class_list.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "app/input/source.hpp"
#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

struct Row {
  int line = 0;
  std::vector<std::string> fields;

  std::string at(std::optional<std::size_t> column) const {
    return column && *column < fields.size() ? fields[*column] : "";
  }
};

// Runs of white space become one space.
std::string tidied(std::string_view field) {
  std::string text;
  for (const char c : replace_all(std::string(trimmed(field)), "\u00A0", " ")) {
    const bool space = c == ' ' || c == '\t' || c == '\n';
    if (!space || text.back() != ' ') text += space ? ' ' : c;
  }
  return composed(text);
}

// A comma can stand in a name, so it is the separator only where no other is in use.
char find_separator(std::string_view text) {
  std::string outside_quotes;
  bool quoted = false;
  for (const char c : text) {
    quoted = quoted != (c == '"');
    if (!quoted) outside_quotes += c;
  }
  int best_lines = 0;
  char best = ',';
  for (const char separator : {'\t', ';', '|', ','}) {
    int lines = 0;
    for (const std::string_view line : split(outside_quotes, '\n'))
      lines += line.find(separator) != std::string_view::npos ? 1 : 0;
    if (lines > best_lines * (separator == ',' ? 2 : 1)) {
      best_lines = lines;
      best = separator;
    }
  }
  return best;
}

std::vector<Row> split_rows(std::string_view text) {
  const bool declared =
      lower_case(text.substr(0, 4)) == "sep=" && text.size() > 5 && text[5] == '\n';
  const char separator = declared ? text[4] : find_separator(text);
  std::vector<Row> rows{{declared ? 2 : 1, {}}};
  std::string field;
  int line = rows[0].line;
  for (std::size_t at = declared ? 6 : 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : '\n';
    if (c == '"' && trimmed(field).empty()) {
      for (++at; !text.substr(at).starts_with('"') || text.substr(at).starts_with("\"\"");
           at += text[at] == '"' ? 2 : 1) {
        if (at == text.size())
          throw ClassListRefusal(rows.back().line, "a quotation mark here is never closed",
                                 "close it, or remove it");
        line += text[at] == '\n' ? 1 : 0;
        field += text[at];
      }
    } else if (c == separator || c == '\n') {
      rows.back().fields.push_back(tidied(field));
      field.clear();
      if (c == '\n') rows.push_back({++line, {}});
    } else {
      field += c;
    }
  }
  std::erase_if(
      rows, [](const Row& row) { return std::ranges::all_of(row.fields, &std::string::empty); });
  return rows;
}

struct Header {
  std::optional<std::size_t> whole;
  std::optional<std::size_t> first;
  std::optional<std::size_t> prefix;
  std::optional<std::size_t> last;
  std::optional<std::size_t> group;
};

std::optional<Header> as_header(const Row& row) {
  using Words = std::pair<std::optional<std::size_t> Header::*, std::string_view>;
  constexpr std::array<Words, 5> known{{
      {&Header::whole,
       " name names fullname pupil pupils student students child learner "
       "naam namen volledigenaam leerling leerlingen "
       "schüler schülerin schülername nom nomcomplet élève élèves Élève Élèves eleve "
       "nombrecompleto alumno alumna alumnos estudiante "},
      {&Header::first,
       " firstname first forename givenname preferredname voornaam roepnaam vorname prénom prenom "
       "nombre "},
      {&Header::prefix, " tussenvoegsel voorvoegsel "},
      {&Header::last,
       " lastname last surname familyname achternaam nachname familienname nomdefamille apellido "
       "apellidos "},
      {&Header::group, " group groep gruppe groupe grupo "},
  }};
  Header header;
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    std::string word = replace_all(replace_all(lower_case(row.fields[i]), "É", "é"), "Ü", "ü");
    word = replace_all(replace_all(word, "’s", ""), "'s", "");
    std::erase_if(
        word, [](char c) { return std::string_view(" _-.:*").find(c) != std::string_view::npos; });
    for (const std::string_view owner : {"student", "pupil", "child", "learner", "legal"}) {
      if (word.starts_with(owner) && word.ends_with("name")) word.erase(0, owner.size());
    }
    for (const auto& [column, words] : known) {
      if (!(header.*column) && words.find(" " + word + " ") != std::string_view::npos)
        header.*column = i;
    }
  }
  // Beside a family name, "Name" is the first name.
  if (header.last && !header.first) header.first = header.whole;
  // Beside a first name, "Name" or "Nom" is the family name.
  if (header.first && !header.last) header.last = header.whole;
  return header.whole || header.first || header.last ? std::optional(header) : std::nullopt;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string name;
  for (const std::string& part : parts)
    name.append(name.empty() || part.empty() ? "" : between).append(part);
  return name;
}

// Numbers, dates, class codes such as 4B, and addresses are not names.
std::string name_without_header(const Row& row) {
  std::vector<std::string> parts;
  for (const std::string& field : row.fields) {
    const bool has_figure = field.find_first_of("0123456789") != std::string::npos;
    const bool is_code = has_figure && (field.size() <= 3 || (field[0] >= '0' && field[0] <= '9'));
    if (!field.empty() && !is_code && field.find('@') == std::string::npos) parts.push_back(field);
  }
  if (parts.size() > 2)
    throw ClassListRefusal(row.line, "there is no telling which of these columns hold the name",
                           "add a header row, with Name or with First name and Last name");
  return parts.empty() && row.fields.size() == 1 ? row.fields[0] : joined(parts, " ");
}

}  // namespace

std::vector<ListedPupil> parse_class_list(std::string_view text) {
  const std::vector<Row> rows = split_rows(text);
  // A title or two may stand above the header.
  constexpr std::ptrdiff_t most_rows_above = 8;
  const auto search_end = rows.begin() + std::min(most_rows_above, std::ssize(rows));
  const auto header_row = std::find_if(rows.begin(), search_end,
                                       [](const Row& row) { return as_header(row).has_value(); });
  const std::optional<Header> header =
      header_row == search_end ? std::nullopt : as_header(*header_row);

  std::vector<ListedPupil> pupils;
  for (auto row = header ? header_row + 1 : rows.begin(); row != rows.end(); ++row) {
    if (header && row->fields == header_row->fields) continue;  // repeated for each printed page
    std::string name;
    if (!header) {
      name = name_without_header(*row);
    } else if (header->first || !header->whole) {
      name = joined({row->at(header->first), row->at(header->prefix), row->at(header->last)}, " ");
    } else {
      // In a list of one column, a comma belongs to the name.
      name = header_row->fields.size() == 1 ? joined(row->fields, ", ") : row->at(header->whole);
    }
    // A title or a total has a figure in it, and a name has none.
    const auto has_figure = [](const std::string& words) {
      return words.find_first_of("0123456789") != std::string::npos;
    };
    const bool at_an_end = row + 1 == rows.end() || (!header && row == rows.begin());
    const auto other_names = std::ranges::count_if(
        rows, [&](const Row& each) { return !std::ranges::all_of(each.fields, has_figure); });
    const bool is_total = lower_case(name).starts_with("total");
    if (at_an_end && (is_total || (has_figure(name) && other_names * 2 > std::ssize(rows) &&
                                   row->fields.size() == 1))) {
      throw ClassListRefusal(row->line,
                             fmt::format("\"{}\" looks like a title or a total, not a name", name),
                             "remove the row; a title may stand above a header row such as Name");
    }
    if (name.empty())
      throw ClassListRefusal(row->line, "this row has no name", "fill it in, or remove the row");
    pupils.push_back({name, header ? row->at(header->group) : "", row->line});
  }
  if (pupils.empty())
    throw ClassListRefusal(1, "the class list has no names", "put one on each line");
  return pupils;
}

}  // namespace bookgen
