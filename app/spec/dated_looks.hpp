#pragma once

#include <functional>

#include "app/spec/spec_reader.hpp"

// A daily's `by_date`, and its editions' `only`.
namespace bookgen {

// Gives the spec its look for each day. An edition's own keys count for more than the `by_date` of
// the tree that it changes, and its own `by_date` for more again. `read` reads a tree as the spec
// itself was read.
void read_looks_by_date(Spec& spec, const NodePtr& tree, const NodePtr& edition,
                        const std::function<Spec(const NodePtr&)>& read, Diagnostics& diagnostics);

// Leaves the edition just the series and tiles that are named, as the daily itself calls them.
void take_only(const Value& only, const Spec& daily, Spec& edition);

}  // namespace bookgen
