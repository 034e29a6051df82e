#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "engine/puzzle/cell.hpp"

// Each reader lists what it knows and refuses the rest, so that no rule or mark is lost in silence.
namespace bookgen {

// The start of somebody's text, in quotes and fit for a message.
std::string excerpt(std::string_view text);

// Programs write a feature that is switched off as null, false, or an empty text or list.
bool is_switched_off(const nlohmann::json& value);

// The first key of an object that is neither known nor switched off.
std::optional<std::string> unknown_key(const nlohmann::json& object,
                                       std::initializer_list<std::string_view> known);

// Takes words that follow "this puzzle has".
[[noreturn]] void refuse_feature(std::string_view feature);
[[noreturn]] void refuse_size(std::string_view kind, Extent size);

}  // namespace bookgen
