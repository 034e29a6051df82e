#include "app/input/class_list.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "engine/formats/words.hpp"

namespace bookgen {
namespace {

struct Header {
  std::optional<std::size_t> whole;
  std::optional<std::size_t> first;
  std::optional<std::size_t> prefix;
  std::optional<std::size_t> last;
  std::optional<std::size_t> second_last;
  std::optional<std::size_t> group;
};

std::optional<Header> as_header(const Row& row) {
  using Words = std::pair<std::optional<std::size_t> Header::*, std::string_view>;
  constexpr std::array<Words, 6> known{{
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
       "apellidos apellido1 primerapellido lastinitial "},
      {&Header::second_last, " apellido2 segundoapellido "},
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

bool has_figure(const std::string& words) {
  return words.find_first_of("0123456789") != std::string::npos;
}

// "1. Ana", "2) Ben", "- Cleo", "• Dev"
std::string without_list_mark(const std::string& field) {
  const std::size_t space = field.find(' ');
  const std::string mark = field.substr(0, space);
  const std::size_t figures = std::min(mark.find_first_not_of("0123456789"), mark.size());
  const std::string rest = mark.substr(figures);
  const bool is_mark = figures > 0 ? rest == "." || rest == ")"
                                   : rest == "-" || rest == "*" || rest == "•" || rest == "–";
  return is_mark && space != std::string::npos ? field.substr(space + 1) : field;
}

// Numbers, dates, class codes such as 4B, and addresses are not names.
std::string name_without_header(const Row& row) {
  std::vector<std::string> parts;
  for (const std::string& field : row.fields) {
    const bool is_code =
        has_figure(field) && (field.size() <= 3 || (field[0] >= '0' && field[0] <= '9'));
    if (!field.empty() && !is_code && field.find('@') == std::string::npos) parts.push_back(field);
  }
  if (parts.size() > 2)
    throw LineRefusal(row.line, "there is no telling which of these columns hold the name",
                      "add a header row, with Name or with First name and Last name");
  return parts.empty() && row.fields.size() == 1 ? row.fields[0]
                                                 : joined(parts, row.typed_commas ? ", " : " ");
}

std::string name_under(const Header& header, const Row& header_row, const Row& row) {
  const std::size_t columns = header_row.fields.size();
  if (columns > 1 && row.fields.size() > columns &&
      (!row.fields[columns].empty() || (row.typed_commas && !header_row.typed_commas)))
    throw LineRefusal(row.line, "this row has more columns than the header",
                      "put a name that holds a comma in quotes, or give every column a heading");
  if (header.first || !header.whole)
    return joined({row.at(header.first), row.at(header.prefix), row.at(header.last),
                   row.at(header.second_last)},
                  " ");
  // In a list of one column, a comma belongs to the name.
  return header_row.fields.size() == 1 ? joined(row.fields, ", ") : row.at(header.whole);
}

// A title or a total has a colon in it, or a figure where most names have none.
void refuse_title_or_total(const std::vector<Row>& rows, const Row& row, const std::string& name) {
  const auto plain_rows = std::ranges::count_if(
      rows, [](const Row& each) { return !std::ranges::all_of(each.fields, has_figure); });
  const bool alone = std::ranges::count(row.fields, "") + 1 == std::ssize(row.fields);
  if (lower_case(name).starts_with("total") || name.find(':') != std::string::npos ||
      (alone && has_figure(name) && plain_rows * 2 > std::ssize(rows))) {
    throw LineRefusal(row.line,
                      fmt::format("\"{}\" looks like a title or a total, not a name", name),
                      "remove the row; a title may stand above a header row such as Name");
  }
}

}  // namespace

std::vector<ListedPupil> parse_class_list(std::string_view text) {
  std::vector<Row> rows = split_rows(text);
  for (Row& row : rows) row.fields[0] = without_list_mark(row.fields[0]);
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
    const std::string name =
        header ? name_under(*header, *header_row, *row) : name_without_header(*row);
    if (row + 1 == rows.end() || row == rows.begin()) refuse_title_or_total(rows, *row, name);
    if (name.empty())
      throw LineRefusal(row->line, "this row has no name", "fill it in, or remove the row");
    pupils.push_back({name, header ? row->at(header->group) : "", row->line});
  }
  if (pupils.empty()) throw LineRefusal(1, "the class list has no names", "put one on each line");
  return pupils;
}

}  // namespace bookgen
