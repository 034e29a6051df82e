#include "app/spec/motif_reader.hpp"

#include <algorithm>
#include <cmath>

#include "app/input/folder.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/words_reader.hpp"
#include "engine/text/words.hpp"
#include "layout/text/glyph_picture.hpp"

namespace bookgen {
namespace {

// Rows of # and . with / between them.
Artwork drawing_from(std::string_view text) {
  const std::vector<std::string_view> rows = split(text, '/');
  Artwork cells{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  for (const std::string_view row : rows) {
    for (const char cell : row) cells.ink.push_back(cell == '#' ? 255 : 0);
  }
  return cells;
}

// The columns are the picture, its least side, whether it suits children, and its names.
std::vector<Motif> load_motifs() {
  const SourcePtr table =
      read_source(data_folder() / "templates/nonograms/pictures.tsv", largest_spec);
  const std::vector<std::string_view> lines = words_between(table->text, "\r\n");
  const std::vector<std::string_view> heads = split(lines[0], '\t');
  std::vector<Motif> motifs;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    Motif& motif = motifs.emplace_back(Motif{.name = {std::string(cells.at(3))},
                                             .least_side = std::stoi(std::string(cells[1])),
                                             .is_for_children = cells[2] == "y"});
    for (std::size_t i = 4; i < cells.size(); ++i)
      motif.name.translated.emplace(heads.at(i), cells[i]);
    const std::vector<std::string_view> glyph = split(cells[0], ':');
    if (glyph.size() == 1) {
      motif.cells = drawing_from(cells[0]);
      continue;
    }
    motif.draw = [font = std::string(glyph[0]),
                  code = std::stoi(std::string(glyph[1]), nullptr, 16)](int side) {
      return draw_glyph(data_folder() / "fonts/pictures" / (font + ".ttf"), code, side);
    };
  }
  return motifs;
}

Artwork artwork_of(const Picture& picture, int side) {
  const Size size = picture.size_within({1_pt * side, 1_pt * side});
  const auto whole = [](Length length) {
    return std::max(1, static_cast<int>(std::lround(length.points())));
  };
  const std::shared_ptr<const Pixels> pixels =
      picture.pixels(whole(size.width), whole(size.height));
  Artwork art{{pixels->width, pixels->height}};
  art.ink.reserve(pixels->rgb.size());
  // Yellow is light in all but its blue, and must still stand out from the paper.
  for (const std::uint32_t rgb : pixels->rgb)
    art.ink.push_back(static_cast<std::uint8_t>(
        255 - std::min({rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U})));
  return art;
}

std::vector<std::filesystem::path> picture_files_at(const Value& item) {
  const std::optional<std::filesystem::path> path = item.path();
  if (!path) return {};
  std::error_code ignored;
  if (!std::filesystem::is_directory(*path, ignored)) return {*path};
  const auto use_of = [](const std::filesystem::path& file) {
    if (is_listed(lower_case(file.filename().string()), "thumbs.db desktop.ini"))
      return FolderOf::Use::unseen;
    return is_picture_file(file) ? FolderOf::Use::read : FolderOf::Use::left_out;
  };
  const FolderOf pictures{.most_files = 1000,
                          .use_of = use_of,
                          .hint = worded("pictures are .png, .jpg, .webp or .svg files"),
                          .has_none = worded("{} has no pictures", path->string())};
  std::vector<std::filesystem::path> files;
  item.diagnostics().attempt(item.place(), [&] {
    files = files_in({*path, item.place()}, pictures, item.diagnostics());
  });
  std::erase_if(files, [&](const auto& file) {
    return !item.diagnostics().admit({file, item.place()});
  });
  return files;
}

}  // namespace

std::optional<ReadMotifs> read_motifs(const Value& value, const std::string& language,
                                      PrintedText* printed) {
  static const auto built_in = std::make_shared<const std::vector<Motif>>(load_motifs());
  ReadMotifs read{{.built_in = built_in}};
  if (!value) return read;
  Diagnostics& diagnostics = value.diagnostics();
  const int errors = diagnostics.errors();
  PictureFiles own;
  std::vector<Motif>& motifs = read.supply.own;
  for (const Value& item : value.items()) {
    for (const std::filesystem::path& file : picture_files_at(item)) {
      const PicturePtr picture =
          (printed != nullptr ? printed->pictures : own).picture(file, item.place(), diagnostics);
      if (!picture) continue;
      const Length longer = std::max(picture->size.width, picture->size.height);
      const Motif& motif = motifs.emplace_back(Motif{
          .name = {title_from(file, language)},
          .draw = [picture](int side) { return artwork_of(*picture, side); },
          .pixels = picture->has_resolution() ? static_cast<int>(std::lround(longer.points())) : 0,
          .origin = read.places.size(),
          .key = picture->key});
      read.places.push_back(item.place());
      if (printed != nullptr)
        printed->try_out(item.place(), diagnostics, Face::bold, plain(motif.name.usual));
    }
  }
  if (motifs.empty() && diagnostics.errors() == errors)
    value.error("there are no pictures here",
                worded("list some, or use the built-in ones").with_fix(".", ""));
  if (diagnostics.errors() > errors) return std::nullopt;
  return read;
}

}  // namespace bookgen
