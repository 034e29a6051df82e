// The keys of a daily's calendar, and of volumes and editions.
#include "app/keys/declarations.hpp"

namespace bookgen {

void Declarations::declare_days() {
  using enum Key::Type;
  static constexpr KeyTopic days{"days", "Days and numbers", "Calendar"};
  start(days);
  add(dailies_, Key("dates", dates, "Days to make", "The days that get files.")
                    .otherwise("Today")
                    .choosing_puzzles());
  add(dailies_, Key("skip_dates", holidays, "No paper on",
                    "These days get no puzzle, and leave no gap in the numbers."));
  add(dailies_, Key("first_number", whole, "First number",
                    "Each puzzle counts on from this number, unless More about these puzzles "
                    "gives it another.")
                    .within(1, highest_number)
                    .otherwise("No numbers"));
  add(dailies_,
      Key("first_date", date, "First day of all", "It has the first number, and shows no solution.")
          .otherwise("The first day that you make"));
}

void Declarations::declare_series() {
  using enum Key::Type;
  static constexpr KeyTopic volumes{"series", "Volumes and weeks", "Volumes"};
  start(volumes);
  add(books_, Key("issues", issues, "Volumes",
                  "How many, such as 3; or which, such as 4-6. No puzzle comes twice.")
                  .otherwise("Just one")
                  .choosing_puzzles());
  add(sheets_, Key("issues", issues, "Weeks",
                   "How many, such as 6; or which, such as 7-12. No puzzle comes twice.")
                   .otherwise("Just one")
                   .choosing_puzzles());
  add(paged_, "issues.*",
      Key("issue", text, "Which", "The volumes or weeks that get this entry's changes."));
  static constexpr KeyTopic others{"editions", "Editions", "Editions"};
  start(others);
  add(any_, Key("editions", editions, "Editions",
                "Other versions with the same puzzles, such as large print, a hardback, a "
                "translation or "
                "another paper.")
                .choosing_puzzles());
  add(dailies_, "editions.*",
      Key("only", series, "Takes only", "The puzzles and tiles that this paper prints.")
          .otherwise("All"));
  add(dailies_, Key("by_date", by_date, "Days with another look",
                    "Such as a sponsor's month, or a deeper block on Saturdays."));
  add(paged_, "editions.*",
      Key("issues", range, "Only for", "The volumes or weeks that have this edition, such as 1-3.")
          .otherwise("All"));
}

}  // namespace bookgen
