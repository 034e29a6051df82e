#include "engine/notations/links.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/percent.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// Empty where the mark is not there.
std::string_view text_after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + mark.size());
}

LinkedPuzzle read_pzpr_link(std::string_view path) {
  return {LinkedPuzzle::Program::pzpr, std::string(text_after(path, "?"))};
}

// GAME.html#ID
LinkedPuzzle read_tatham_link(std::string_view path) {
  const std::string_view id = text_after(path, "#");
  if (id.empty())
    throw Refusal("this link leads to one of Tatham's games, but to no puzzle of it",
                  "copy the link \"by game ID\" under the puzzle");
  return {LinkedPuzzle::Program::tatham, std::string(id),
          std::string(path.substr(0, path.find_first_of(".#")))};
}

LinkedPuzzle read_packed_link(std::string_view packed) {
  if (packed.empty()) refuse_other_link();
  return {LinkedPuzzle::Program::fpuzzles, std::string(packed)};
}

LinkedPuzzle read_fpuzzles_link(std::string_view path) {
  return read_packed_link(text_after(path, "load="));
}

// SudokuPad also has a notation of its own, and short names for what it keeps on its server.
LinkedPuzzle read_sudokupad_link(std::string_view path) {
  return read_packed_link(text_after(path, "fpuzzles"));
}

struct Site {
  // The part of an address by which it is known.
  std::string_view mark;
  // Takes what follows that.
  LinkedPuzzle (*read)(std::string_view path);
};

constexpr auto sites =
    std::to_array<Site>({{"puzz.link/p", read_pzpr_link},
                         {"pzv.jp/p", read_pzpr_link},
                         {"pzplus.tck.mn/p", read_pzpr_link},
                         {"pzprxs.vercel.app/p", read_pzpr_link},
                         {"sgtatham/puzzles/js/", read_tatham_link},
                         {"f-puzzles.com/?", read_fpuzzles_link},
                         {"sudokupad.app/", read_sudokupad_link},
                         {"crackingthecryptic.com/sudoku", read_sudokupad_link}});

// Nothing for a site's front page, which a note may name.
const Site* site_of(std::string_view link) {
  const auto site = std::ranges::find_if(
      sites, [&](const Site& each) { return !text_after(link, each.mark).empty(); });
  return site == sites.end() ? nullptr : &*site;
}

}  // namespace

std::vector<std::string_view> puzzle_links_in(std::string_view line) {
  if (line.find('/') == std::string_view::npos) return {};
  std::vector<std::string_view> links;
  for (std::string_view word : words_between(line, " \t\"'<>()[]|`")) {
    // A link may end a sentence or a clause, but in a whole pzprv3 file a dot is an empty cell.
    if (word.find("pzprv3") == std::string_view::npos)
      word = word.substr(0, word.find_last_not_of(".,;!") + 1);
    // Markdown may show a link as its own label.
    if (site_of(word) != nullptr && (links.empty() || links.back() != word)) links.push_back(word);
  }
  return links;
}

bool has_web_address(std::string_view line) {
  return std::ranges::any_of(words_between(line, " \t"), [](std::string_view word) {
    // As in short.example/abc, or in sudoku/9/9/... without its site. A date has no letters.
    const std::size_t slash = word.find('/');
    const std::string start = lower_case(word.substr(0, slash));
    return slash != std::string_view::npos &&
           start.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos &&
           (start.find('.') != std::string::npos || std::ranges::count(word, '/') >= 2);
  });
}

LinkedPuzzle parse_link(std::string_view link) {
  const Site* site = site_of(link);
  if (site == nullptr) refuse_other_link();
  const std::string_view path = text_after(link, site->mark);
  if (site_of(path) != nullptr)
    throw Refusal("two links run together on this line", "put each on a line of its own");
  return site->read(percent_decoded(path));
}

void refuse_other_link() {
  throw Refusal("bookgen cannot read a puzzle from this link, and fetches nothing from the web",
                "open it, and copy the long address that puzz.link, f-puzzles or Tatham's puzzles "
                "give; start a line that is only a note with #");
}

}  // namespace bookgen
