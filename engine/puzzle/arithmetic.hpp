#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "engine/puzzle/puzzle.hpp"

namespace bookgen {

inline constexpr std::array four_operations{Operation::add, Operation::subtract,
                                            Operation::multiply, Operation::divide};

// "add", "subtract", "multiply", "divide", "none" or "hidden".
std::string_view name_of(Operation operation);

// One of the four, from a word in lower case or a sign.
std::optional<Operation> operation_named(std::string_view word);

// One of + - * / = ?
char sign_of(Operation operation);

// What the digits make, or nothing where the operation does not fit them.
std::optional<Target> result_of(Operation operation, std::span<const Digit> digits);

bool reaches(Operation operation, Target target, std::span<const Digit> digits);

}  // namespace bookgen
