#include "engine/notations/tatham.hpp"

#include <algorithm>

#include "engine/notations/id_reader.hpp"
#include "engine/puzzle/refusal.hpp"
#include "engine/text/percent.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::string_view decimal_figures = "0123456789";

// Solo starts with both sides of a box, and four other games with both sides of their grid.
struct TwoSides {
  // 0 where the parameters do not start so.
  Target product = 0;
  Target shorter = 0;
  // What follows the sides.
  std::string_view settings;
};

TwoSides two_sides_of(std::string_view parameters) {
  const auto take_side = [&] {
    constexpr Target larger_than_any = 1000;
    Target side = 0;
    for (; IdReader(parameters, {}).at_number(); parameters.remove_prefix(1))
      side = std::min(side * 10 + (parameters[0] - '0'), larger_than_any);
    return side;
  };
  const Target first = take_side();
  if (!parameters.starts_with('x')) return {};
  parameters.remove_prefix(1);
  const Target second = take_side();
  return {first * second, std::min(first, second), parameters};
}

// Its size is followed by another side, or by the j of a jigsaw.
bool starts_like_solo(std::string_view parameters) {
  IdReader reader(parameters, {});
  while (reader.at_number()) reader.take();
  return reader.take('j') || (reader.take('x') && reader.at_number());
}

// As in m2, or in i30e10m2ld0 with all its settings.
bool are_settings_of_bridges(std::string_view settings) {
  return settings.find('m') != std::string_view::npos &&
         settings.find_first_not_of("iemld0123456789") == std::string_view::npos &&
         settings.find_last_of(decimal_figures) == settings.find_last_not_of('l');
}

// Only Bridges has so many settings that they outgrow the usual room.
bool can_be_parameters(std::string_view text) {
  constexpr std::size_t longest = 12;
  constexpr std::size_t longest_of_bridges = 20;
  return text.size() <= longest ||
         (text.size() <= longest_of_bridges &&
          are_settings_of_bridges(two_sides_of(lower_case(text)).settings));
}

bool is_random_seed(std::string_view text) {
  constexpr std::size_t shortest_seed = 4;
  const std::size_t hash = text.find('#');
  if (hash == std::string_view::npos) return false;
  const std::string_view seed = text.substr(hash + 1);
  const std::string_view parameters = text.substr(0, hash);
  return can_be_parameters(parameters) &&
         parameters.find_first_of("dx") != std::string_view::npos &&
         parameters.find(' ') == std::string_view::npos && seed.size() >= shortest_seed &&
         seed.find_first_not_of(decimal_figures) == std::string_view::npos;
}

// A letter is so many blanks. In Solo a whole number is one cell, and in Bridges each figure is.
Target cells_in_description(std::string_view grid, bool has_long_numbers) {
  Target cells = 0;
  bool is_in_number = false;
  for (const char sign : grid) {
    const bool is_figure = sign >= '0' && sign <= '9';
    if (is_figure && !is_in_number) ++cells;
    if (sign >= 'a' && sign <= 'z') cells += sign - 'a' + 1;
    is_in_number = is_figure && has_long_numbers;
  }
  return cells;
}

// Solo has as many cells as the square of its box, and the others far fewer. So a whole grid of
// Solo is never mistaken, although its settings may be like theirs: m2 is also a symmetry. What is
// doubtful is left to Solo to refuse.
std::string_view game_with_two_sides(TwoSides sides, std::string_view description) {
  constexpr Target largest_box = 16;
  constexpr Target least_side_of_bridges = 3;
  constexpr Target least_side_of_unruly = 6;
  const auto [area, shorter, settings] = sides;
  const std::string_view grid = description.substr(0, description.find(','));
  const std::size_t first_sign = grid.find_first_not_of(".0123456789");
  if (area == 0 || cells_in_description(grid, true) == area * area) return "Solo";
  if (settings.empty() && first_sign != std::string_view::npos && grid[first_sign] == '/')
    return "Pattern";
  if (settings.starts_with('t') && settings.find_first_of(decimal_figures) == 1) return "Loopy";
  if (description.find('_') != std::string_view::npos) return "Solo";
  if (are_settings_of_bridges(settings) && shorter >= least_side_of_bridges &&
      (area > largest_box || cells_in_description(grid, false) == area))
    return "Bridges";
  const bool is_unruly = shorter >= least_side_of_unruly &&
                         settings.find_first_not_of("udten") == std::string_view::npos &&
                         grid.find_first_of(decimal_figures) == std::string_view::npos;
  return is_unruly ? "Unruly" : "Solo";
}

}  // namespace

bool looks_like_tatham_id(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  if (!IdReader(line, {}).at_number()) return false;
  const std::string id = percent_decoded(line);
  const std::size_t colon = id.find(':');
  const std::string_view parameters = std::string_view(id).substr(0, colon);
  return (colon != std::string::npos && can_be_parameters(parameters) &&
          starts_like_solo(lower_case(parameters))) ||
         (colon <= 6 && id.find_first_of(",/", colon) != std::string::npos) || is_random_seed(id);
}

// A spreadsheet quotes an ID for its comma, or takes it for two columns.
std::string tidy_tatham_id(std::string_view text) {
  std::string id = percent_decoded(text.substr(0, text.find_last_not_of(",; \t") + 1));
  std::erase_if(id, [](char c) { return c == '"' || c == ' '; });
  constexpr const char* hint =
      "use the game ID: copy the link \"by game ID\", or the text under Game, Specific";
  if (id.find('#') < id.find(':'))
    throw Refusal("this is a random seed, from which only Tatham's own program can make the puzzle",
                  hint);
  if (id.find(':') == std::string::npos)
    throw Refusal("this has a game's settings, but no puzzle", hint);
  return lower_case(id.substr(0, id.find(':'))) + id.substr(id.find(':'));
}

std::string_view game_of_tatham_id(std::string_view id) {
  const std::string_view parameters = id.substr(0, id.find(':'));
  const std::string description = lower_case(id.substr(id.find(':') + 1));
  if (starts_like_solo(parameters))
    return game_with_two_sides(two_sides_of(parameters), description);
  if (description.find('/') != std::string::npos) return "Towers";
  return IdReader(description, {}).at_number() ? "Unequal" : "Keen";
}

}  // namespace bookgen
