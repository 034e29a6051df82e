#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/puzzle/refusal.hpp"
#include "layout/pages/rules.hpp"
#include "layout/press/printer.hpp"

// What a spec says about pages, whatever template lays them out.
namespace bookgen {

struct Titles {
  std::string title;
  std::string subtitle;
  std::string author;
  std::string issue;
  // Of the play edition, for a QR code with each puzzle; empty for none.
  std::string play_url;
};

// A margin that is not given follows from the page's size and the printer's rules.
struct PageSetup {
  Size size;
  std::optional<Length> top;
  std::optional<Length> bottom;
  std::optional<Length> inside;
  std::optional<Length> outside;
  bool bleed = false;

  // Refuses a given margin that is under the printer's least.
  Margins margins(const Printer& printer, int pages) const;
};

enum class AnswerPlace : std::uint8_t { back, section, separate, none };
inline constexpr std::array<std::string_view, 4> answer_place_names{"back", "section", "separate",
                                                                    "none"};

struct Section {
  std::string title;
  Prose text;
  std::optional<int> per_page;
  Records records;
};

// A section cannot be laid out as it is.
class SectionRefusal : public Refusal {
 public:
  SectionRefusal(std::size_t index, const Refusal& why) : Refusal(why), section(index) {}
  std::size_t section;
};

}  // namespace bookgen
