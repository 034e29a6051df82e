#include "layout/pictures/graphics_state.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace bookgen {

QPDFMatrix matrix_of(std::span<const PdfObject> numbers) {
  if (numbers.size() != 6) return {};
  return {number_in(numbers[0]), number_in(numbers[1]), number_in(numbers[2]),
          number_in(numbers[3]), number_in(numbers[4]), number_in(numbers[5])};
}

double magnification(const QPDFMatrix& matrix) {
  return std::sqrt(std::abs(matrix.a * matrix.d - matrix.b * matrix.c));
}

PdfBox common_part(const PdfBox& one, const PdfBox& other) {
  return {std::max(one.llx, other.llx), std::max(one.lly, other.lly), std::min(one.urx, other.urx),
          std::min(one.ury, other.ury)};
}

bool GraphicsState::shows(const PdfBox& box) const {
  const PdfBox seen = common_part(matrix.transformRectangle(box), clip);
  return seen.llx <= seen.urx && seen.lly <= seen.ury;
}

// Screens, black generation and the like are the press's business, so they are not carried over.
std::string GraphicsState::apply(PdfObject settings) {
  if (!settings.isDictionary()) return {};
  for (const char* overprint : {"/OP", "/op", "/OPM"}) settings.removeKey(overprint);
  const auto is_all = [&](const char* key, const char* one, const char* other) {
    return std::ranges::all_of(elements_of(entry(settings, key)), [&](const PdfObject& each) {
      return name_in(each) == one || name_in(each) == other;
    });
  };
  if (settings.hasKey("/ca")) fill.is_opaque = number_in(entry(settings, "/ca"), 1) >= 1;
  if (settings.hasKey("/CA")) stroke.is_opaque = number_in(entry(settings, "/CA"), 1) >= 1;
  if (settings.hasKey("/SMask")) is_masked = entry(settings, "/SMask").isDictionary();
  if (settings.hasKey("/BM")) is_blended = !is_all("/BM", "/Normal", "/Compatible");
  for (const char* curve : {"/TR", "/TR2"}) {
    if (settings.hasKey(curve)) has_transfer_curve = !is_all(curve, "/Identity", "/Default");
  }
  if (settings.hasKey("/Font")) {
    font = element(entry(settings, "/Font"), 0);
    font_size = number_in(element(entry(settings, "/Font"), 1));
  }
  line_width = number_in(entry(settings, "/LW"), line_width);
  std::string operators;
  for (const auto& [key, name] :
       {std::pair{"/LW", 'w'}, {"/LC", 'J'}, {"/LJ", 'j'}, {"/ML", 'M'}}) {
    if (entry(settings, key).isNumber())
      operators += fmt::format("{} {}\n", entry(settings, key).unparseResolved(), name);
  }
  if (const PdfObject dashes = entry(settings, "/D"); element(dashes, 0).isArray()) {
    operators += '[';
    for (const PdfObject& each : elements_of(element(dashes, 0)))
      operators += fmt::format("{:.5f} ", number_in(each));
    operators += fmt::format("] {:.5f} d\n", number_in(element(dashes, 1)));
  }
  return operators;
}

}  // namespace bookgen
