#include "layout/pictures/page_colours.hpp"

#include <algorithm>
#include <cmath>

namespace bookgen {

Ink PageColourSpace::ink_for(std::span<const double> levels, std::optional<double> most_ink) const {
  if (levels.size() == 1) return Ink::tint(is_tint ? levels[0] : 1 - levels[0]);
  Ink ink;
  if (levels.size() == 4) ink = {levels[0], levels[1], levels[2], levels[3]};
  if (levels.size() == 3) {
    const std::array own{levels[0], levels[1], levels[2]};
    const auto [red, green, blue] = profile ? profile->in_srgb(own) : own;
    if (!most_ink) return Ink::tint(1 - 0.3 * red - 0.59 * green - 0.11 * blue);
    ink = Ink::of_light(red, green, blue);
  }
  return most_ink ? ink.limited_to(*most_ink) : ink.in_grey();
}

PageColourSpace PageColourSpaces::find(PdfObject space, const PdfObject& resources, int depth) {
  using Family = PageColourSpace::Family;
  constexpr int deepest = 8;
  if (depth > deepest) return {Family::light, false};
  const auto named = [&](const std::string& name) {
    return entry(entry(resources, "/ColorSpace"), name);
  };
  const auto other = [&](const PdfObject& each) { return find(each, resources, depth + 1); };
  const std::string sort = name_in(space.isArray() ? element(space, 0) : space);
  if (sort == "/DeviceGray" || sort == "/G") return {};
  if (sort == "/DeviceCMYK" || sort == "/CMYK") return {Family::plates};
  if (sort == "/DeviceRGB" || sort == "/RGB")
    return named("/DefaultRGB").isArray() ? other(named("/DefaultRGB"))
                                          : PageColourSpace{Family::light};
  if (sort == "/ICCBased") return with_profile(element(space, 1));
  if (sort == "/CalGray" || sort == "/CalRGB") {
    const std::vector<PdfObject> gammas = elements_of(entry(element(space, 1), "/Gamma"));
    const bool is_like_a_screen = !gammas.empty() && std::abs(number_in(gammas[0]) - 2.2) < 0.1;
    return {sort == "/CalGray" ? Family::grey : Family::light, is_like_a_screen};
  }
  if (sort == "/Separation") {
    const std::string ink = name_in(element(space, 1));
    if (ink == "/Black" || ink == "/All") return {Family::plates, true, true};
  }
  if (sort == "/Separation" || sort == "/DeviceN") return {other(element(space, 2)).family, false};
  if (sort == "/Indexed" || sort == "/I" || (sort == "/Pattern" && space.isArray()))
    return {other(element(space, 1)).family, false};
  if (sort == "/Pattern") return {Family::grey, false};
  return space.isName() ? other(named(sort)) : PageColourSpace{Family::light, false};
}

PageColourSpace PageColourSpaces::with_profile(const PdfObject& stream) {
  using Family = PageColourSpace::Family;
  const double channels = number_in(entry(stream, "/N"));
  if (channels != 3) return {channels == 4 ? Family::plates : Family::grey};
  const auto [known, is_new] = by_profile_.try_emplace(stream.getObjGen());
  if (is_new)
    known->second = {Family::light, true, false,
                     ColourProfile::from_icc(stream_contents(stream), false, "it")};
  return known->second;
}

}  // namespace bookgen
