#include "app/input/class_list.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "app/input/names.hpp"
#include "app/input/roles.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// "1. Ana", "2) Ben", "- Cleo", "• Dev"
std::string without_list_mark(const std::string& field) {
  const std::size_t space = field.find(' ');
  const std::string mark = field.substr(0, space);
  const std::size_t figures = std::min(mark.find_first_not_of("0123456789"), mark.size());
  const std::string rest = mark.substr(figures);
  const bool is_bullet = figures > 0 ? rest == "." || rest == ")"
                                     : rest == "-" || rest == "*" || rest == "•" || rest == "–";
  return is_bullet && space != std::string::npos ? field.substr(space + 1) : field;
}

bool is_mark(const std::string& field) {
  return has_figure(field) && field.find_first_not_of("0123456789.,%/- ") == std::string::npos;
}

// "Overall average" or "Total pupils: 30", but not Sophea Mean.
bool is_total(std::string_view label, const ListWords& words) {
  bool has_total = false;
  for (const std::string_view word : words_between(label, " ,:()")) {
    has_total |= words.is(Term::total, word);
    if (!words.is(Term::total, word) && !words.is(Term::beside_total, word) && !has_figure(word))
      return false;
  }
  return has_total;
}

// Goes through the rows, once the columns are known.
class ListReader {
 public:
  ListReader(std::span<const Row> rows, const ChosenColumns& chosen, const ListWords& words)
      : words_(words),
        list_(find_columns(rows, chosen, words)),
        roles_(list_, words),
        is_chosen_(!chosen.name.empty()) {
    for (const Row& row : rows.first(list_.header != nullptr ? list_.header - rows.data() : 0)) {
      const std::string title = joined(row.fields, " ");
      if (row.filled() >= list_.header->filled() && !has_figure(title) && !suggests_title(title))
        throw LineRefusal(
            row.line,
            fmt::format("this row may be a pupil, or a title above the header on line {}",
                        list_.header->line),
            "remove it, or move it under the header");
      read_.left_out.push_back(title);
    }
  }

  ClassList read() && {
    for (const Row& row : list_.rows) add(row);
    if (kept_.empty()) return std::move(read_);
    if (list_.name.empty()) require_a_name_on_each_line();
    refuse_titles();
    // Points and averages stand above the pupils or below them.
    require_pupil(*kept_.front(), read_.pupils.front().name);
    require_pupil(*kept_.back(), read_.pupils.back().name);
    return std::move(read_);
  }

 private:
  void add(const Row& row) {
    const auto is_continued = [&](const NamePart& part) {
      return row.continued.contains(part.column) || row.at(part.column).empty();
    };
    // A header is repeated for each printed page, and a merged name takes several rows.
    if ((list_.header != nullptr && row.fields == list_.header->fields) ||
        (!row.continued.empty() && !list_.name.empty() &&
         std::ranges::all_of(list_.name, is_continued)))
      return;
    if (is_summary(row)) return read_.left_out.push_back(joined(row.fields, " "));
    const std::string name = list_.name.empty() ? name_on_line(row) : name_in_columns(row);
    if (const std::string role = roles_.other_role(row); !role.empty())
      return read_.left_out.push_back(fmt::format("{} ({})", name, role));
    // Gradebooks have a second row of headings, over their marks alone.
    if (name.empty() && kept_.empty() &&
        std::ranges::count(list_.headings, Heading::identity) > 0 && !has_identity(row))
      return read_.left_out.push_back(joined(row.fields, " "));
    if (name.empty())
      throw LineRefusal(row.line, "this row has no name", "fill it in, or remove the row");
    read_.pupils.push_back({name, row.to_print(list_.group), row.line});
    kept_.push_back(&row);
  }

  bool has_identity(const Row& row) const {
    for (Column i = 0; i < list_.headings.size(); ++i) {
      if (list_.headings[i] == Heading::identity && !row.at(i).empty()) return true;
    }
    return false;
  }

  bool suggests_title(std::string_view text) const {
    return std::ranges::any_of(words_between(text, " ,"), [&](std::string_view word) {
      return words_.is(Term::title, word) ||
             (is_of_a_name(words_.heading_of(word)) && !words_.is(Term::also_a_name, word));
    });
  }

  bool is_summary(const Row& row) const {
    std::string label;
    for (const NamePart& part : list_.name) label += row.at(part.column) + " ";
    if (trimmed(label).empty() || is_code(label)) label = joined(row.fields, " ");
    // "Printed: 4 May 2027"
    const bool is_footer = list_.header != nullptr && &row == &list_.rows.back() &&
                           row.filled() <= 2 && label.find(':') != std::string::npos &&
                           std::ranges::any_of(row.fields, has_figure);
    return is_footer || is_total(label, words_);
  }

  // The columns of a row that hold words, in a list with no header.
  std::vector<Column> words_in(const Row& row) const {
    std::vector<Column> columns;
    for (Column i = 0; i < row.fields.size(); ++i) {
      if (!row.fields[i].empty() && i != list_.group &&
          (row.filled() == 1 || !is_code(row.fields[i])))
        columns.push_back(i);
    }
    return columns;
  }

  std::string name_on_line(const Row& row) const {
    std::vector<std::string> parts;
    for (const Column column : words_in(row)) parts.push_back(row.to_print(column));
    if (parts.size() > (row.typed_commas ? 2 : 1))
      throw ColumnRefusal(row, "no known header tells which columns hold the name");
    return first_name_first(joined(parts, ", "));
  }

  std::string name_in_columns(const Row& row) const {
    const std::size_t columns = list_.headings.size();
    // In a list of one column, a comma belongs to the name.
    if (columns == 1 && row.typed_commas) return first_name_first(joined(row.fields, ", "));
    if (list_.header != nullptr && row.fields.size() > columns &&
        (!row.fields[columns].empty() || (row.typed_commas && !list_.header->typed_commas)))
      throw LineRefusal(row.line, "this row has more columns than the header",
                        "put a name that holds a comma in quotes, or give every column a heading");
    std::vector<std::string> parts;
    for (const auto& [column, preferred] : list_.name) {
      const std::string& part = row.to_print(row.at(preferred).empty() ? column : preferred);
      // "Berk, van den" is written so for sorting.
      const bool is_turned = words_.is(Term::particle, part.substr(part.rfind(' ') + 1));
      parts.push_back(is_turned || list_.name.size() == 1 ? first_name_first(part) : part);
    }
    if (is_chosen_) return joined(parts, " ");
    // A particle may be in the family name too, and a family name in the preferred name.
    if (parts.size() > 2 && parts[2].starts_with(parts[1] + " ")) parts[1].clear();
    if (parts.size() > 1 && !row.at(list_.name[0].preferred).empty() &&
        parts[0].ends_with(" " + parts.back()))
      return parts[0];
    if (parts.size() == 2 && is_east_asian(parts[0] + parts[1])) return parts[1] + parts[0];
    return joined(parts, " ");
  }

  // A header in words that are not known would be taken for a pupil, and a group for a first name.
  void require_a_name_on_each_line() const {
    const std::vector<ListedPupil>& pupils = read_.pupils;
    const auto has_two_words = [](const ListedPupil& pupil) {
      return pupil.name.find(' ') != std::string::npos;
    };
    const bool is_unlike_the_rest = pupils.size() > 2 && !has_two_words(pupils[0]) &&
                                    std::all_of(pupils.begin() + 1, pupils.end(), has_two_words);
    if (is_unlike_the_rest || suggests_title(pupils[0].name))
      throw ColumnRefusal(*kept_[0], "this row may be a pupil, or else a header or a title");
    const auto has_two_parts = [&](const Row* row) { return words_in(*row).size() == 2; };
    if (std::ranges::all_of(kept_, has_two_parts) &&
        !looks_like_names(list_, words_in(*kept_[0])[1]))
      throw ColumnRefusal(*kept_[0], "the words after the commas may be first names or groups");
  }

  // "Ben 2" is a pupil in the middle of a list, but "Class 4C" and "Girls" head a part of one.
  void refuse_titles() const {
    const bool are_figures_rare =
        std::ranges::count_if(read_.pupils, has_figure, &ListedPupil::name) * 2 < std::ssize(kept_);
    for (std::size_t i = 0; i < kept_.size(); ++i) {
      const std::string& name = read_.pupils[i].name;
      const bool is_alone = kept_[i]->filled() == 1;
      const bool is_at_an_end = i == 0 || i + 1 == kept_.size();
      if (name.find_first_of(":;") != std::string::npos || name.starts_with('#') ||
          (are_figures_rare && (is_mark(name) || (is_alone && is_at_an_end && has_figure(name)))) ||
          (is_alone && words_.is(Term::title, name.substr(0, name.find(' ')))))
        throw LineRefusal(kept_[i]->line,
                          fmt::format("\"{}\" looks like a title or a total, not a name", name),
                          "remove the row, or leave only a name in its cell; a title may stand "
                          "above a header row such as Name");
    }
  }

  // A row of marks, in words that are not known, lacks something that the pupils have.
  void require_pupil(const Row& row, const std::string& name) const {
    const auto is_filled = [&](const NamePart& part) {
      return !row.at(part.column).empty() || !row.at(part.preferred).empty();
    };
    if (std::ranges::count_if(list_.name, is_filled) > 1 || has_identity(row)) return;
    const bool has_marks = std::ranges::any_of(row.fields, is_mark);
    for (Column i = 0; i < list_.headings.size(); ++i) {
      // A pupil may have a single name, or be too new to have a number, but then has no marks.
      const bool is_expected = list_.is_in_name(i)
                                   ? has_marks || name.find(' ') != std::string::npos
                                   : has_marks && list_.headings[i] == Heading::identity;
      const auto has_it = [&](const Row* other) { return !other->at(i).empty(); };
      if (is_expected && !has_it(&row) &&
          std::ranges::count_if(kept_, has_it) * 2 >= std::ssize(kept_))
        throw LineRefusal(row.line,
                          fmt::format("\"{}\" may not be a pupil, as the row has no {}", name,
                                      list_.header->at(i)),
                          "remove the row; for a pupil, fill it in or move it between two others");
    }
  }

  const ListWords& words_;
  ListColumns list_;
  RoleColumns roles_;
  bool is_chosen_;
  ClassList read_;
  // The row of each pupil.
  std::vector<const Row*> kept_;
};

}  // namespace

ClassList parse_class_list(std::vector<Row> rows, const ChosenColumns& chosen,
                           const ListWords& words) {
  require_class_size(rows);
  for (Row& row : rows) row.fields[0] = without_list_mark(row.fields[0]);
  ClassList list = rows.empty() ? ClassList() : ListReader(rows, chosen, words).read();
  if (list.pupils.empty())
    throw LineRefusal(1, "the class list has no names of pupils", "put one on each line");
  return list;
}

}  // namespace bookgen
