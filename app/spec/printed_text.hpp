#pragma once

#include <memory>

#include "app/input/value.hpp"
#include "app/spec/picture_files.hpp"
#include "layout/figures/kit.hpp"
#include "layout/text/prose.hpp"

namespace bookgen {

// Reads text that will be printed, and tries it in its font, so that a missing glyph is reported
// where the text stands.
class PrintedText {
 public:
  explicit PrintedText(Look& given);

  std::string line(const Value& value, Face face);
  // The same, with a warning for names that others claim.
  std::string title(const Value& value, Face face);
  // Written in the spec, or in the .md or .txt file that it names.
  Prose prose(const Value& value);

  void try_out(const Place& place, Diagnostics& diagnostics, Face face, const RichText& text);

  bool all_fit_the_fonts() const { return kit_ && sound_; }

  // The keys of a template and its sections add to it.
  Look& look;
  PictureFiles pictures;
  // For {issue} in a file of prose; empty where there is none.
  std::string issue;
  // The printer's. Darker parts of a picture fill in.
  double darkest_tint = 1;

 private:
  void load_picture(Illustration& each, const Place& place, Diagnostics& diagnostics);
  // Loads its pictures and tries its words. It starts at the place, and `has_lines` says whether
  // its lines are the file's own.
  void prepare(Prose& prose, const Place& start, bool has_lines, Diagnostics& diagnostics);

  bool sound_ = true;
  std::unique_ptr<Kit> kit_;  // none where the fonts themselves are at fault
};

}  // namespace bookgen
