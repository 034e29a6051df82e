#include "layout/pictures/colour_profile.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <lcms2.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using OpenProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

[[noreturn]] void refuse_profile(const std::string& name) {
  throw Refusal(
      worded("{} has a colour profile that cannot be read, so its colours are unknown", name),
      "export it again, in sRGB");
}

}  // namespace

ColourProfile::ColourProfile(void* profile, bool is_grey, const std::string& name)
    : is_grey_(is_grey) {
  const OpenProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  // Without its cache, threads may share a transform.
  void* transform =
      profile == nullptr
          ? nullptr
          : cmsCreateTransform(profile, is_grey ? TYPE_GRAY_8 : TYPE_RGBA_8, srgb.get(),
                               TYPE_RGBA_8, INTENT_PERCEPTUAL, cmsFLAGS_NOCACHE);
  if (transform == nullptr) refuse_profile(name);
  transform_.reset(transform, cmsDeleteTransform);
}

std::optional<ColourProfile> ColourProfile::from_icc(std::string_view icc, bool is_grey,
                                                     const std::string& name) {
  if (icc.empty()) return std::nullopt;
  const OpenProfile profile(
      cmsOpenProfileFromMem(icc.data(), static_cast<cmsUInt32Number>(icc.size())), cmsCloseProfile);
  if (!profile) refuse_profile(name);
  if (cmsGetColorSpace(profile.get()) != (is_grey ? cmsSigGrayData : cmsSigRgbData) ||
      (is_grey && cmsGetDeviceClass(profile.get()) == cmsSigOutputClass))
    return std::nullopt;
  return ColourProfile(profile.get(), is_grey, name);
}

std::optional<ColourProfile> ColourProfile::from_curve(double gamma, const Primaries& primaries,
                                                       const std::string& name) {
  const auto is_near = [](double one, double other) { return std::abs(one - other) < 0.005; };
  if (std::abs(gamma / 2.2 - 1) < 0.05 && std::ranges::equal(primaries, srgb_primaries, is_near))
    return std::nullopt;
  const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> curve(
      cmsBuildGamma(nullptr, gamma), cmsFreeToneCurve);
  const auto point = [&](int at) { return cmsCIExyY{primaries[at], primaries[at + 1], 1}; };
  const cmsCIExyY white = point(0);
  const cmsCIExyYTRIPLE corners{point(2), point(4), point(6)};
  const std::array curves{curve.get(), curve.get(), curve.get()};
  const OpenProfile profile(cmsCreateRGBProfile(&white, &corners, curves.data()), cmsCloseProfile);
  return ColourProfile(profile.get(), false, name);
}

void ColourProfile::convert(std::vector<Bitmap::Pixel>& pixels) const {
  // Little CMS leaves the fourth byte alone.
  if (!is_grey_)
    return cmsDoTransform(transform_.get(), pixels.data(), pixels.data(),
                          static_cast<cmsUInt32Number>(pixels.size()));
  std::array<std::uint8_t, 256> levels{};
  std::iota(levels.begin(), levels.end(), std::uint8_t{0});
  std::array<Bitmap::Pixel, 256> looks{};
  cmsDoTransform(transform_.get(), levels.data(), looks.data(), 256);
  for (Bitmap::Pixel& pixel : pixels) std::fill_n(pixel.begin(), 3, looks[pixel[0]][1]);
}

void ColourProfile::convert(Bitmap& bitmap) const {
  convert(bitmap.pixels);
  bitmap.was_converted = true;
}

std::array<double, 3> ColourProfile::in_srgb(std::array<double, 3> colour) const {
  std::vector<Bitmap::Pixel> pixel(1);
  std::ranges::transform(colour, pixel[0].begin(), [](double level) {
    return static_cast<std::uint8_t>(std::lround(level * 255));
  });
  convert(pixel);
  return {pixel[0][0] / 255.0, pixel[0][1] / 255.0, pixel[0][2] / 255.0};
}

}  // namespace bookgen
