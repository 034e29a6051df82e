#include "app/spec/shape_reader.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

Stencil outline_of(const Picture& picture) {
  // Twice the cells of the largest grid.
  const Size size = picture.size_within({200_pt, 200_pt});
  const auto side = [](Length length) {
    return std::max(1, static_cast<int>(std::lround(length.points())));
  };
  const std::shared_ptr<const Pixels> pixels = picture.pixels(side(size.width), side(size.height));
  std::vector<bool> has_ink;
  for (const std::uint32_t rgb : pixels->rgb) {
    // A scan's paper is not quite white, and yellow is light in all but its blue.
    constexpr unsigned paper = 222;
    has_ink.push_back(std::min({rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U}) < paper);
  }
  return {{pixels->width, pixels->height}, has_ink};
}

}  // namespace

std::optional<Stencil> read_stencil(const Value& value, PictureFiles& pictures) {
  const std::optional<std::string> name = value.scalar();
  if (!name) return std::nullopt;
  if (const NamedOutline* outline = find_outline(lower_case(*name))) return Stencil(*outline);
  if (name->find_first_of("./") == std::string::npos) {
    value.error(worded("there is no {} \"{}\"", own_word("shape"), *name),
                worded("{} (or give the path of a file of your own)",
                       suggestion(lower_case(*name), value.key().option_names())));
    return std::nullopt;
  }
  std::optional<Stencil> stencil;
  if (const PicturePtr picture = pictures.whole_picture(value))
    value.diagnostics().attempt(value.place(), [&] { stencil = outline_of(*picture); });
  return stencil;
}

}  // namespace bookgen
