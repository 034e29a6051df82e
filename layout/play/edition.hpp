#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "layout/figures/kit.hpp"
#include "layout/parts/labels.hpp"

// The play edition: a publication as one HTML file that needs nothing else.
namespace bookgen {

// The files of templates/play. The page has {{holes}} for the rest.
struct PlayerSource {
  std::string page;
  std::string style;
  std::string script;
};

struct PlayOptions {
  // Hints give the answer away, so they need it.
  bool answers = true;
  bool hints = true;
  bool shows_bands = true;
  // Off unless asked for, since the file is made to be handed round or put on the web.
  bool names = false;
};

// Where a daily's page stands among its others.
struct PlayDay {
  struct Other {
    std::string iso_date;
    // Empty where it has this page's own name.
    std::string file;
  };
  std::string iso_date;
  std::string in_words;
  std::optional<Other> before;
  std::optional<Other> after;
  std::string index;
  bool has_index = false;
};

struct PlayHeading {
  std::string title;
  std::string credit = {};
  std::optional<PlayDay> day = {};
};

std::string play_edition(const PlayerSource& player, const Look& look, const PlayOptions& options,
                         const PlayHeading& heading, Records records);

// The page with its {{holes}} filled.
std::string filled(std::string_view page, const std::map<std::string_view, std::string>& holes);

}  // namespace bookgen
