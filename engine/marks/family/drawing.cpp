#include <algorithm>

#include "engine/marks/family/marks_kind.hpp"

namespace bookgen::marks {

std::vector<Spot> MarksKind::spots(const Puzzle& puzzle) const {
  const Extent size = grid(puzzle);
  std::vector<Spot> all(size.cell_count());
  for (int i = 0; i < size.cell_count(); ++i)
    all[i].from = all[i].to = GridPoint::centre_of(size.cell(i));
  return all;
}

std::vector<Figure::Token> MarksKind::tokens(const Puzzle& puzzle, AnswerView shown,
                                             Figure::Token::Shape shape) const {
  using enum Figure::Token::Shape;
  if (shown.empty()) return {};
  const std::vector<Spot> where = spots(puzzle);
  const bool has_crosses = !is_complete(shown, static_cast<int>(where.size()));
  const bool has_news = std::ranges::max(shown) >= news_flag;
  std::vector<Figure::Token> all;
  for (int mark = 0; mark < std::ssize(where); ++mark) {
    const State state = state_in(shown, mark);
    const bool is_faint = has_news && shown[mark] < news_flag;
    const bool is_second = mark > 0 && where[mark] == where[mark - 1];
    if (state == State::yes && is_second) {
      all.back().shape = double_line;
      all.back().is_faint = is_faint;
    } else if (state == State::yes) {
      all.push_back({shape, where[mark].from, where[mark].to, is_faint});
    } else if (state == State::no && has_crosses && !is_second) {
      // Among lines, crosses are so many that they would hide the rest.
      all.push_back(
          {cross, where[mark].from, where[mark].to, is_faint || (!has_news && shape == line)});
    }
  }
  return all;
}

}  // namespace bookgen::marks
