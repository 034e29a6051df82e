#include "layout/render/render.hpp"

#include <gmock/gmock.h>

#include "layout/press/finishing.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

Frame ruled_frame(Size size) {
  Frame frame{size};
  frame.add(Stroke{Path().line({10_pt, 10_pt}, {30_pt, 20_pt}), 1_pt});
  return frame;
}

unsigned big_endian_at(const std::string& bytes, std::size_t at) {
  unsigned value = 0;
  for (const char byte : bytes.substr(at, 4))
    value = value * 256 + static_cast<unsigned char>(byte);
  return value;
}

TEST(Svg, HasItsTrueSizeAndAnEscapedTitle) {
  const std::string svg = render_svg(ruled_frame({6.0_in, 9.0_in}), "This & <that>");
  EXPECT_THAT(svg, HasSubstr(R"(width="432pt" height="648pt" viewBox="0 0 432 648")"));
  EXPECT_THAT(svg, HasSubstr("<title>This &amp; &lt;that&gt;</title>"));
  EXPECT_EQ(render_svg(ruled_frame({6.0_in, 9.0_in}), "This & <that>"), svg);
}

TEST(Eps, HasTheFramesBoxRatherThanTheInksAndNoDate) {
  const std::string eps = render_eps(ruled_frame({100.25_pt, 50_pt}), 3);
  EXPECT_THAT(eps, testing::StartsWith("%!PS-Adobe-3.0 EPSF"));
  EXPECT_THAT(eps,
              HasSubstr("\n%%BoundingBox: 0 0 101 50\n%%HiResBoundingBox: 0 0 100.250 50.000\n"));
  EXPECT_THAT(eps, testing::Not(HasSubstr("CreationDate")));
}

TEST(Png, CarriesItsResolution) {
  const std::string png = render_png(ruled_frame({2.0_in, 1.0_in}), 254);
  EXPECT_EQ(big_endian_at(png, 16), 508U);
  EXPECT_EQ(big_endian_at(png, 20), 254U);
  const std::size_t chunk = png.find("pHYs");
  ASSERT_LT(chunk, png.find("IDAT"));
  EXPECT_EQ(big_endian_at(png, chunk + 4), 10'000U);
  EXPECT_EQ(big_endian_at(png, chunk + 8), 10'000U);
  EXPECT_EQ(png[chunk + 12], 1) << "pixels to the metre";
}

TEST(Png, IsGreyUnlessTheFrameHasColour) {
  constexpr std::size_t colour_type = 25;
  Frame frame = ruled_frame({1.0_in, 1.0_in});
  EXPECT_EQ(render_png(frame, 72)[colour_type], 0);
  frame.add(Fill{Path().circle({20_pt, 20_pt}, 5_pt), Role::ornament, {1, 0, 0, 0}});
  EXPECT_EQ(render_png(frame, 72)[colour_type], 2);
}

TEST(Png, TooLargeToHoldIsRefused) {
  EXPECT_THAT(refusal_of([] {
                render_png(Frame{{40.0_in, 40.0_in}}, 2400);
              }),
              HasSubstr("lower the dpi"));
}

TEST(Booklet, PagesFoldIntoReadingOrder) {
  // Each page is known by the width of its line.
  const Size size{100_pt, 140_pt};
  const Document sheets = imposed_as_booklet(
      {size, 8, [&](int page) {
         Frame frame{size};
         frame.add(Stroke{Path().line({10_pt, 10_pt}, {20_pt, 10_pt}), 1_pt * page});
         return frame;
       }});
  EXPECT_EQ(sheets.size.width, 200_pt);
  std::vector<std::array<double, 2>> sides(sheets.page_count);
  for (int side = 0; side < sheets.page_count; ++side) {
    for (const Item& item : sheets.compose(side + 1).items) {
      const auto& mark = std::get<Stroke>(item);
      sides[side][mark.path.bounds().left < size.width ? 0 : 1] = mark.width.points();
    }
  }
  EXPECT_EQ(sides, (std::vector<std::array<double, 2>>{{8, 1}, {2, 7}, {6, 3}, {4, 5}}));
}

}  // namespace
}  // namespace bookgen
