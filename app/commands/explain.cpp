#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "app/spec/imports.hpp"
#include "app/spec/look_reader.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/puzzle/fingerprint.hpp"
#include "engine/text/json_string.hpp"
#include "engine/text/words.hpp"
#include "layout/parts/puzzle_card.hpp"
#include "layout/teaching/step_json.hpp"

namespace bookgen {
namespace {

// The no-break spaces are for the typeset page.
std::string for_terminal(std::string text) {
  return replace_all(std::move(text), "\u00A0", " ");
}

std::string as_text(const Puzzle& puzzle, const Lesson& lesson, const Phrases& phrases) {
  std::string text = fmt::format("{} ({})\n", kind_and_size(phrases, puzzle), puzzle_id(puzzle));
  int number = 0;
  for (const std::string& passage :
       in_passages(lesson, {.phrases = phrases, .labels = puzzle.letters}))
    text += fmt::format("{:>3}. {}\n", ++number, passage);
  return text;
}

std::string as_json(const Puzzle& puzzle, const Lesson& lesson, const Phrases& phrases) {
  const Voice voice{.phrases = phrases, .labels = puzzle.letters};
  return fmt::format("{{\"id\":\"{}\",\"steps\":{},\"hint\":{}}}\n", puzzle_id(puzzle),
                     steps_json(lesson, voice), hint_json(lesson, voice));
}

void explain_puzzles(const Invocation& call) {
  const bool as_data = call["as"].index_in(std::array<std::string_view, 2>{"text", "jsonl"}) == 1;
  const Phrases usual = read_language(call["language"], call["phrases"]);
  const Phrases simple = usual.for_children();
  call.stop_on_wrong_values();
  const std::vector<Import> imports = call.puzzles();
  std::vector<std::string> texts(imports.size());
  in_parallel(imports.size(), [&](std::size_t i) {
    const Import& import = imports[i];
    if (import.fault) {
      if (as_data)
        texts[i] =
            fmt::format("{{\"steps\":[],\"error\":{}}}\n", json_string(import.fault->what()));
      return;
    }
    const Puzzle& puzzle = import.read->puzzle;
    const Lesson lesson(puzzle, import.verdict.answer, import.read->posting.starters);
    const bool is_for_a_child =
        import.verdict.grade.band == Band::kids || !import.read->posting.sheet.empty();
    const Phrases& phrases = is_for_a_child ? simple : usual;
    texts[i] = as_data ? as_json(puzzle, lesson, phrases)
                       : (i == 0 ? "" : "\n") + as_text(puzzle, lesson, phrases);
  });
  for (const std::string& text : texts) call.print(for_terminal(text));
  report_faults(imports, call.diagnostics);
}

}  // namespace

Command explain_command() {
  return {
      "explain",
      "[FILE...]",
      0,
      any_number,
      "Tell how puzzles are solved, step by step.",
      {{"as", Option::Takes::value, "FORM", "text (default) or jsonl"},
       {"language", Option::Takes::value, "L", "en (default), nl, de, es, fr, or a language file"},
       jobs_option()},
      explain_puzzles};
}

}  // namespace bookgen
