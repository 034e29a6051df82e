#include "app/archive/match.hpp"

#include <gmock/gmock.h>

namespace bookgen {
namespace {

// Each is its id, title, grid and settings, and takes its place from the list.
Matches matched(std::vector<Slot> wanted, std::vector<Slot> stored) {
  for (std::vector<Slot>* slots : {&wanted, &stored}) {
    for (std::size_t i = 0; i < slots->size(); ++i) (*slots)[i].place = static_cast<int>(i) + 1;
  }
  return match(wanted, stored);
}

TEST(MatchingSlots, AnIdComesBeforeAllElse) {
  EXPECT_EQ(matched({{"a", "Big", "9×9", "hard"}},
                    {{"b", "Big", "9×9", "hard"}, {"a", "Small", "4×4", "easy"}}),
            Matches{1});
}

TEST(MatchingSlots, EqualSettingsComeBeforeATitle) {
  EXPECT_EQ(matched({{"", "Classic", "4×4", "easy"}, {"", "Big", "6×6", "hard"}},
                    {{"", "Quick", "4×4", "easy"}, {"", "Classic", "6×6", "hard"}}),
            (Matches{0, 1}));
}

TEST(MatchingSlots, ATitleComesBeforeAPlace) {
  EXPECT_EQ(matched({{"", "Big", "9×9", "hard"}},
                    {{"", "Quick", "4×4", "easy"}, {"", "Big", "6×6", "medium"}}),
            Matches{1});
}

TEST(MatchingSlots, APlaceIsTheLastResortAndNoneIsTakenTwice) {
  EXPECT_EQ(
      matched({{"", "One", "5×5", "x"}, {"", "Two", "7×7", "y"}}, {{"", "Quick", "4×4", "easy"}}),
      (Matches{0, std::nullopt}));
}

TEST(MatchingSlots, TwinsKeepTheirTitlesWhenTheyChangePlaces) {
  EXPECT_EQ(matched({{"", "B", "4×4", "easy"}, {"", "A", "4×4", "easy"}},
                    {{"", "A", "4×4", "easy"}, {"", "B", "4×4", "easy"}}),
            (Matches{1, 0}));
}

TEST(MatchingNames, ACorrectionIsTheSamePupilAndAnotherNameIsNot) {
  for (const auto& [was, is] : {std::pair{"Chloe", "Chloé"},
                                {"chloe", "Chloe"},
                                {"Jonh Smith", "John Smith"},
                                {"Ben", "Ben Okafor"},
                                {"Sam Roy", "Sam Roy-Hill"},
                                {"Katherine Wu", "Kate Wu"},
                                {"Ben", "Benjamin"},
                                {"Khan, Aaliyah", "Aaliyah Khan"}})
    EXPECT_GT(likeness_of_names(was, is), 0) << was;
  for (const auto& [was, is] :
       {std::pair{"Ben", "Bea"}, {"Ana Diaz", "Ana Silva"}, {"Chloe", "Zoe"}})
    EXPECT_EQ(likeness_of_names(was, is), 0) << was;
}

}  // namespace
}  // namespace bookgen
