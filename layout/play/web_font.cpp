#include "layout/play/web_font.hpp"

#include <memory>

#include <glib.h>
#include <hb-subset.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"
#include "layout/text/data_url.hpp"
#include "layout/text/fonts.hpp"

namespace bookgen {

std::string font_data_url(const FontFile& font, std::string_view text) {
  using Blob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;
  using Typeface = std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)>;
  const std::unique_ptr<hb_subset_input_t, decltype(&hb_subset_input_destroy)> wanted(
      hb_subset_input_create_or_fail(), hb_subset_input_destroy);
  if (!wanted) throw std::bad_alloc();
  hb_set_t* characters = hb_subset_input_unicode_set(wanted.get());
  hb_set_add_range(characters, ' ', '~');
  for (const char* at = text.data(); at < text.data() + text.size();
       at = g_utf8_find_next_char(at, nullptr)) {
    const gunichar character = g_utf8_get_char(at);
    if (character <= '~') continue;
    hb_set_add(characters, character);
    hb_set_add(characters, g_unichar_toupper(character));
  }
  // The font's notice of copyright and licence travels with it.
  hb_set_add_range(hb_subset_input_set(wanted.get(), HB_SUBSET_SETS_NAME_ID), 0, 14);

  const Blob file(hb_blob_create_from_file(font.path.c_str()), hb_blob_destroy);
  const Typeface whole(hb_face_create(file.get(), font.index & 0xFFFF), hb_face_destroy);
  // A browser would set a variable font at the weight of the page, and not that of its role.
  const std::string settings = axis_settings(font);
  for (const std::string_view each : words_between(settings, ",")) {
    hb_variation_t axis{};
    hb_variation_from_string(each.data(), static_cast<int>(each.size()), &axis);
    hb_subset_input_pin_axis_location(wanted.get(), whole.get(), axis.tag, axis.value);
  }
  const Typeface part(hb_subset_or_fail(whole.get(), wanted.get()), hb_face_destroy);
  if (!part)
    throw Refusal(worded("the font {} cannot be embedded in a web page", font.path),
                  "use another font for the play edition");
  const Blob subset(hb_face_reference_blob(part.get()), hb_blob_destroy);
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(subset.get(), &size);
  return data_url("font/ttf", {bytes, size});
}

}  // namespace bookgen
