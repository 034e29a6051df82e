#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/input/list_words.hpp"
#include "app/input/value.hpp"
#include "layout/play/edition.hpp"

// The fonts and templates that come with the program.
namespace bookgen {

// Found from the program's own place, so that an installation can be moved.
const std::filesystem::path& data_folder();

// The page, style and script of the play edition.
const PlayerSource& player_source();
// Of a daily's index.
const PlayerSource& index_source();

// The headings and other words that class lists are read by.
const ListWords& list_words();

// One sort of data file, and the folder under templates/ that has the built-in ones.
struct Shelf {
  std::string_view noun;
  std::string_view folder;
  // What a file or mapping without a `base` builds on; empty for nothing.
  std::string_view default_base;

  std::vector<std::string> names() const;
  std::filesystem::path file(std::string_view name) const;
};

inline constexpr Shelf template_shelf{"template", "pages", ""};
inline constexpr Shelf theme_shelf{"theme", "themes", "classic"};
inline constexpr Shelf printer_shelf{"printer", "printers", "home"};
inline constexpr Shelf language_shelf{"language", "languages", ""};
inline constexpr Shelf starter_shelf{"starter", "starters", ""};

// What a built-in name, a path or a mapping stands for, laid over its `base`. Where that is wrong,
// it is reported and the built-in `usual` stands in, so that the other problems are found too.
Value resolve(const Value& value, const Shelf& shelf, std::string_view usual);

}  // namespace bookgen
