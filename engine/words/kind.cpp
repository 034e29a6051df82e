#include "engine/words/kind.hpp"

#include <algorithm>

#include "engine/setter/stencil.hpp"
#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"
#include "engine/words/generator.hpp"
#include "engine/words/solver.hpp"

namespace bookgen::words {

std::span<const std::string_view> WordSearchKind::names() const {
  static constexpr std::array<std::string_view, 2> names{"word_search", "wordsearch"};
  return names;
}

std::span<const Key> WordSearchKind::keys() const {
  static const std::array all{
      Key("words", Key::Type::word_lists, "Words",
          "The words to hide: your own, a file of lists, or a built-in list.")
          .otherwise("Another built-in list for each puzzle"),
      size_key("6 to 30, or columns x rows"),
      Key("words_per_puzzle", Key::Type::whole, "Words in each puzzle",
          "A longer list is shared out over several puzzles.")
          .within(1, most_words)
          .otherwise("What suits the grid"),
      shape_key(),
      Key("secret", Key::Type::text, "Secret message",
          "The first letters that are left over spell it."),
      Key("lower_case", Key::Type::flag, "Small letters",
          "Prints the grid and its words in small letters, for young children.")
          .usually("false")
          .only_for_looks()};
  return all;
}

std::unique_ptr<Generator> WordSearchKind::configure(Knobs& knobs) const {
  return make_generator(*this, knobs);
}

Fault WordSearchKind::fault_in_answer(const Puzzle& puzzle, const Answer& answer) const {
  return fault_in(puzzle.as<WordSearch>(), answer);
}

Verdict WordSearchKind::judge(const Puzzle& puzzle) const {
  Verdict verdict = solve(puzzle.as<WordSearch>());
  if (verdict.slip) {
    WordSearch corrected = puzzle.as<WordSearch>();
    corrected.secret.clear();
    verdict.slip->corrected = {*this, std::move(corrected)};
  }
  return verdict;
}

// Of its letters and its words. Its title and its clues can be reworded.
Fingerprint WordSearchKind::fingerprint(const Puzzle& puzzle, Likeness likeness) const {
  const auto& search = puzzle.as<WordSearch>();
  std::uint64_t of_words = 0;
  for (const std::string& word : search.words) of_words += (Seed{} / word).value();
  std::vector<std::uint64_t> of_letters;
  of_letters.reserve(search.letters.size());
  for (const std::string& letter : search.letters) of_letters.push_back((Seed{} / letter).value());
  std::uint64_t least = UINT64_MAX;
  for (unsigned view = 0; view < (likeness == Likeness::exact ? 1 : 8); ++view) {
    std::uint64_t sum = of_words;
    for (int row = 0; row < search.size.rows; ++row) {
      for (int col = 0; col < search.size.cols; ++col) {
        const int down = (view & 1U) != 0 ? search.size.rows - 1 - row : row;
        const int across = (view & 2U) != 0 ? search.size.cols - 1 - col : col;
        const int place = (view & 4U) != 0 ? across * 256 + down : down * 256 + across;
        sum += scramble(of_letters[search.cells[search.size.index({row, col})]] + place);
      }
    }
    least = std::min(least, sum);
  }
  return Fingerprint{least};
}

std::string WordSearchKind::secret(const Puzzle& puzzle, const Phrases& /*phrases*/) const {
  return puzzle.as<WordSearch>().secret;
}

Grid WordSearchKind::grid(const Puzzle& puzzle) const {
  return {puzzle.as<WordSearch>().size, Grid::Use::read};
}

Figure WordSearchKind::figure(const Puzzle& puzzle, AnswerView shown) const {
  const auto& search = puzzle.as<WordSearch>();
  Figure figure{.grid = grid(puzzle), .list = search.list, .lists_clues = search.lists_clues};
  for (std::size_t word = 0; word < search.words.size(); ++word) {
    if (const std::optional<Span> span = span_in(shown, word))
      figure.rings.push_back({span->first, span->last});
  }
  const bool is_solved =
      figure.rings.size() == search.words.size() &&
      std::ranges::none_of(figure.rings, [](Figure::Ring ring) { return ring.from == ring.to; });
  std::vector<bool> is_faint(search.cells.size());
  if (is_solved) {
    const std::vector<Cell> rest = left_over(search, shown);
    for (std::size_t i = letters_of(replace_all(search.secret, " ", "")).size(); i < rest.size();
         ++i)
      is_faint[search.size.index(rest[i])] = true;
  }
  for (int i = 0; i < search.size.cell_count(); ++i) {
    if (search.cells[i] != 0)
      figure.letters.push_back({search.size.cell(i), search.letters[search.cells[i]], is_faint[i]});
  }
  // The letters of a shape show it better than a stepped line would.
  const GridPoint far{1.0 * search.size.cols, 1.0 * search.size.rows};
  if (figure.letters.size() == search.cells.size())
    figure.walls.push_back({{0, 0}, {far.x, 0}, far, {0, far.y}, {0, 0}});
  for (const std::string_view part : words_between(search.secret, " "))
    figure.blanks.push_back(static_cast<int>(letters_of(part).size()));
  return figure;
}

const Kind& kind() {
  static const WordSearchKind instance;
  return instance;
}

}  // namespace bookgen::words
