#pragma once

#include <string>
#include <string_view>

namespace bookgen {

struct Quotes {
  std::string open = "“";
  std::string close = "”";
};

// With real quotes, dashes and ellipses for a typewriter's, except in web addresses. `before` is
// the text that it follows.
std::string with_real_punctuation(std::string_view typed, std::string_view before,
                                  const Quotes& quotes);

}  // namespace bookgen
