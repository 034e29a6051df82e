#pragma once

#include <mutex>

#include "app/studio/json.hpp"
#include "app/studio/preview.hpp"

namespace bookgen::studio {

// Each with a name and a group, which may be empty.
Json pupils_of(const Spec& spec);

// A preview as the page leafs through it. Threads may share it.
class View {
 public:
  View(std::unique_ptr<const Preview> preview, NodePtr spec);

  // Its parts with their pages, and the issues, editions and pupils that the spec has.
  // The values in force are those of the version that is being edited.
  Json outline(const Version& edited) const;
  // As SVG, with the places of its puzzles as shares of the page.
  Json page(std::size_t part, std::size_t index) const;
  // Its problems, and what it says of each file.
  Json preflight(Meter& meter) const;

 private:
  struct Leaf {
    const Printout* printout;
    int page;
  };

  std::unique_ptr<const Preview> preview_;
  NodePtr spec_;
  std::vector<std::vector<Leaf>> parts_;
  mutable std::mutex drawing_;
};

}  // namespace bookgen::studio
