#pragma once

#include <map>
#include <optional>
#include <span>

#include "layout/frame/ink.hpp"
#include "layout/pdf/objects.hpp"
#include "layout/pictures/colour_profile.hpp"

// The colour spaces of somebody else's PDF page.
namespace bookgen {

struct PageColourSpace {
  enum class Family : std::uint8_t { grey, light, plates };

  Family family = Family::grey;
  // We can work out its inks ourselves.
  bool is_plain = true;
  // Its one number counts black ink, where a grey's counts light.
  bool is_tint = false;
  std::optional<ColourProfile> profile = {};

  // A grey, or with `most_ink` four plates within that.
  Ink ink_for(std::span<const double> levels, std::optional<double> most_ink) const;
};

class PageColourSpaces {
 public:
  // From a name or a definition.
  PageColourSpace find(PdfObject space, const PdfObject& resources, int depth = 0);

 private:
  PageColourSpace with_profile(const PdfObject& stream);

  std::map<QPDFObjGen, PageColourSpace> by_profile_;
};

}  // namespace bookgen
