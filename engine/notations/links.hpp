#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Web addresses that hold a whole puzzle. Nothing is ever fetched.
namespace bookgen {

// The part of an address that holds the puzzle.
struct LinkedPuzzle {
  enum class Program : std::uint8_t { pzpr, tatham, fpuzzles };

  Program program = Program::pzpr;
  // pzpr's query, Tatham's ID, or the packed JSON of f-puzzles.
  std::string text;
  // Which of Tatham's.
  std::string game = {};
};

// The links to puzzle sites in a line, without the words and brackets round them.
std::vector<std::string_view> puzzle_links_in(std::string_view line);
// Whether it has an address of any site.
bool has_web_address(std::string_view line);

// Refuses a link that only points to a puzzle, as a shortened one does.
LinkedPuzzle parse_link(std::string_view link);
[[noreturn]] void refuse_other_link();

}  // namespace bookgen
