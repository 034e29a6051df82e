// Calcudoku with other numbers.
#include <gmock/gmock.h>

#include "engine/formats/record.hpp"
#include "tests/engine/audit.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class OtherNumbers : public ProjectTest {};

TEST_F(OtherNumbers, AreUniqueAndNoStepLosesASolution) {
  std::set<Technique> fired;
  for (const std::string numbers :
       {"0..3", "-2..1", "2,4,6,8", "-9,-3,-1,3", "-2..2 --hide-operations"}) {
    for (const GradedDigitPuzzle& made :
         generated("--kind calcudoku --difficulty kids..hard --count 4 --numbers=" + numbers)) {
      EXPECT_EQ(brute_force::Counter(made.puzzle).solutions(), 1);
      expect_no_solution_lost(without_its_last_clue(made.puzzle), fired);
    }
  }
  EXPECT_TRUE(fired.contains(Technique::line_total));
}

TEST_F(OtherNumbers, AloneAreFormatTwoAndHoldTheNumbersThemselves) {
  const std::string line = generated_text("--kind calcudoku --numbers=6,-2,0");
  const nlohmann::json record = json_lines(line).at(0);
  EXPECT_EQ(record["format"], 2);
  EXPECT_EQ(record["numbers"], nlohmann::json({-2, 0, 6}));
  EXPECT_THAT(record["solution"][0].get<std::vector<int>>(),
              testing::UnorderedElementsAre(-2, 0, 6));
  const nlohmann::json lesson = json_lines(run_bookgen({"explain", "--as=jsonl"}, line).out).at(0);
  for (const nlohmann::json& step : lesson["steps"]) {
    for (const nlohmann::json& place : step["place"])
      EXPECT_EQ(record["solution"][place[0].get<int>()][place[1].get<int>()], place[2]);
  }
  EXPECT_EQ(generated_text("--kind calcudoku --numbers=1..4"),
            generated_text("--kind calcudoku --size 4"));
}

TEST_F(OtherNumbers, StandAboveTheGridAndInTheRulesWithNegativeTargetsInBrackets) {
  const ProofBook proof("sections: [{kind: calcudoku, numbers: [-4, -3, -2, 1], count: 1}]");
  std::string words;
  for (int page = 1; page <= proof.page_count(); ++page) words += all_words(proof.page(page));
  EXPECT_FALSE(proof.pages_with(Role::clue, "−4, −3, −2, 1").empty());
  EXPECT_THAT(words, HasSubstr("the numbers −4, −3, −2 and 1"));
  EXPECT_THAT(words, HasSubstr("negative target stands in"));
  EXPECT_THAT(words, testing::ContainsRegex("\\(−[0-9]+\\)(\\+|×)"));
}

TEST_F(OtherNumbers, ThatCannotServeAreRefusedWithTheReason) {
  for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
           {"[1, 2, 2]", "2 is among the numbers twice"},
           {"[1, 2, 2.5]", "not a whole number"},
           {"[1, 2, 1000000]", "overflow"},
           {"1..13", "3 to 12 numbers, not 13"},
           {"3..-2", "write -2..3"},
           {"0..4, size: 4", "size cannot be 4"},
           {"[3, 5, 7], operations: divide", "none of these numbers divides"},
           {"[200, 300, 400], operations: multiply", "more than max_target"},
           {"[-2, -1, 1, 2], difficulty: kids..hard", "offer kids, medium and hard"},
           {"[2, 4, 6, 8], difficulty: expert", "these settings offer"}})
    EXPECT_TRUE(refused(check("sections: [{kind: calcudoku, numbers: " + fault.first + "}]"),
                        fault.second));
}

}  // namespace
}  // namespace bookgen
