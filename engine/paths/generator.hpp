#pragma once

#include <memory>
#include <optional>

#include "engine/paths/lattice.hpp"
#include "engine/setter/kind.hpp"
#include "engine/setter/stencil.hpp"

namespace bookgen::paths {

struct Settings {
  // Without one, each band has its own.
  std::optional<Extent> size = {};
  Tiling tiling = Tiling::square;
  std::optional<Stencil> shape = {};
};

// Wrong settings are reported through the knobs.
Settings read_settings(Knobs& knobs);

std::unique_ptr<Generator> make_generator(const Family& family, Settings settings);

}  // namespace bookgen::paths
