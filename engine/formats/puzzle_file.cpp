#include "engine/formats/puzzle_file.hpp"

#include "engine/digits/notations/notations.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/formats/notations.hpp"

namespace bookgen {
namespace {

PuzzleText read_passage(const Passage& passage) {
  std::optional<PuzzleText> other = read_notation(passage);
  PuzzleText read = other ? std::move(*other) : parse_record(passage.text);
  read.line = passage.line;
  return read;
}

}  // namespace

std::vector<FileEntry> parse_puzzle_file(std::string_view text, std::size_t most) {
  const std::vector<Passage> passages = passages_of_file(text, most);
  std::vector<FileEntry> found(passages.size());
  in_parallel(passages.size(), [&](std::size_t i) {
    try {
      found[i] = read_passage(passages[i]);
    } catch (const Refusal& why) {
      found[i] = Unreadable{passages[i].line, why};
    }
  });
  pair_solutions(found);
  return found;
}

}  // namespace bookgen
