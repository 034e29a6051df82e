#include "engine/digits/notations/open_sudoku.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// A saved game is "version: 1", and then for each cell its digit, the player's notes, and 1 where
// the player may change it, each followed by a bar. Versions 4 and 5 each add a field of notes.
std::optional<CellSigns> cells_of_game(std::string_view data) {
  if (!data.starts_with("version:")) return cell_signs_in(data);
  constexpr std::size_t cells = 81;
  std::vector<std::string_view> fields = split(data, '|');
  const std::size_t each = fields.size() / cells;
  if (each < 3 || each > 5 || fields.size() % cells > 1 || fields[0].empty()) return std::nullopt;
  fields[0].remove_prefix(fields[0].size() - 1);
  std::string signs;
  for (std::size_t first = 0; first < cells * each; first += each) {
    const std::string_view may_change = fields[first + each - 1];
    if (may_change != "0" && may_change != "1") return std::nullopt;
    signs += may_change == "1" ? "0" : fields[first];
  }
  return cell_signs_in(signs);
}

}  // namespace

std::vector<Passage> games_in_pack(std::string_view xml, std::size_t most_puzzles) {
  constexpr std::size_t largest_in_megabytes = 50;
  if (xml.size() > largest_in_megabytes << 20U)
    throw Refusal(worded("it is XML of over {} MB", largest_in_megabytes), "split it into several");
  int line = 1;
  std::size_t counted = 0;
  const auto line_at = [&](std::ptrdiff_t offset) {
    const std::size_t end = std::clamp<std::size_t>(offset, counted, xml.size());
    line += static_cast<int>(std::ranges::count(xml.substr(counted, end - counted), '\n'));
    counted = end;
    return line;
  };
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed)
    throw Refusal(
        worded("line {} is not valid XML: {}", line_at(parsed.offset), parsed.description()),
        "export it again");
  const pugi::xml_node pack = document.document_element();
  if (const std::string_view name = pack.name(); name != "opensudoku" && name != "opensudoku2")
    throw Refusal("it is XML or a web page, and no OpenSudoku pack",
                  "save the puzzles as plain text");
  std::vector<Passage> games;
  const auto add_games = [&](const pugi::xml_node& parent) {
    for (const pugi::xml_node& game : parent.children("game")) {
      if (games.size() == most_puzzles)
        throw Refusal(worded("it holds over {} puzzles", most_puzzles), "split it into several");
      // Open Sudoku 2 has renamed it.
      const std::optional<CellSigns> cells =
          cells_of_game(game.attribute("cells_data").as_string(game.attribute("data").value()));
      games.push_back({cells ? Passage::Sort::grid : Passage::Sort::damaged_game,
                       line_at(game.offset_debug()),
                       {},
                       cells.value_or(CellSigns{})});
    }
  };
  add_games(pack);
  for (const pugi::xml_node& folder : pack.children("folder")) add_games(folder);
  return games;
}

}  // namespace bookgen
