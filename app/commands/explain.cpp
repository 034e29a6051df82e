#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "app/spec/imports.hpp"
#include "app/spec/look_reader.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/puzzle/fingerprint.hpp"
#include "engine/text/json_string.hpp"
#include "engine/text/voice.hpp"
#include "engine/text/words.hpp"
#include "layout/parts/puzzle_card.hpp"

namespace bookgen {
namespace {

// The no-break spaces are for the typeset page.
std::string for_terminal(std::string text) {
  return replace_all(std::move(text), "\u00A0", " ");
}

std::string as_text(const Record& record, const Voice& voice) {
  const Puzzle& puzzle = record.graded.puzzle;
  std::string text =
      fmt::format("{} ({})\n", kind_and_size(voice.phrases, puzzle), puzzle_id(puzzle));
  int number = 0;
  for (const std::string& passage : puzzle.family().passages(record, voice))
    text += fmt::format("{:>3}. {}\n", ++number, passage);
  return text;
}

std::string as_json(const Record& record, const Voice& voice) {
  return fmt::format("{{\"id\":\"{}\",{}}}\n", id_of(record),
                     record.graded.family().steps_json(record, voice));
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
    const Record record{{puzzle, import.verdict.answer, import.verdict.grade},
                        import.read->posting};
    const bool is_for_a_child =
        import.verdict.grade.band == Band::kids || !import.read->posting.sheet.empty();
    const Voice voice{.phrases = is_for_a_child ? simple : usual,
                      .labels = puzzle.family().symbols(puzzle)};
    texts[i] = as_data ? as_json(record, voice) : (i == 0 ? "" : "\n") + as_text(record, voice);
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
