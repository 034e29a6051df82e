#include "engine/setter/kind.hpp"

#include <algorithm>

namespace bookgen {

void Generator::require(Band band) const {
  if (offer().has(band)) return;
  const Message level = own_word(name_of(band));
  const Band nearest = std::clamp(band, offer().lowest, std::max(offer().lowest, offer().highest));
  throw Refusal(
      worded("no {} {} can be made", level, description()),
      worded("these settings offer {}; for {}, {}", list_bands(offer()), level, advice(band))
          .with_fix("sections.difficulty", std::string(name_of(nearest))));
}

}  // namespace bookgen
