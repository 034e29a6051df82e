#pragma once

#include "engine/kinds/kind.hpp"

namespace bookgen::kakuro {

const Kind& kind();

}  // namespace bookgen::kakuro
