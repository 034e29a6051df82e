#include <fmt/format.h>

#include "layout/figures/kit.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/play/web_font.hpp"
#include "layout/render/render.hpp"
#include "layout/text/data_url.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

class OwnFonts : public ProjectTest {
 public:
  struct Stem {
    int left;
    int width;
  };

  // Of an l in a PDF, near its top, in thousandths of an em.
  static Stem stem_of(const std::string& font, Face face) {
    const auto look = look_from(fmt::format("theme: {{fonts: {{all: '{}'}}}}", font));
    Kit kit(*look);
    Frame frame{{100_pt, 100_pt}};
    frame.add(kit.text({face, 100_pt}, "l", {20_pt, 90_pt}));
    const auto pixels = read_pictures(render_pdf({&frame, 1}, frame.size), "l.pdf")
                            .pictures.at(0)
                            ->pixels(1000, 1000);
    const std::span row = std::span(pixels->rgb).subspan(std::size_t{250} * 1000, 1000);
    const auto is_dark = [](std::uint32_t pixel) { return grey_level(pixel) < 128; };
    return {static_cast<int>(std::ranges::find_if(row, is_dark) - row.begin()),
            static_cast<int>(std::ranges::count_if(row, is_dark))};
  }

  const std::string variable =
      std::filesystem::path(find_installed_font("Inter", Face::text).value().path)
          .replace_filename("Inter.var.ttf");
};

TEST_F(OwnFonts, AVariableFontHasTheWeightThatEachRoleAsksFor) {
  for (const std::string& font : {variable, std::string("Inter")}) {
    EXPECT_NEAR(stem_of(font, Face::text).width, 84, 8) << font;
    EXPECT_NEAR(stem_of(font, Face::given).width, 151, 10) << font;
    EXPECT_GT(stem_of(font, Face::italic).left, stem_of(font, Face::text).left + 40) << font;
  }
  const std::string for_the_web = folder.write(
      "web.ttf", bytes_of_data_url(font_data_url(open_font(variable, Face::given), "")));
  EXPECT_NEAR(stem_of(for_the_web, Face::text).width, 151, 10);
  EXPECT_TRUE(
      succeeded(build(fmt::format("printer: {{pdf: pdf/x-1a}}\nformats: [pdf, svg, eps, "
                                  "html]\ntheme: {{fonts: {{all: '{}'}}}}\n"
                                  "sections: [{{kind: calcudoku, count: 1}}]",
                                  variable))));
}

TEST_F(OwnFonts, AWebFontIsRefusedAsWhatItIs) {
  for (const char* start : {"wOFF", "wOF2"}) {
    folder.write("web.woff", start + std::string(60, '\0'));
    EXPECT_TRUE(refused(check("theme: {fonts: {text: web.woff}}\nsections: [{kind: sudoku}]"),
                        "is a WOFF font"));
  }
}

TEST(JoinedScripts, AreNotSpacedOutAndTheirLinesDoNotTouch) {
  const auto look = look_from("fallback_fonts: [Lohit Devanagari, DejaVu Sans]");
  Kit kit(*look);
  const TextStyle plain_style{Face::display, 20_pt};
  TextStyle spaced = plain_style;
  spaced.tracking = 90;
  for (const char* word : {"पहेलियाँ", "ألغاز"})
    EXPECT_EQ(kit.width_of(spaced, word), kit.width_of(plain_style, word)) << word;
  EXPECT_GT(kit.width_of(spaced, "Ребус"), kit.width_of(plain_style, "Ребус"));

  Frame frame{{200_pt, 200_pt}};
  kit.paragraph(plain_style, plain("हृष्टु पुष्टू\nर्किं र्कौं"), 200_pt).draw(frame, {});
  ASSERT_EQ(frame.items.size(), 2U);
  EXPECT_LT(ink_bounds(frame.items[0]).bottom, ink_bounds(frame.items[1]).top);
}

TEST(PrinterProfiles, HaveKdpsLimitsForPremiumColour) {
  const Printer kdp = spec_from("printer: kdp\nsections: [{kind: sudoku, count: 60}]").printer;
  EXPECT_EQ(kdp.page_limit({Length::from_mm(210), Length::from_mm(297)}, "premium_colour"), 590);
  EXPECT_EQ(kdp.page_limit({8.5_in, 8.5_in}, "premium_colour"), 590);
  EXPECT_EQ(kdp.page_limit({8.25_in, 6.0_in}, "premium_colour"), 800);
  EXPECT_EQ(kdp.page_limit({8.25_in, 8.25_in}, "premium_colour"), 800);
  EXPECT_EQ(kdp.page_limit({6.0_in, 9.0_in}, "premium_colour"), 828);
}

}  // namespace
}  // namespace bookgen
