#include "engine/formats/notations.hpp"

#include <span>
#include <vector>

#include "engine/digits/notations/notations.hpp"
#include "engine/digits/notations/pzpr.hpp"
#include "engine/digits/notations/tatham.hpp"
#include "engine/digits/setter/digit_kind.hpp"
#include "engine/marks/family/marks_kind.hpp"
#include "engine/marks/notations/notations.hpp"
#include "engine/notations/allow_list.hpp"
#include "engine/notations/links.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// It is made from the readers' own lists, so that it stays true.
Message what_we_read(std::span<const Message> titles) {
  return worded("it reads {} and {}", joined_by("{}, {}", titles.first(titles.size() - 1)),
                titles.back());
}

const TathamGame& tatham_game_named(std::string_view name) {
  std::vector<Message> titles;
  for (const auto games : {tatham_games_of_digits(), marks::tatham_games()}) {
    for (const TathamGame& game : games) {
      if (lower_case(game.name) == lower_case(name)) return game;
      titles.emplace_back(std::string(game.name), Message::Sort::data);
    }
  }
  throw Refusal(worded("bookgen does not have Tatham's game {}", excerpt(name)),
                what_we_read(titles));
}

const PzprKind& pzpr_kind_named(std::string_view name) {
  std::vector<Message> titles;
  for (const auto kinds : {pzpr_kinds_of_digits(), marks::pzpr_kinds()}) {
    for (const PzprKind& kind : kinds) {
      if (is_listed(name, kind.names)) return kind;
      titles.emplace_back(std::string(kind.title), Message::Sort::data);
    }
  }
  throw Refusal(worded("bookgen does not have puzz.link's kind {}", excerpt(name)),
                what_we_read(titles));
}

Puzzle read_named_id(const NamedId& named) {
  const TathamGame& game = tatham_game_named(named.game);
  return game.read(tidy_tatham_id(named.id));
}

Puzzle read_pzpr_file(std::string_view text) {
  PzprFile file(text);
  return pzpr_kind_named(file.kind()).read_file(file);
}

Puzzle read_pzpr_query(std::string_view query) {
  const std::string_view text = puzzle_in_pzpr_query(query);
  if (starts_pzpr_file(text)) return read_pzpr_file(text);
  const PzprAddress address(text);
  return pzpr_kind_named(address.kind()).read_address(address);
}

PuzzleText without_answer(Puzzle puzzle) {
  PuzzleText read;
  read.puzzle = std::move(puzzle);
  return read;
}

PuzzleText read_link(std::string_view link) {
  const auto [program, text, game] = parse_link(link);
  if (program == LinkedPuzzle::Program::fpuzzles) return read_packed_fpuzzles(text);
  return without_answer(program == LinkedPuzzle::Program::pzpr ? read_pzpr_query(text)
                                                               : read_named_id({game, text}));
}

}  // namespace

std::optional<PuzzleText> read_notation(const Passage& passage) {
  require_a_puzzle(passage);
  switch (passage.sort) {
    case Passage::Sort::link:
      return read_link(passage.text);
    case Passage::Sort::pzpr_file:
      return without_answer(read_pzpr_file(passage.text));
    case Passage::Sort::tatham_save:
      return without_answer(read_named_id(parse_tatham_save(passage.text)));
    case Passage::Sort::tatham_id:
      return without_answer(read_tatham_id(passage.text));
    default:
      return read_digit_notation(passage);
  }
}

Puzzle read_tatham_id(std::string_view text) {
  const std::string id = tidy_tatham_id(text);
  return tatham_game_named(game_of_tatham_id(id)).read(id);
}

std::string in_notation(const GradedPuzzle& graded, Notation notation) {
  const Family& family = graded.family();
  if (find_digit_kind(family.name()) != nullptr) return digits_in_notation(graded, notation);
  if (notation == Notation::tatham && dynamic_cast<const marks::MarksKind*>(&family) != nullptr)
    return marks::tatham_id(graded.puzzle);
  throw Refusal(worded("this notation cannot hold a {}", graded.puzzle.kind()),
                "leave --as out, for JSON Lines");
}

}  // namespace bookgen
