#include "layout/figures/figure_content.hpp"

namespace bookgen {

FigureContent FigureContent::of(const Look& look, const Record& record) {
  FigureContent content{.prize_cells = record.posting.prize_cells,
                        .symbols = look.symbols_for(record)};
  const Trimmings* trimmings = look.trimmings_for(record);
  if (trimmings == nullptr) return content;
  content.lower_case = trimmings->lower_case;
  // A daily's puzzle has the same number every day.
  const std::string& date = record.posting.date;
  const std::size_t turn =
      std::max(record.posting.number, 1) - 1 + (date.empty() ? 0 : date.back() - '0');
  for (const auto& [key, pictures] : trimmings->pictures) {
    if (const PicturePtr& picture = pictures[turn % pictures.size()])
      content.pictures[key] = picture;
  }
  return content;
}

}  // namespace bookgen
