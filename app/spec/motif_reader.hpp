#pragma once

#include <optional>
#include <vector>

#include "app/spec/picture_files.hpp"
#include "app/spec/printed_text.hpp"
#include "engine/setter/picture_supply.hpp"

namespace bookgen {

struct ReadMotifs {
  PictureSupply supply;
  // By Motif::origin.
  std::vector<Place> places = {};
};

// Files and folders of pictures, or without a value the built-in ones. Nothing after an error.
std::optional<ReadMotifs> read_motifs(const Value& value, const std::string& language,
                                      PrintedText* printed);

}  // namespace bookgen
