#pragma once

#include "app/input/value.hpp"

// The trees of a series' issues and editions, made from the spec's own.
namespace bookgen {

// The spec with an issue's or an edition's keys: a mapping is merged and a list replaces, but a
// mapping over a list of sections or groups changes those that it names.
NodePtr with_changes(const NodePtr& spec, const NodePtr& changes, Diagnostics& diagnostics);

NodePtr without_key(const NodePtr& map, std::string_view key);

// With {issue} filled in, wherever that cannot change which publication it is.
NodePtr with_issue(const NodePtr& spec, const std::string& issue);

// Reports what was meant to become the issue and would stay as it is: a near miss of {issue}, or
// {issue} itself where there is none. The text starts at the place.
void report_unfilled_issue(std::string_view text, Place place, bool has_issue,
                           Diagnostics& diagnostics);
// The same for every value that with_issue() fills.
void report_unfilled_issue(const Node& spec, bool has_issue, Diagnostics& diagnostics);

// Reports each key of an edition that would choose other puzzles.
void require_only_looks(const NodePtr& spec, const NodePtr& changes, Diagnostics& diagnostics,
                        std::string_view parent = "");

// Where an edition's first_number would leave a series with another paper's numbers.
void warn_of_unreached_series(const NodePtr& spec, const NodePtr& changes,
                              Diagnostics& diagnostics);

}  // namespace bookgen
