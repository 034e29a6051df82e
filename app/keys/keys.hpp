#pragma once

#include <array>
#include <span>

#include "engine/setter/key.hpp"

// Every key of a spec. A key's *path* names those that it stands under, with * for an entry of a
// list: page.size, sections.*.count.
namespace bookgen {

// In the order of Spec::publication.
enum class Flow : std::uint8_t { book, daily, worksheet };
inline constexpr std::array<std::string_view, 3> flow_names{"book", "daily", "worksheet"};

inline constexpr int most_puzzles = 100'000;
inline constexpr int most_days = 3660;
// The keys of a tile that is not a puzzle.
inline constexpr std::string_view tile_keys = "sections.*.compose.*";

// Keys that serve one task. It is a heading in the studio and in the reference.
struct KeyTopic {
  std::string_view name;
  std::string_view label;
  // The studio's tab.
  std::string_view tab;
};

// A key whose words or default differ between templates is declared once for each.
struct Declared {
  Key key;
  std::string_view parent;
  const KeyTopic* topic;
  std::vector<Flow> flows;
  // Empty unless only some kinds of puzzle have it.
  std::vector<std::string_view> kinds = {};

  std::string path() const;
  bool serves(Flow flow) const;
};

// In the order of the studio's controls.
std::span<const Declared> all_keys();
std::vector<const Key*> keys_under(std::string_view parent, Flow flow);
// In any template. Null where there is none.
const Key* key_under(std::string_view parent, std::string_view name);

// The keys of a section that say what to generate. They are also the flags of `generate`.
inline constexpr KeyTopic recipe_topic{"recipe", "Choosing a section's puzzles", ""};

}  // namespace bookgen
