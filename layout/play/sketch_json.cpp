#include "layout/play/sketch_json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/json_string.hpp"
#include "layout/figures/unruled.hpp"
#include "layout/figures/word_list.hpp"

namespace bookgen {

std::string sketch_json(const Figure& figure, const FigureContent& content, const Phrases& phrases,
                        const std::vector<PicturePtr>& pictures) {
  std::string walls;
  for (const Figure::Line& line : joined(figure.walls)) {
    for (const GridPoint& point : line)
      walls += fmt::format("{}{:.4g} {:.4g}", &point == line.data() ? 'M' : 'L', point.x, point.y);
  }
  std::vector<std::string> letters;
  for (const Figure::Letter& letter : figure.letters) {
    const auto [x, y] = GridPoint::centre_of(letter.cell);
    letters.push_back(fmt::format(
        "[{},{},{}]", x, y,
        json_string(content.lower_case ? phrases.lower_case(letter.text) : letter.text)));
  }
  std::vector<std::string> marks;
  for (const Figure::Mark& mark : figure.marks) {
    const auto picture = content.pictures.find(mark.key);
    const MarkSquare square = square_of(mark, figure.grid, content);
    marks.push_back(fmt::format(
        R"({{"x":{:.4g},"y":{:.4g},"size":{:.4g},"isArrow":{},"picture":{}}})", square.centre.x,
        square.centre.y, square.side, mark.place <= Figure::Mark::Place::below,
        picture == content.pictures.end()
            ? -1
            : std::ranges::find(pictures, picture->second) - pictures.begin()));
  }
  std::vector<std::string> list = printed_list(phrases, figure, content.lower_case);
  for (std::string& entry : list) entry = json_string(entry);
  std::vector<int> discs;
  discs.reserve(figure.discs.size());
  for (const Cell cell : figure.discs) discs.push_back(figure.grid.index(cell));
  const Grid whole = with_room_for_marks(figure, content);
  return fmt::format(
      R"({{"width":{:.4g},"height":{:.4g},"above":{:.4g},"below":{:.4g},"walls":"{}","letters":[{}],"marks":[{}],"list":[{}],"blanks":[{}],"hasDots":{},"discs":[{}]}})",
      figure.grid.width(), figure.grid.height(), whole.above, whole.below, walls,
      fmt::join(letters, ","), fmt::join(marks, ","), fmt::join(list, ","),
      fmt::join(figure.blanks, ","), figure.has_dots, fmt::join(discs, ","));
}

}  // namespace bookgen
