#include "layout/pictures/bitmap.hpp"

#include "layout/pictures/pictures.hpp"
#include "tests/support/brought.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

// The mean difference in levels, out of 255.
double distance_between(const std::string& one, const std::string& other) {
  const auto look = [](const std::string& bytes) {
    return read_pictures(bytes, "a").pictures.at(0)->pixels(36, 24)->rgb;
  };
  const std::vector<std::uint32_t> ours = look(one);
  const std::vector<std::uint32_t> theirs = look(other);
  double sum = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    for (const unsigned shift : {0U, 8U, 16U})
      sum += std::abs(static_cast<int>(ours[i] >> shift & 255U) -
                      static_cast<int>(theirs[i] >> shift & 255U));
  }
  return sum / static_cast<double>(ours.size() * 3);
}

TEST(Bitmaps, OneSceneLooksTheSameInEveryFormat) {
  for (const char* name :
       {"magick-wide-gamut.jpg", "magick-wide-gamut.png", "cwebp-wide-gamut.webp",
        "magick-linear-16-bit.png", "exiftool-turned.jpg", "exiftool-mirrored.png",
        "cjpeg-odd-sampling.jpg", "magick-progressive.jpg", "cwebp-lossy.webp"})
    EXPECT_LT(distance_between(real_file(name), real_file("cjpeg-rgb.jpg")), 3.5) << name;
}

TEST(Bitmaps, AJpegIsReadThroughHarmlessFaultsButNotThroughLostPixels) {
  const std::string whole = jpeg_of(200, 200);
  std::string with_stray_bytes = whole;
  with_stray_bytes.insert(whole.find("\xFF\xDB"), "junk");
  std::string with_odd_scan = whole;
  with_odd_scan.at(whole.find("\xFF\xDA") + 12) = 0;
  for (const std::string& jpeg : {with_stray_bytes, with_odd_scan,
                                  whole.substr(0, whole.size() - 2), whole + "a motion photo"})
    EXPECT_EQ(distance_between(jpeg, whole), 0);

  const std::string progressive = real_file("magick-progressive.jpg");
  for (const std::string& jpeg :
       {whole.substr(0, whole.size() - 200), whole.substr(0, whole.size() - 200) + "\xFF\xD9",
        progressive.substr(0, progressive.rfind("\xFF\xC4"))})
    EXPECT_THAT(refusal_of([&] { read_pictures(jpeg, "a.jpg"); }), testing::HasSubstr("cut short"));
}

TEST(Bitmaps, ADamagedProfileOrWebpIsRefused) {
  std::string jpeg = real_file("magick-wide-gamut.jpg");
  jpeg.replace(jpeg.find("acsp"), 4, "none");
  EXPECT_THAT(refusal_of([&] { read_pictures(jpeg, "a.jpg"); }),
              testing::HasSubstr("colour profile"));
  EXPECT_THAT(
      refusal_of([] { read_pictures(real_file("cwebp-lossy.webp").substr(0, 600), "a.webp"); }),
      testing::HasSubstr("a.webp is damaged"));
}

TEST(Bitmaps, PlatesWithoutAdobesMarkAreNotInverted) {
  std::string jpeg = cmyk_jpeg_of({0, 0, 0, 255});
  EXPECT_EQ(read_pictures(jpeg, "a").pictures.at(0)->pixels(1, 1)->plates.at(0), 0x000000FFU);
  jpeg.replace(jpeg.find("Adobe"), 5, "Other");
  EXPECT_EQ(read_pictures(jpeg, "a").pictures.at(0)->pixels(1, 1)->plates.at(0) & 255U, 0U);
}

}  // namespace
}  // namespace bookgen
