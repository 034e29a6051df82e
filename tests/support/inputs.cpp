#include "tests/support/inputs.hpp"

#include <sstream>
#include <stdexcept>

#include "app/spec/spec_reader.hpp"
#include "engine/formats/record.hpp"
#include "engine/text/words.hpp"
#include "tests/support/program.hpp"

namespace bookgen {

Spec spec_from(const std::string& yaml) {
  std::ostringstream messages;
  Diagnostics diagnostics(messages);
  try {
    Spec spec =
        read_spec(std::make_shared<const Source>(Source{"book.yaml", yaml}), {}, diagnostics);
    diagnostics.stop_on_errors();
    return spec;
  } catch (const Reported&) {
    throw std::runtime_error(messages.str());
  }
}

std::shared_ptr<const Look> look_from(const std::string& yaml) {
  return spec_from(yaml + "\nsections: [{kind: sudoku}]\n").look;
}

std::shared_ptr<const DigitGenerator> generator_from(const std::string& keys) {
  return std::dynamic_pointer_cast<const DigitGenerator>(
      spec_from("sections: [{" + keys + "}]\n").sections.at(0).recipes.at(0).generator);
}

GradedDigitPuzzle one_puzzle(const DigitGenerator& generator, Band band, Random& random) {
  return digits_of(any_puzzle(generator, band, random));
}

GradedPuzzle any_puzzle(const Generator& generator, Band band, Random& random) {
  for (int attempt = 0; attempt < 4000; ++attempt) {
    if (const auto made = generator.try_once({}, band, random)) return *made;
  }
  throw std::runtime_error("no " + std::string(name_of(band)) + " " + generator.description());
}

std::string generated_text(const std::string& flags) {
  Words arguments{"generate"};
  for (const std::string_view word : split(flags, ' ')) arguments.emplace_back(word);
  if (occurrences(flags, "--seed") == 0) arguments.emplace_back("--seed=fixed");
  const Outcome outcome = run_bookgen(arguments);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return outcome.out;
}

std::vector<GradedDigitPuzzle> generated(const std::string& flags) {
  std::vector<GradedDigitPuzzle> puzzles;
  for (const std::string& line : lines_of(generated_text(flags))) {
    const PuzzleText read = parse_record(line);
    puzzles.push_back({digits_of(read.puzzle), read.answer.value(), read.grade.value()});
  }
  return puzzles;
}

}  // namespace bookgen
