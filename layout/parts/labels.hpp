#pragma once

#include <span>
#include <string>

#include "engine/formats/record.hpp"
#include "engine/text/phrases.hpp"

// What puzzles are called in print.
namespace bookgen {

using Records = std::span<const Record>;

std::string kind_name(const Phrases& phrases, const std::string& kind);
// "Calcudoku 6×6"; a puzzle of several grids has no size to give.
std::string kind_and_size(const Phrases& phrases, const Puzzle& puzzle);
// The same, marked where the puzzle needs search.
std::string foot_label(const Phrases& phrases, const GradedPuzzle& graded);

// Its list's title, or the like; empty for none.
std::string title_of(const Record& record);
// What its answer spells or shows, or the entry that wins its prize. Most have nothing.
std::string secret_of(const Phrases& phrases, const Record& record);

// In the fields of that phrase; empty for a puzzle without a date.
std::string date_label(const Phrases& phrases, const Record& record, std::string_view fields);
// What its answer and its hints are found by in a book: its date, or else its number.
std::string label_in_book(const Phrases& phrases, const Record& record);

// Over the answers that an earlier volume held back, and by each of them.
std::string earlier_solutions_title(const Phrases& phrases, Records records);
std::string earlier_label(const Phrases& phrases, const Record& record, Records all);

// Whether any of them has an answer that may be printed.
bool has_answers(Records records);

// The phrase in the words of the records' kind, where they have one kind and it has such words.
std::string phrase_for(const Phrases& phrases, Records records, const std::string& key);

// Not where any needs trial and error, or is a matter of looking.
bool all_by_logic(Records records);

// The address that opens the puzzle in the play edition; empty without one.
// A sheet's code tells apart pupils who have the same puzzle.
std::string play_link(const std::string& play_url, const Puzzle& puzzle,
                      const std::string& sheet = {});

}  // namespace bookgen
