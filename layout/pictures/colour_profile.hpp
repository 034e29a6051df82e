#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "layout/pictures/bitmap.hpp"

namespace bookgen {

// What a file's numbers for colours mean, and the way from there to sRGB.
class ColourProfile {
 public:
  // The x and y of white, red, green and blue.
  using Primaries = std::array<double, 8>;
  static constexpr Primaries srgb_primaries{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

  // None where the numbers are to stay: they are plates for a press, or the profile is one for
  // other channels, which viewers pass over too. Refuses a damaged profile.
  static std::optional<ColourProfile> from_icc(std::string_view icc, bool is_grey,
                                               const std::string& name);
  // As a PNG can give it. None for what is sRGB, or near enough.
  static std::optional<ColourProfile> from_curve(double gamma, const Primaries& primaries,
                                                 const std::string& name);

  void convert(Bitmap& bitmap) const;
  // Each from 0 to 1.
  std::array<double, 3> in_srgb(std::array<double, 3> colour) const;

 private:
  ColourProfile(void* profile, bool is_grey, const std::string& name);
  void convert(std::vector<Bitmap::Pixel>& pixels) const;

  std::shared_ptr<void> transform_;
  bool is_grey_;
};

}  // namespace bookgen
