#include <fmt/format.h>

#include "app/keys/keys.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/look_reader.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

// A file beside the theme, then a bundled file, then an installed font by its name.
FontFile find_font(const Value& value, Face face) {
  FontFile font;
  const std::optional<std::filesystem::path> path = value.path();
  if (!path) return font;
  value.diagnostics().attempt(value.place(), [&] {
    const std::string name(trimmed(value.node()->text));
    std::error_code ignored;
    const std::filesystem::path bundled =
        name.find("..") == std::string::npos && !name.starts_with('/')
            ? data_folder() / "fonts" / name
            : *path;
    for (const std::filesystem::path& file : {*path, bundled}) {
      if (!std::filesystem::exists(file, ignored)) continue;
      font = open_font(file, face);
      return;
    }
    const std::optional<FontFile> installed = find_installed_font(name, face);
    if (!installed) {
      throw Refusal(
          worded("there is no font \"{}\"", name),
          "give the path of a .ttf or .otf file, or the exact family name of an installed font");
    }
    font = *installed;
  });
  if (!font.path.empty() && !font.path.starts_with(data_folder().string()) &&
      forbids_embedding(font))
    value.error("this font says that it may not be embedded, and every output embeds it",
                "ask its maker for a copy that may be, or choose another font");
  return font;
}

FontSet read_fonts(const Value& value) {
  Fields fields(value);
  const Value all = fields["all"];
  FontSet fonts;
  for (std::size_t i = 0; i < face_names.size(); ++i) {
    const Value own = fields[face_names[i]];
    // `all` replaces what a base theme gave, but not what stands beside it.
    const bool use_all = all && (!own || own.place().source != all.place().source);
    fonts[i] = find_font(use_all ? all : own, static_cast<Face>(i));
  }
  fields.refuse_others();
  return fonts;
}

}  // namespace

Theme read_theme(const Value& value) {
  Fields fields(resolve(value, theme_shelf, "classic"), keys_under("theme", Flow::book));
  fields["base"];
  Theme theme;
  theme.fonts = read_fonts(fields["fonts"]);
  theme.text_size = fields["text_size"].length().value_or(theme.text_size);
  theme.headings = fields["headings"].choice<Theme::Headings>().value_or(theme.headings);
  theme.marks = fields["marks"].choice<Theme::Marks>().value_or(theme.marks);
  theme.corner_radius = fields["corner_radius"].share().value_or(0);
  theme.border_weight = fields["border_weight"].decimal().value_or(theme.border_weight);
  theme.tint = fields["tint"].share().value_or(theme.tint);
  const Value sign = fields["divide_sign"];
  theme.divide_sign = sign.key().options[sign.choice<int>().value_or(0)].name;
  theme.equals_on_singles = fields["equals_on_singles"].flag().value_or(false);
  theme.run_clues = fields["clue_cells"].choice<Theme::RunClues>().value_or(theme.run_clues);
  theme.shaded_boxes = fields["shaded_boxes"].flag().value_or(false);
  theme.confetti = fields["confetti"].flag().value_or(false);
  theme.answer_cell = fields["answer_cell"].length().value_or(theme.answer_cell);
  fields.refuse_others();
  return theme;
}

std::vector<FallbackFont> read_fallback_fonts(const Value& value) {
  constexpr std::size_t most = 24;
  std::vector<FallbackFont> fonts;
  if (value.words().size() > most) {
    value.error(worded("there are over {} fallback fonts", most),
                "name only those that are needed");
    return fonts;
  }
  for (const Value& item : value.words()) {
    const FallbackFont font{find_font(item, Face::text), find_font(item, Face::bold)};
    if (!font.regular.path.empty() && !font.bold.path.empty()) fonts.push_back(font);
  }
  return fonts;
}

}  // namespace bookgen
