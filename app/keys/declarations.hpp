#pragma once

#include "app/keys/keys.hpp"

namespace bookgen {

// Gathers the keys, whose declarations are in several files.
class Declarations {
 public:
  Declarations();

  std::vector<Declared> all;

 private:
  using Flows = std::vector<Flow>;
  static constexpr int highest_number = 9'999'999;

  // The keys that follow belong to it.
  void start(const KeyTopic& topic) { topic_ = &topic; }

  void add(const Flows& flows, std::string_view parent, Key key) {
    all.push_back({std::move(key), parent, topic_, flows});
  }
  void add(const Flows& flows, Key key) { add(flows, "", std::move(key)); }

  void add_of_kind(std::string_view parent, const Key& key, std::string_view its_kind);

  void declare_titles();
  void declare_sections();
  void declare_tiles();
  void declare_pupils();
  void declare_days();
  void declare_cover();
  void declare_series();
  void declare_look();
  void declare_printing();
  void declare_pages();
  void declare_theme();
  void declare_rest();

  const Flows books_{Flow::book};
  const Flows dailies_{Flow::daily};
  const Flows sheets_{Flow::worksheet};
  const Flows paged_{Flow::book, Flow::worksheet};
  const Flows any_{Flow::book, Flow::daily, Flow::worksheet};
  const std::vector<Key::Option> designs_{{"belongs_to", "This book belongs to"},
                                          {"tracker", "A tracker"},
                                          {"certificate", "A certificate"},
                                          {"notes", "Lines for notes"},
                                          {"blank", "A blank page"}};
  const std::vector<Key::Option> papers_{{"white", "White"},
                                         {"cream", "Cream"},
                                         {"standard_colour", "Standard colour"},
                                         {"premium_colour", "Premium colour"}};
  const KeyTopic* topic_ = nullptr;
};

}  // namespace bookgen
