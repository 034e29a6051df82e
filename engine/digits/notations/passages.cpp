#include "engine/digits/notations/passages.hpp"

#include <algorithm>
#include <cctype>
#include <climits>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "engine/digits/notations/sheet.hpp"
#include "engine/notations/links.hpp"
#include "engine/notations/pzpr.hpp"
#include "engine/notations/tatham.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

bool is_blank(const CellSigns& cells) {
  return cells.signs.find_first_not_of('.') == std::string::npos;
}

bool is_full(const CellSigns& cells) {
  const auto zeros = std::ranges::count(cells.signs, '0');
  return cells.signs.find('.') == std::string::npos && cells.after_plus.empty() &&
         (zeros == 0 || (cells.signs.size() > 81 && zeros <= 16));
}

bool is_date(std::string_view line) {
  std::string shape(line.substr(0, 11));
  std::ranges::replace_if(
      shape, [](char c) { return c >= '0' && c <= '9'; }, '9');
  return shape == "9999-99-99" || shape == "99/99/9999";
}

// A title, a heading, a number or a date; but not what is left of a damaged puzzle.
bool is_note(std::string_view line) {
  constexpr int most_cells_together = 22;
  int letters = 0;
  int together = 0;
  bool has_word = false;
  for (const char c : line) {
    const bool is_letter =
        static_cast<unsigned char>(c) > 127 || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    letters = is_letter && c != 'x' && c != 'X' ? letters + 1 : 0;
    has_word = has_word || letters >= 2;
    together = c == ' ' || c == ',' || c == ';' || c == '\t' ? 0 : together + (is_letter ? 0 : 1);
    if (together > most_cells_together) return false;
  }
  const auto figures =
      std::ranges::count_if(line, [](char c) { return (c >= '0' && c <= '9') || c == '.'; });
  const bool is_json = line.find("\":") != std::string_view::npos;
  return !is_json && (has_word || is_date(line) || (figures <= 3 && line.size() <= 5));
}

// Such as r4c5=7 or a saved move, or a header that names each cell so.
bool is_codes(std::string_view line) {
  constexpr std::size_t longest_code = 8;
  const std::vector<std::string_view> words = words_between(line, " \t,;\"");
  const auto is_code = [](std::string_view word) {
    return word.size() > 1 && word.size() <= longest_code &&
           std::isalpha(static_cast<unsigned char>(word[0])) != 0 && word[1] >= '0' &&
           word[1] <= '9' && word.find('.') == std::string_view::npos;
  };
  return !words.empty() && std::ranges::all_of(words, is_code);
}

bool is_dashes(std::string_view line) {
  return line.find_first_not_of(" \t|!-*") == std::string_view::npos;
}

// By its first line. Quotes may stand before that, which its reader will report.
std::optional<Passage::Sort> sort_of_saved_game(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::string_view start =
      line.substr(std::min(line.find_first_not_of(" \t>\""), line.size()));
  if (starts_pzpr_file(start)) return Passage::Sort::pzpr_file;
  if (starts_tatham_save(start)) return Passage::Sort::tatham_save;
  return std::nullopt;
}

// It runs on to the next one, since a player's digits must never be taken for a puzzle.
std::string_view saved_game_at(std::string_view text) {
  std::size_t end = text.find('\n');
  while (end != std::string_view::npos && !sort_of_saved_game(text.substr(end + 1)))
    end = text.find('\n', end + 1);
  return text.substr(0, end);
}

class PassageFinder {
  using enum Passage::Sort;

 public:
  void add_line(std::string_view raw, int number) {
    // As e-mail quotes it.
    raw.remove_prefix(std::min(raw.find_first_not_of('>'), raw.size()));
    const std::string_view line = trimmed(raw);
    if (is_comment_or_fence(line) || (line.empty() && awaited() == 0) || enters_section(line) ||
        is_in_other_section_)
      return;
    const bool is_json = line.starts_with('{') || line.starts_with("ipuz(");
    // A bracket on its own may also open the rows of a grid.
    const int bracket = std::exchange(lone_bracket_, line == "[" ? number : 0);
    if (is_json || looks_like_tatham_id(line)) {
      drop_stray_rule();
      if (is_json && bracket != 0) add({unknown, bracket, "["});
      return add({is_json ? json : tatham_id, number, line});
    }
    if (add_links(line, number)) return;
    const std::size_t remark = std::min({raw.find('#'), raw.find("//"), raw.size()});
    const std::optional<CellSigns> cells = cell_signs_in(raw.substr(0, remark), awaited());
    const std::size_t count = cells ? cells->signs.size() : 0;
    if (count > 0 && count == awaited()) return add_row(*cells, line);
    if (line.starts_with("|-") || line.starts_with("|:") || line.starts_with("| --"))
      drop_empty_header();
    // A rule between boxes, or a spreadsheet's empty row between puzzles.
    if (cells && (count == 0 || (is_dashes(line) && (awaited() > 0 || !is_sudoku_size(count))) ||
                  line.find_first_not_of(",;\t\" ") == std::string_view::npos))
      return;
    drop_stray_rule();
    if (!is_dashes(line) && add_fields(line, number, count)) return;
    if (count == 16 && !is_dashes(line) &&
        cells->signs.find_first_not_of(".01234") == std::string::npos)
      return add({grid, number, line, *cells});
    if (is_sudoku_size(count)) {
      add({grid, number, line, {}, count});
      return add_row(*cells, line);
    }
    if ((count <= 16 && is_note(line)) || is_codes(line)) return add({note, number, line});
    add({cells ? grid : unknown, number, line, cells.value_or(CellSigns{})});
  }

  void add_saved_game(Passage game) {
    drop_stray_rule();
    add(std::move(game));
  }

  bool is_between_grids() const { return awaited() == 0 && !is_in_other_section_; }

  void add_grids(std::vector<Passage> grids) {
    for (Passage& each : grids) {
      puzzles_ -= each.sort == grid && is_full(each.cells) ? 1 : 0;
      add(std::move(each));
    }
  }

  std::size_t puzzle_count() const { return puzzles_; }
  std::size_t size() const { return passages_.size(); }

  std::vector<Passage> finish() && {
    drop_stray_rule();
    const auto has = [&](Passage::Sort sort) {
      return std::ranges::count(passages_, sort, &Passage::sort) > 0;
    };
    // Among links to puzzles, one that we cannot read is no mere note.
    const bool has_links = has(link) || has(pzpr_file) || has(tatham_save);
    if (has_links || std::ranges::any_of(passages_, &Passage::is_sudoku_text))
      std::erase_if(passages_, [&](const Passage& each) {
        return each.sort == note && !(has_links && has_web_address(each.text));
      });
    return std::move(passages_);
  }

 private:
  std::size_t awaited() const {
    return !passages_.empty() && passages_.back().lacks_rows() ? passages_.back().row_length : 0;
  }

  void add(Passage passage) {
    puzzles_ += passage.sort == note ||
                        (passage.sort == grid && is_full(passage.cells) && passage.row_length == 0)
                    ? 0
                    : 1;
    passages_.push_back(std::move(passage));
  }

  // Lines of dashes that no row has followed.
  void drop_stray_rule() {
    if (awaited() == 0 || dashes_ * awaited() != passages_.back().cells.signs.size()) return;
    passages_.pop_back();
    --puzzles_;
  }

  // Markdown's tables must have one.
  void drop_empty_header() {
    if (awaited() == 0 || passages_.back().cells.signs != std::string(awaited(), '.') ||
        passages_.back().text.find_first_not_of("| ") != std::string_view::npos)
      return;
    passages_.pop_back();
    --puzzles_;
  }

  // Dashes alone are an empty row only where dashes are the blanks, which the other rows show.
  void add_row(const CellSigns& row, std::string_view line) {
    Passage& block = passages_.back();
    const std::size_t length = block.row_length;
    if (block.cells.signs.empty()) dashes_ = 0;
    const bool has_other_blanks = line.find_first_of(".0_") != std::string_view::npos;
    if (block.cells.signs.empty() || has_other_blanks) dashes_are_rules_ = has_other_blanks;
    if (is_dashes(line) && dashes_are_rules_) return;
    if (dashes_are_rules_) block.cells.signs.erase(0, std::exchange(dashes_, 0) * length);
    if (is_dashes(line) && is_blank(block.cells)) ++dashes_;
    block.cells.append(row);
    if (!block.lacks_rows() && is_full(block.cells)) --puzzles_;
  }

  // Beside a grid, a link only says where that came from.
  bool add_links(std::string_view line, int number) {
    const std::vector<std::string_view> links = puzzle_links_in(line);
    if (links.empty()) return false;
    for (const std::string_view field : words_between(line, " \t,;")) {
      if (field.size() >= 81 && field.find_first_not_of("0123456789.\"") == std::string_view::npos)
        return false;
    }
    drop_stray_rule();
    for (const std::string_view each : links) add({link, number, each});
    return true;
  }

  // A puzzle, or a puzzle and its solution in either order, among other fields.
  bool add_fields(std::string_view line, int number, std::size_t cells_in_line) {
    auto [grids, label, damaged] = grid_fields_in(line);
    if (!damaged.empty() && !sudoku_size_for(cells_in_line) && cells_in_line != pencil_mark_signs) {
      add({damaged_grid, number, damaged});
      return true;
    }
    if (grids.empty() || (sudoku_size_for(cells_in_line) && cells_in_line > grids[0].signs.size()))
      return false;
    std::stable_partition(grids.begin(), grids.end(),
                          [](const CellSigns& each) { return !is_full(each); });
    if (grids.size() > 1 && !is_full(grids[1])) {
      add({two_grids, number, line});
      return true;
    }
    for (CellSigns& each : grids) add({grid, number, line, std::move(each), 0, label});
    return true;
  }

  // After [Puzzle], such sections as [State] and [PencilMarks] hold a player's own work.
  bool enters_section(std::string_view line) {
    constexpr std::size_t longest_name = 30;
    if (!line.starts_with('[') || !line.ends_with(']') || line.size() > longest_name) return false;
    const std::string name = lower_case(line.substr(1, line.size() - 2));
    if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz ") != std::string::npos)
      return false;
    has_sections_ = has_sections_ || name == "puzzle";
    is_in_other_section_ = has_sections_ && name != "puzzle" && name != "solution";
    return true;
  }

  std::vector<Passage> passages_;
  std::size_t puzzles_ = 0;
  // Of the block that is being read: how many lines of dashes it starts with.
  std::size_t dashes_ = 0;
  int lone_bracket_ = 0;  // the line before, if it was one
  bool dashes_are_rules_ = false;
  bool has_sections_ = false;
  bool is_in_other_section_ = false;
};

}  // namespace

std::vector<Passage> passages_in(std::string_view text, std::size_t most_puzzles) {
  constexpr std::size_t most_passages_a_puzzle = 4;
  PassageFinder finder;
  int sheet_end = 0;
  bool is_sheet_read = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::optional<Passage::Sort> saved = sort_of_saved_game(text);
    if (number >= sheet_end && !saved) {
      Sheet sheet = finder.is_between_grids() ? sheet_at(text, number) : Sheet{};
      // The rest of so long a one could not be told from a new one.
      sheet_end = sheet.lines == most_lines_in_a_sheet ? INT_MAX : number + sheet.lines;
      is_sheet_read = !sheet.grids.empty();
      finder.add_grids(std::move(sheet.grids));
    }
    const std::string_view taken = saved ? saved_game_at(text) : text.substr(0, text.find('\n'));
    if (saved) {
      finder.add_saved_game({*saved, number, taken});
      number += static_cast<int>(std::ranges::count(taken, '\n'));
    } else if (!taken.empty() && !is_sheet_read) {
      finder.add_line(taken, number);
    }
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    if (finder.puzzle_count() > most_puzzles ||
        finder.size() > most_passages_a_puzzle * (most_puzzles + 100))
      throw Refusal(worded("it holds over {} puzzles", most_puzzles), "split it into several");
  }
  return std::move(finder).finish();
}

}  // namespace bookgen
