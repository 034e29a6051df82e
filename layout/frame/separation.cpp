#include "layout/frame/separation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bookgen {
namespace {

// Finding an ink takes microseconds, so a picture's are read between those of a lattice.
Ink ink_between(std::uint32_t pixel) {
  constexpr int steps = 17;
  static const std::vector<Ink> lattice = [] {
    std::vector<Ink> inks;
    for (int i = 0; i < steps * steps * steps; ++i) {
      const auto level = [](int place) { return place % steps / (steps - 1.0); };
      inks.push_back(Ink::of_light(level(i), level(i / steps), level(i / (steps * steps))));
    }
    return inks;
  }();
  // From the darker corner of its cube to the lighter, by the channels in order of how far along
  // they are. A grey then meets only greys.
  std::array<std::pair<double, int>, 3> edges;
  int corner = 0;
  for (int channel = 0, stride = 1; channel < 3; ++channel, stride *= steps) {
    const double place = (pixel >> (16 - 8 * channel) & 255U) * (steps - 1) / 255.0;
    const int below = std::min(static_cast<int>(place), steps - 2);
    corner += below * stride;
    edges[channel] = {place - below, stride};
  }
  std::ranges::sort(edges, std::greater());
  Ink ink = lattice[corner];
  for (const auto& [share, stride] : edges) {
    const Ink& from = lattice[corner];
    const Ink& to = lattice[corner += stride];
    ink = {ink.cyan + share * (to.cyan - from.cyan),
           ink.magenta + share * (to.magenta - from.magenta),
           ink.yellow + share * (to.yellow - from.yellow),
           ink.black + share * (to.black - from.black)};
  }
  return ink;
}

Ink ink_of_plates(std::uint32_t plates) {
  const auto plate = [&](unsigned shift) { return (plates >> shift & 255U) / 255.0; };
  return {plate(24), plate(16), plate(8), plate(0)};
}

}  // namespace

std::string separated(const Pixels& pixels, const Image& image, double most_ink) {
  std::string plates;
  plates.reserve(pixels.rgb.size() * (image.in_colour ? 4 : 1));
  const auto over = [](double under, double own) { return own + under * (1 - own); };
  if (!image.in_colour && image.ground == Ink::paper()) {
    plates.resize(pixels.rgb.size());
    std::ranges::transform(pixels.rgb, plates.begin(), [](std::uint32_t pixel) {
      return static_cast<char>(grey_level(pixel));
    });
    return plates;
  }
  for (std::size_t i = 0; i < pixels.rgb.size(); ++i) {
    const std::uint32_t pixel = pixels.rgb[i];
    const Ink ground = image.ground_at(pixel);
    if (!image.in_colour) {
      plates += static_cast<char>(std::lround(grey_level(pixel) * (1 - ground.black)));
      continue;
    }
    const Ink own = pixels.plates.empty() ? ink_between(pixel) : ink_of_plates(pixels.plates[i]);
    const Ink ink = Ink{over(ground.cyan, own.cyan), over(ground.magenta, own.magenta),
                        over(ground.yellow, own.yellow), over(ground.black, own.black)}
                        .limited_to(most_ink);
    for (const double plate : {ink.cyan, ink.magenta, ink.yellow, ink.black})
      plates += static_cast<char>(static_cast<int>(plate * 255 + 1e-3));
  }
  return plates;
}

std::uint32_t look_of_plates(std::uint32_t plates) {
  std::uint32_t rgb = 0;
  for (const double light : ink_of_plates(plates).rgb())
    rgb = rgb << 8U | static_cast<std::uint32_t>(std::lround(light * 255));
  return rgb;
}

}  // namespace bookgen
