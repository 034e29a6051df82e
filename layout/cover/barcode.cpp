#include "layout/cover/barcode.hpp"

#include <algorithm>
#include <stdexcept>

#include <zint.h>

namespace bookgen {
namespace {

std::string with_check_digit(const std::string& twelve) {
  int sum = 0;
  for (int i = 0; i < 12; ++i) sum += (twelve[i] - '0') * (1 + i % 2 * 2);
  return twelve + std::to_string((10 - sum % 10) % 10);
}

}  // namespace

std::string ean_of(std::string_view isbn) {
  std::string code(isbn);
  std::erase_if(code, [](char c) { return (c < '0' || c > '9') && c != 'X' && c != 'x'; });
  return code.size() == 13 ? code : with_check_digit("978" + code.substr(0, 9));
}

Barcode barcode_of_book(const std::string& isbn, const std::string& price) {
  const std::string ean = ean_of(isbn);
  const bool is_as_typed =
      std::ranges::count_if(isbn, [](char c) { return c >= '0' && c <= '9'; }) == 13;
  return {ean, price, "ISBN " + (is_as_typed ? isbn : ean)};
}

Barcode barcode_of_magazine(const std::string& issn, const std::string& issue) {
  const bool is_number =
      !issue.empty() && issue.find_first_not_of("0123456789") == std::string::npos;
  // The ISSN goes without its hyphen and its own check digit, and the two zeros are its variant.
  return {with_check_digit("977" + issn.substr(0, 4) + issn.substr(5, 3) + "00"),
          is_number ? ("0" + issue).substr(issue.size() - 1) : "", "ISSN " + issn};
}

void draw_barcode(Frame& frame, Kit& kit, const Rect& area, const Barcode& code) {
  const std::string data = code.add_on.empty() ? code.ean : code.ean + "+" + code.add_on;
  const std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)> symbol(ZBarcode_Create(),
                                                                        ZBarcode_Delete);
  symbol->symbology = BARCODE_EANX;
  symbol->scale = 0.5F;  // a unit to the module
  if (ZBarcode_Encode_and_Buffer_Vector(symbol.get(),
                                        reinterpret_cast<const unsigned char*>(data.data()),
                                        static_cast<int>(data.size()), 0) >= ZINT_ERROR)
    throw std::runtime_error(std::string("zint failed: ") + symbol->errtxt);
  const zint_vector& drawn = *symbol->vector;

  // The smallest type that any printer takes, whatever the book's.
  const TextStyle style{Face::text, 7.5_pt, Role::background};
  const Rect bars{area.left + 2_pt, area.top + style.size * 1.9, area.right - 2_pt,
                  area.bottom - 3_pt};
  const Length module = std::min(Length::from_mm(0.33), bars.width() / drawn.width);
  const Length rise = bars.height() / drawn.height;
  const auto at = [&](double x, double y) {
    return Point{bars.centre().x + module * (x - drawn.width / 2), bars.top + rise * y};
  };
  Fill black{{}, Role::background};
  for (const zint_vector_rect* bar = drawn.rectangles; bar != nullptr; bar = bar->next)
    black.path.rectangle(Rect::at(at(bar->x, bar->y), {module * bar->width, rise * bar->height}));
  frame.add(std::move(black));
  for (const zint_vector_string* text = drawn.strings; text != nullptr; text = text->next)
    frame.add(kit.text({Face::clue, std::max(style.size, module * 9.5), style.role},
                       reinterpret_cast<const char*>(text->text), at(text->x, text->y),
                       text->halign == 2 ? Align::right : Align::centre));
  frame.add(kit.text(style, code.heading, {area.centre().x, area.top + style.size * 1.35},
                     Align::centre));
}

}  // namespace bookgen
