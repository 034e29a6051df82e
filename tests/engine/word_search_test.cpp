#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/spec/built_in_words.hpp"
#include "engine/formats/record.hpp"
#include "engine/text/words.hpp"
#include "engine/words/spelling.hpp"
#include "layout/parts/rules.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/letter_grid.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const Words word_levels{"kids", "easy", "medium", "hard", "expert"};

std::vector<json> word_searches(const std::string& flags) {
  return json_lines(generated_text("--kind word_search " + flags));
}

Outcome hide(const std::string& words, Words flags = {}) {
  flags.insert(flags.begin(), {"generate", "--seed=1", "--kind=word_search", "--words", words});
  return run_bookgen(flags);
}

bool is_within_a_word(const LetterGrid& grid, const LetterGrid::Run& run) {
  return std::ranges::any_of(grid.answers(), [&](const LetterGrid::Run& word) {
    return std::ranges::all_of(run, [&](auto cell) { return std::ranges::count(word, cell) > 0; });
  });
}

void expect_each_word_once(const json& record) {
  const LetterGrid grid(record);
  ASSERT_EQ(grid.answers().size(), record.at("words").size());
  for (std::size_t i = 0; i < grid.answers().size(); ++i) {
    const std::string word = record.at("words")[i];
    EXPECT_EQ(grid.text_of(grid.answers()[i]), word);
    std::set<std::set<LetterGrid::Place>> places;
    for (const LetterGrid::Run& run : grid.find(word)) places.emplace(run.begin(), run.end());
    EXPECT_EQ(places.size(), 1U) << word << " in " << record;
  }
}

// The test has lists of its own, so that a word which drops out of the program's is noticed.
const std::map<std::string, Words> rude_words{
    {"en", {"ANUS", "ARSE", "ASS",  "BITCH", "BUM",  "COCK", "CRAP", "CUM",  "CUNT", "DAMN",
            "DICK", "FAG",  "FART", "FUCK",  "HOMO", "KKK",  "NAZI", "PISS", "POO",  "PORN",
            "RAPE", "SEX",  "SHIT", "SLUT",  "TIT",  "TURD", "TWAT", "WANK", "WHOR"}},
    {"de", {"ARSCH", "FICK", "FOTZE", "HURE", "KACK", "MÖSE", "NEGER", "NUTTE"}},
    {"es", {"CACA", "COÑO", "CULO", "JODER", "PENE", "POLLA", "PUTA", "TETA"}},
    {"fr", {"BITE", "CACA", "CHIER", "CON", "CUL", "MERDE", "NIQUE", "PUTE"}},
    {"nl", {"HOER", "KAK", "KUT", "LUL", "NEUK", "PIK", "REET", "SLET"}}};

Words rude_words_in(const json& record, const std::string& language) {
  const LetterGrid grid(record);
  Words found;
  for (const std::string& list : std::set<std::string>{"en", language}) {
    for (const std::string& word : rude_words.at(list)) {
      for (const LetterGrid::Run& run : grid.find(word)) {
        if (!is_within_a_word(grid, run)) found.push_back(word);
      }
    }
  }
  return found;
}

TEST(RudeWords, TheScanFindsOneInAnyDirectionButNotWithinAListedWord) {
  const json record = json::parse(R"({"solution": [[3, 0, 3, 3]], "letters":
    [["X", "Q", "Q", "M"], ["Q", "E", "U", "Q"], ["Q", "B", "S", "Q"], ["B", "A", "S", "S"]]})");
  EXPECT_THAT(rude_words_in(record, "en"), testing::UnorderedElementsAre("SEX", "BUM"));
}

class WordsInEachLanguage : public testing::TestWithParam<std::string> {};

// Ten thousand grids in all.
TEST_P(WordsInEachLanguage, NoGridHasARudeWordByAccidentAndEachWordIsThereOnce) {
  for (const std::string& level : word_levels) {
    for (const std::string more : {"", " --shape heart --secret bravo"}) {
      const auto records = word_searches(fmt::format("--language {} --difficulty {}{} --count {}",
                                                     GetParam(), level, more, sample_of(200)));
      ASSERT_EQ(std::ssize(records), sample_of(200));
      for (const json& record : records) {
        ASSERT_EQ(rude_words_in(record, GetParam()), Words()) << record;
        ASSERT_EQ(record.at("difficulty"), level);
        expect_each_word_once(record);
      }
    }
  }
}

TEST_P(WordsInEachLanguage, TheBuiltInListsAreLongEnoughAndEachCanBeHiddenWhole) {
  const std::vector<BuiltInList>& lists = built_in_lists(GetParam());
  const auto for_children = [](const BuiltInList& each) { return each.list->is_for_children; };
  EXPECT_GE(lists.size(), GetParam() == "en" ? 120U : 20U);
  EXPECT_GE(std::ranges::count_if(lists, for_children), GetParam() == "en" ? 40 : 8);
  std::set<std::string> titles;
  for (const auto& [name, list] : lists) {
    EXPECT_TRUE(titles.insert(list->title).second) << name;
    EXPECT_GE(list->words.size(), 30U) << name;
    Words texts;
    for (const ListedWord& word : list->words) texts.push_back(word.text);
    const Outcome outcome = hide(fmt::to_string(fmt::join(texts, ",")),
                                 {"--words-per-puzzle=120", "--language", GetParam()});
    ASSERT_TRUE(succeeded(outcome)) << name;
    EXPECT_EQ(json::parse(outcome.out).at("list"), texts) << name;
  }
}

TEST_P(WordsInEachLanguage, NoExampleHasARudeWord) {
  const auto look = look_from("language: " + GetParam());
  for (const json& record : word_searches("--difficulty kids..expert --count 5")) {
    const PuzzleText read = parse_record(record.dump());
    const Record one{{read.puzzle, read.answer.value(), read.grade.value()}, {}};
    const Topic topic = topics_of(*look, Records(&one, 1)).at(0);
    const json example =
        json::parse(record_line(topic.family().example(topic, topic.voice(*look), Example::tiny)));
    EXPECT_EQ(rude_words_in(example, GetParam()), Words()) << example;
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, WordsInEachLanguage,
                         testing::Values("en", "de", "es", "fr", "nl"),
                         [](const auto& each) { return each.param; });

// The filler of a hard puzzle comes from its words, and these would spell rude ones all the time.
TEST(RudeWords, StayOutOfAFillerOfTheWorstLetters) {
  for (const json& record : word_searches(with_sampled_count(
           "--words class,this,exits,stoop,tattoo,hiss --difficulty hard..expert --count 200"))) {
    EXPECT_EQ(rude_words_in(record, "en"), Words()) << record;
    expect_each_word_once(record);
  }
}

TEST(RudeWords, AreNotSuggestedByALetterBeforeAWord) {
  for (const json& record : word_searches(with_sampled_count(
           "--words horse,cow,duck,sheep --secret wow --size 7 --difficulty kids --count 200")))
    EXPECT_EQ(rude_words_in(record, "en"), Words()) << record;
}

TEST(WordPlacing, EachLevelHasItsDirectionsAndEachHasHalfItsEvenShare) {
  const std::vector<std::pair<int, int>> ways{{0, 1},  {1, 0},  {1, 1},   {-1, 1},
                                              {0, -1}, {-1, 0}, {-1, -1}, {1, -1}};
  for (const auto& [level, allowed] : std::map<std::string, int>{
           {"kids", 2}, {"easy", 3}, {"medium", 4}, {"hard", 8}, {"expert", 8}}) {
    std::map<std::pair<int, int>, int> tally;
    int words = 0;
    int crossings = 0;
    for (const json& record : word_searches("--count 100 --difficulty " + level)) {
      const LetterGrid grid(record);
      std::set<LetterGrid::Place> used;
      for (const LetterGrid::Run& run : grid.answers()) {
        ++tally[{run[1].row - run[0].row, run[1].col - run[0].col}];
        ++words;
        for (const LetterGrid::Place place : run) crossings += used.insert(place).second ? 0 : 1;
      }
    }
    EXPECT_EQ(std::ssize(tally), allowed) << level;
    for (const auto& way : std::span(ways).first(allowed))
      EXPECT_GE(tally[way] * allowed * 2, words) << level;
    EXPECT_EQ(crossings > 100, allowed >= 4) << level;
    EXPECT_TRUE(level != "kids" || crossings == 0);
  }
}

TEST(WordPlacing, WordsLieInEveryPartOfTheGridAndDoNotCrowdItsEdge) {
  std::array<int, 9> in_ninth{};
  int all = 0;
  int on_edge = 0;
  for (const json& record : word_searches("--count 200 --difficulty hard")) {
    const LetterGrid grid(record);
    for (const LetterGrid::Run& run : grid.answers()) {
      for (const auto [row, col] : run) {
        ++all;
        ++in_ninth.at(row / 5 * 3 + col / 5);
        on_edge += row % 14 == 0 || col % 14 == 0 ? 1 : 0;
      }
    }
  }
  EXPECT_THAT(in_ninth, testing::Each(testing::AllOf(testing::Gt(all / 14), testing::Lt(all / 6))));
  EXPECT_LT(on_edge * 225, all * 56);
}

TEST(WordPlacing, WordsThatAddUpToThreeQuartersOfAHardGridFitIt) {
  const std::vector<BuiltInList>& lists = built_in_lists("en");
  const int sets = sample_of(100);
  int fitted = 0;
  Random random(Seed{} / "three quarters");
  for (int set = 0; set < sets;) {
    std::vector<ListedWord> pool = random.pick(lists).list->words;
    random.shuffle(pool);
    Words chosen;
    std::size_t letters = 0;
    for (std::size_t i = 0; i < pool.size() && letters < 169; ++i) {
      chosen.push_back(pool[i].text);
      letters += words::spelt(pool[i].text, *lexicon_of("en")).size();
    }
    if (letters < 169) continue;
    ++set;
    const Outcome outcome = hide(fmt::to_string(fmt::join(chosen, ",")),
                                 {"--size=15", "--difficulty=hard", "--words-per-puzzle=120"});
    if (outcome.status != 0) continue;
    ++fitted;
    EXPECT_EQ(json::parse(outcome.out).at("list"), chosen);
    expect_each_word_once(json::parse(outcome.out));
  }
  EXPECT_GE(fitted * 100, sets * 95);
}

TEST(WordPlacing, TheScoreRisesWithTheLevel) {
  double before = 0;
  for (const std::string& level : word_levels) {
    double sum = 0;
    for (const json& record : word_searches("--size 15 --count 30 --difficulty " + level))
      sum += record.at("score").get<double>();
    EXPECT_GT(sum, std::exchange(before, sum)) << level;
  }
}

TEST(WordSpelling, FollowsTheHabitOfEachLanguage) {
  for (const auto& [language, text, cells] :
       std::vector<std::array<std::string, 3>>{{"en", "guinea pig", "G U I N E A P I G"},
                                               {"en", "o’clock-tea", "O C L O C K T E A"},
                                               {"en", "cafe\u0301", "C A F É"},
                                               {"fr", "élève", "E L E V E"},
                                               {"fr", "cœur", "C O E U R"},
                                               {"de", "Größe", "G R Ö S S E"},
                                               {"de", "Café", "C A F E"},
                                               {"es", "pingüino añil", "P I N G U I N O A Ñ I L"},
                                               {"nl", "ĳs", "I J S"},
                                               {"en", "ёжик", "Ё Ж И К"}}) {
    EXPECT_EQ(fmt::to_string(fmt::join(words::spelt(text, *lexicon_of(language)), " ")), cells);
  }
}

TEST(WordSpelling, AnotherAlphabetIsHiddenAmongItsOwnLetters) {
  const json record = word_searches("--words кошка,собака,птица,рыба").at(0);
  expect_each_word_once(record);
  EXPECT_TRUE(std::ranges::none_of(LetterGrid(record).left_over(),
                                   [](char byte) { return byte >= 'A' && byte <= 'Z'; }));
}

TEST(WordSecret, IsSpeltByTheFirstLettersLeftOver) {
  for (const json& record :
       word_searches("--secret well-done --difficulty kids..expert --count 50")) {
    EXPECT_THAT(LetterGrid(record).left_over(), testing::StartsWith("WELLDONE"));
    EXPECT_EQ(LetterGrid(record).find("WELLDONE").size(), 0U);
  }
}

TEST(WordLimits, AListThatCannotFitIsToldASizeThatDoes) {
  const std::string words =
      "elephant,giraffe,kangaroo,squirrel,hedgehog,antelope,flamingo,tortoise";
  const Outcome outcome = hide(words, {"--size=8"});
  ASSERT_TRUE(refused(outcome, "these 8 words do not fit a grid of 8×8"));
  const int size = std::stoi(outcome.err.substr(outcome.err.find("a size of ") + 10));
  EXPECT_TRUE(succeeded(hide(words, {"--count=20", "--size", std::to_string(size)})));
  EXPECT_TRUE(refused(hide(words, {"--size", std::to_string(size - 1)}), "would do"));
  EXPECT_TRUE(refused(hide("hippopotamus,cat", {"--size=8"}), "a size of 12 would do"));
}

TEST(WordLimits, WordsThatCannotShareAGridAreDealtApartOrNamed) {
  EXPECT_THAT(hide("cat,catfish,eel").err, HasSubstr(R"("cat" can be read in "catfish")"));
  EXPECT_THAT(hide("dog,god,eel").err, HasSubstr(R"("dog" can be read backwards in "god")"));
  for (const json& record :
       word_searches("--words cat,catfish,dog,god --words-per-puzzle 2 --count 2"))
    expect_each_word_once(record);
  expect_each_word_once(word_searches("--words level,noon,cat --difficulty hard").at(0));
  EXPECT_TRUE(refused(hide("level,noon", {"--difficulty=hard"}), "the same both ways"));
  EXPECT_THAT(hide("a,cat").err, HasSubstr("too short"));
  EXPECT_THAT(hide("and/or,cat").err, HasSubstr("has the sign /"));
}

TEST(WordRecords, AreSolvedAgainToTheSameLine) {
  const std::string text = generated_text(
      "--kind word_search --difficulty kids..expert --shape star --secret hi --count 10");
  std::string bare;
  for (json record : json_lines(text)) {
    for (const char* key : {"solution", "difficulty", "score", "techniques", "id"})
      record.erase(key);
    bare += record.dump() + "\n";
  }
  const Outcome solved = run_bookgen({"solve"}, bare);
  ASSERT_TRUE(succeeded(solved));
  std::vector<json> again = json_lines(solved.out);
  for (json& record : again) record.erase("solutions");
  EXPECT_EQ(again, json_lines(text));
}

TEST(WordRecords, AWordThatIsMissingOrThereTwiceIsNamed) {
  const auto solve = [](const std::string& word) {
    json record{{"format", 3}, {"kind", "word_search"}, {"words", {word}}};
    for (const std::string row : {"CATQQQ", "QQQQQQ", "QDOGQQ", "QQQQQT", "QQQQQA", "QQQQQC"}) {
      json& letters = record["letters"].emplace_back();
      for (const char letter : row) letters.push_back(std::string(1, letter));
    }
    const Outcome outcome = run_bookgen({"solve"}, record.dump());
    return outcome.out + outcome.err;
  };
  EXPECT_THAT(solve("GOD"), HasSubstr(R"("solution":[[2,3,2,1]])"));
  EXPECT_THAT(solve("CAT"),
              testing::AllOf(HasSubstr("CAT starts both"), testing::Not(HasSubstr("[[0,0"))));
  EXPECT_THAT(solve("EEL"), HasSubstr("EEL is not"));
}

}  // namespace
}  // namespace bookgen
