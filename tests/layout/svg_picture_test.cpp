#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/printable_svg.hpp"
#include "layout/text/data_url.hpp"
#include "tests/support/brought.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

PicturePtr picture_of_svg(const std::string& drawing) {
  return read_pictures(svg_of(drawing), "a.svg").pictures.at(0);
}

// In units of the drawing.
std::uint32_t colour_in_svg(const std::string& drawing, int x = 50, int y = 50) {
  return picture_of_svg(drawing)->pixels(100, 100)->rgb.at(y * 100 + x);
}

std::string embedded_in_svg(const std::string& bytes) {
  return fmt::format(R"(<image width="100" height="100" href="{}"/>)",
                     data_url("image/png", bytes));
}

TEST(SvgPictures, TakeColoursFromVariablesAndFromOtherFormsThatLibrsvgLacks) {
  for (
      const char* drawing :
      {R"x(<rect width="99" height="99" fill="var(--fill-0, #123456)"/>)x",
       R"x(<style>:root{--a:#123456; --b:var(--a)} rect{fill:var(--b, red)}</style><rect width="99" height="99"/>)x",
       R"x(<style>a:hover, rect{fill:#123456} rect:focus{fill:red}</style><rect width="99" height="99"/>)x",
       R"x(<marker id="m" overflow="visible"><circle r="99" fill="#123456"/></marker><path d="M0 0H9" stroke="red" style="marker:url(#m)"/>)x",
       R"x(<rect width="99" height="99" style="fill:light-dark(#123456, red)"/>)x",
       R"x(<rect width="99" height="99" style="fill:#123456;fill:color(display-p3 1 0 0)"/>)x",
       R"x(<rect width="99" height="99" style="/* a; b */ FILL: #123456"/>)x",
       R"x(<style>rect{fill:#123456} @media (prefers-color-scheme: dark){rect{fill:red}}</style><rect width="99" height="99"/>)x"})
    EXPECT_EQ(colour_in_svg(drawing), 0x123456U) << drawing;
}

TEST(SvgPictures, AreRefusedForWhateverWouldNotPrintAsItLooks) {
  for (const auto& [drawing, cause] : std::vector<std::pair<std::string, std::string>>{
           {"\n\n<text><textPath href='#a'>Hi</textPath></text>",
            "line 3 has text in a <textPath>"},
           {"<flowRoot><flowPara>Hi</flowPara></flowRoot>", "convert the text to paths"},
           {"<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>Hi</p></foreignObject>",
            "<foreignObject>"},
           {"<meshgradient/>", "<meshgradient>"},
           {"<rect><animate/></rect>", "<animate>"},
           {"<filter><feMorphology/></filter>", "<feMorphology>"},
           {"<rect fill='var(--unset)'/>", "var()"},
           {"<g style='--a:red'><rect fill='var(--a, blue)'/></g>", "var()"},
           {"<style>:root{--a:var(--a)}</style><rect fill='var(--a)'/>", "var()"},
           {"<rect fill='oklch(0.5 0.1 20)'/>", "oklch()"},
           {"<rect width='2rem'/>", "the unit \"rem\""},
           {"<rect vector-effect='non-scaling-stroke'/>", "vector-effect"},
           {"<style>rect{transform-origin:center}</style>", "transform-origin"},
           {"<style>g:has(rect){fill:red}</style>", ":has"},
           {"<style>@keyframes a{}</style>", "@keyframes"},
           {"<style>g{fill:red}<style>g{fill:blue}</style></style>", "a tag inside a <style>"},
           {"<style>@font-face{font-family:A}</style><text>Hi</text>", "a font or a style sheet"},
           {"<text x='1 20'>Hi</text>", "placed one by one"},
           {"<text dominant-baseline='middle'>Hi</text>", "dominant-baseline"},
           {"<g font-family=\"'Fox Display', serif\"><text>Hi</text></g>", "\"Fox Display\""},
           {"<style>.a{font-family:Fox}</style><text class='a'>Hi</text>", "\"Fox\""},
           {"<clipPath><path d='M0 0h9v9z'/><path d='M0 0v9h9z'/></clipPath>", "several shapes"},
           {"<image href='photo.jpg'/>", "a link to another file"},
           {"<use href='https://example.org/a.svg#b'/>", "nothing is fetched"},
           {"<rect fill='url(other.svg#a)'/>", "a link to another file"},
           {embedded_in_svg("GIF89a"), "not a PNG, JPEG or WebP"},
           {embedded_in_svg(jpeg_of(200, 200).substr(0, 900)), "a picture in a.svg is damaged"}}) {
    const std::string svg = svg_of(drawing);
    EXPECT_THAT(refusal_of([&] { printable_svg(svg, "a.svg"); }), HasSubstr(cause)) << drawing;
  }
}

TEST(SvgPictures, MayHoldWhatNeverShows) {
  for (const std::string idle :
       {"<flowRoot><flowRegion><rect/></flowRegion><flowPara/></flowRoot>",
        "<g style='display:none'><image href='tracing.jpg'/></g>",
        "<path style='font-family:Fox;text-indent:2px'/>",
        "<path style='-inkscape-stroke:hairline;vector-effect:none'/>",
        "<n:view xmlns:n='urn:notes' zoom='2'/><metadata><anything/></metadata>",
        "<g data-name='Layer 1' aria-label='A'/>"})
    EXPECT_EQ(colour_in_svg(idle + "<rect width='99' height='99' fill='red'/>"), 0xFF0000U) << idle;
}

TEST(SvgPictures, WithIllustratorsEntitiesAreReadAndCannotUnfoldWithoutEnd) {
  const std::string type =
      R"(<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#0F0;">]>)";
  const std::string svg =
      type +
      R"(<svg xmlns="&ns;" viewBox="0 0 9 9"><rect style="&st0;" width="9" height="9"/></svg>)";
  EXPECT_EQ(read_pictures(svg, "a.svg").pictures.at(0)->pixels(1, 1)->rgb.at(0), 0x00FF00U);
  std::string bomb =
      fmt::format("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>", std::string(1'000'000, 'x'));
  for (int i = 0; i < 200; ++i) bomb += "&a;";
  EXPECT_THAT(refusal_of([&] { printable_svg(bomb, "a.svg"); }), HasSubstr("over 100 MB"));
}

TEST(SvgPictures, OnASheetOfPaperCanBeHadWithoutIt) {
  const std::string logo =
      R"(<rect x="30" y="40" width="20" height="20" fill="red"/><rect x="50" y="40" width="20" height="20" fill="blue"/>)";
  const PicturePtr sheet =
      read_pictures(replace_all(svg_of(logo), "0 0 100 100", "0 0 210 297"), "a.svg")
          .pictures.at(0);
  const PicturePtr alone = sheet->without_sheet;
  ASSERT_NE(alone, nullptr);
  EXPECT_NEAR(alone->size.width / alone->size.height, 2, 0.1);
  EXPECT_NE(alone->pdf, nullptr);
  const std::shared_ptr<const Pixels> pixels = alone->pixels(40, 20);
  EXPECT_EQ(pixels->rgb.at(2 * 40 + 2), 0xFF0000U);
  EXPECT_EQ(pixels->rgb.at(17 * 40 + 37), 0x0000FFU);
  EXPECT_EQ(picture_of_svg(logo)->without_sheet, nullptr);
}

TEST(SvgPictures, KeepTheirShadowsAndDrawFiltersSharply) {
  const std::string shadowed =
      R"x(<filter id="f" width="2" height="2"><feDropShadow dx="30" dy="30" stdDeviation="0" flood-color="blue"/></filter>
         <rect x="10" y="10" width="40" height="40" fill="red" filter="url(#f)"/>)x";
  EXPECT_EQ(colour_in_svg(shadowed, 45, 45), 0xFF0000U);
  EXPECT_EQ(colour_in_svg(shadowed, 70, 70), 0x0000FFU);
  const PicturePtr picture = picture_of_svg(shadowed);
  EXPECT_EQ(picture->pdf, nullptr);
  EXPECT_EQ(picture->largest_pixel, std::nullopt);
  const std::shared_ptr<const Pixels> large = picture->pixels(1200, 1200);
  EXPECT_EQ(large->rgb.at(300 * 1200 + 119), 0xFFFFFFU);
  EXPECT_EQ(large->rgb.at(300 * 1200 + 120), 0xFF0000U);
}

TEST(SvgPictures, HoldPicturesThatAreUprightMeasuredAndOfAnySize) {
  EXPECT_GT(colour_in_svg(embedded_in_svg(jpeg_of(64, 64, 3)), 80, 80), 0xF00000U);
  const PicturePtr coarse =
      picture_of_svg(fmt::format("<pattern id='p' width='1' height='1'>{}</pattern><rect "
                                 "width='100' height='100' fill='url(#p)'/>",
                                 embedded_in_svg(jpeg_of(20, 20))));
  EXPECT_NEAR(coarse->size.width / coarse->largest_pixel.value(), 20, 0.1);

  Bitmap noise = Bitmap::blank(1600, 1600, "noise");
  std::uint32_t state = 1;
  for (Bitmap::Pixel& pixel : noise.pixels) {
    for (std::uint8_t& level : pixel)
      level = static_cast<std::uint8_t>((state = state * 1664525 + 1013904223) >> 24U);
  }
  const std::string large = embedded_in_svg(as_plain_png(noise));
  ASSERT_GT(large.size(), 11'000'000U);
  EXPECT_FALSE(is_white(colour_in_svg(large)));
}

}  // namespace
}  // namespace bookgen
