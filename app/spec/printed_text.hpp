#pragma once

#include <memory>

#include "app/input/value.hpp"
#include "layout/figures/kit.hpp"

namespace bookgen {

// Reads text that will be printed, and tries it in its font, so that a missing glyph is reported
// where the text stands.
class PrintedText {
 public:
  explicit PrintedText(const Look& look);

  std::string line(const Value& value, Face face);
  // The same, with a warning for names that others claim.
  std::string title(const Value& value, Face face);
  // Written in the spec, or in the .md or .txt file that it names.
  Prose prose(const Value& value);

  void try_out(const Place& place, Diagnostics& diagnostics, Face face, const RichText& text);

  bool all_fit_the_fonts() const { return kit_ && sound_; }

 private:
  bool sound_ = true;
  const Look& look_;
  std::unique_ptr<Kit> kit_;  // none where the fonts themselves are at fault
};

}  // namespace bookgen
