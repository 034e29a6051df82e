#pragma once

#include "engine/solve/propagate.hpp"

// The propagators again, for a model whose wiring fits. They reach the same candidates as
// propagate(), so a seed gives the same puzzles on every processor. False where a group fails.
namespace bookgen {

// On any processor.
bool sweep_by_eights(Candidates& candidates, Reach reach);
// Only where avx512_in_use.
bool sweep_with_avx512(Candidates& candidates, Reach reach);

}  // namespace bookgen
