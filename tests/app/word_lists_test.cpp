// Where a word search's words come from, and how they are dealt out.
#include <set>

#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/spreadsheets.hpp"

namespace bookgen {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class WordLists : public Desk {
 public:
  Outcome hide(const std::string& keys, const std::string& above = {}) const {
    return build(fmt::format(
        "seed: 1\narchive: false\n{}\nsections:\n  - {{kind: word_search, {}}}\n", above, keys));
  }

  std::vector<json> records(const std::string& name = "book") const {
    return read_record(out(name + ".puzzles.jsonl"));
  }

  // As in "Pets: CAT DOG".
  Words hands(const std::string& name = "book") const {
    Words all;
    for (const json& record : records(name)) {
      std::string& hand = all.emplace_back(record.value("theme", "") + ":");
      for (const json& word : record.at("words"))
        hand += fmt::format(" {}", word.get<std::string>());
    }
    return all;
  }

  std::set<std::string> themes(const std::string& name) const {
    std::set<std::string> all;
    for (const json& record : records(name)) all.insert(record.at("theme"));
    return all;
  }
};

std::string sheet_of(const std::vector<Words>& rows) {
  std::string xml;
  for (const Words& row : rows) {
    xml += "<row>";
    for (const std::string& text : row)
      xml += fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", text);
    xml += "</row>";
  }
  return zipped(xlsx_parts({{"name='A'", "<sheetData>" + xml + "</sheetData>"}}));
}

TEST_F(WordLists, GiveTheSamePuzzlesHoweverTheyAreTypedOrSaved) {
  const std::map<std::string, std::string> files{
      {"titles.txt", "# Pets\ncat\nguinea pig\ndog\n\n# Food\ncrêpe\ntea\nsoup\n"},
      {"windows.txt",
       "\uFEFFPets:\r\n1. cat \r\n2. guinea\u00A0pig\r\n3. dog\r\n\r\nFood:\r\n- cre\u0302pe\r\n- "
       "tea\r\n- soup"},
      {"runs.txt", "Pets: cat, guinea pig, dog\nFood: crêpe; tea; soup\n"},
      {"commas.csv", "Pets,Food\ncat,crêpe\nguinea pig,tea\ndog,soup\n"},
      {"saved.csv",
       "Spring term;;\n;;\nNo.;Pets;Food\n1;cat;crêpe\n2;guinea pig;tea\n3;dog;soup\n;;\n"},
      {"book.xlsx",
       sheet_of({{"Pets", "Food"}, {"cat", "crêpe"}, {"guinea pig", "tea"}, {"dog", "soup"}})}};
  Words sources{"{Pets: [cat, guinea pig, dog], Food: [crêpe, tea, soup]}", "lists",
                "[lists/1 Pets.txt, lists/2 Food.txt]"};
  folder.write("lists/1 Pets.txt", "cat\nguinea pig\ndog\n");
  folder.write("lists/2 Food.txt", "crêpe, tea, soup\n");
  for (const auto& [name, text] : files) folder.write(sources.emplace_back(name), text);
  std::set<Words> ids;
  for (const std::string& source : sources) {
    ASSERT_TRUE(passed_quietly(hide("words: " + source))) << source;
    EXPECT_EQ(hands(), Words({"Pets: CAT GUINEAPIG DOG", "Food: CRÊPE TEA SOUP"})) << source;
    ids.insert(ids_in(out("book.puzzles.jsonl")));
  }
  EXPECT_EQ(ids.size(), 1U);
  EXPECT_THAT(pdf_text(out("book.pdf")),
              testing::AllOf(HasSubstr("Food"), HasSubstr("GUINEA PIG")));
}

TEST_F(WordLists, CluesArePrintedInPlaceOfTheirWords) {
  folder.write("a.txt", "chien = a dog\nchat: <b>cat</b>, a pet\n");
  folder.write("b.csv", "Clue,Word\na dog,chien\n\"<b>cat</b>, a pet\",chat\n");
  for (const std::string source : {"{chien: a dog, chat: '<b>cat</b>, a pet'}", "a.txt", "b.csv"}) {
    ASSERT_TRUE(passed_quietly(hide("words: " + source, "template: worksheet"))) << source;
    EXPECT_EQ(records().at(0).at("words"), Words({"CHIEN", "CHAT"}));
    const std::string page = pdf_text(out("book.pdf"), 1);
    EXPECT_THAT(page, testing::AllOf(HasSubstr("a dog"), HasSubstr("<b>cat</b>, a pet")));
    EXPECT_THAT(page, testing::Not(HasSubstr("CHIEN")));
  }
}

TEST_F(WordLists, ALongListIsDealtOutAndNoWordIsLost) {
  std::multiset<std::string> given;
  std::string text = "# Codes\n";
  for (int i = 0; i < 70; ++i) {
    const std::string word{'Z', static_cast<char>('K' + i / 10), static_cast<char>('L' + i % 10),
                           'Q'};
    text += *given.insert(word) + "\n";
  }
  folder.write("long.txt", text);
  for (const auto& [keys, count] : std::map<std::string, std::size_t>{
           {"", 4}, {", words_per_puzzle: 10", 7}, {", count: 2", 2}}) {
    ASSERT_TRUE(passed_quietly(hide("words: long.txt" + keys)));
    std::multiset<std::string> hidden;
    for (const json& record : records())
      hidden.insert(record.at("words").begin(), record.at("words").end());
    EXPECT_EQ(hidden, given) << keys;
    EXPECT_EQ(records().size(), count);
    EXPECT_EQ(records().at(1).at("theme"), "Codes (2)");
  }
}

TEST_F(WordLists, AFaultNamesItsFileAndLine) {
  folder.write("a.txt", "cat\ndog\ncatfish\n");
  folder.write("b.csv", "Word,Clue\nchat,cat\n,dog\n");
  folder.write("c.txt", "# Pets\n# Food\ntea\n");
  EXPECT_TRUE(refused(hide("words: a.txt"), "a.txt:3"));
  EXPECT_TRUE(refused(hide("words: b.csv"), "b.csv:3"));
  EXPECT_TRUE(refused(hide("words: c.txt"), "c.txt:1"));
  EXPECT_TRUE(refused(hide("words: animalz"), "did you mean animals?"));
  EXPECT_TRUE(refused(hide("words: [cat, 猫猫]"), "book.yaml:5"));
  EXPECT_TRUE(refused(hide("shape: hart"), "did you mean heart?"));
  EXPECT_TRUE(refused(hide("words: []"), "book.yaml:5"));
}

TEST_F(WordLists, AHundredPuzzlesHaveAHundredThemes) {
  const std::vector<json> made =
      json_lines(run_bookgen({"generate", "--seed=1", "--kind=word_search", "--count=100"}).out);
  std::set<json> titles;
  for (const json& record : made) titles.insert(record.at("theme"));
  EXPECT_EQ(titles.size(), 100U);
}

TEST_F(WordLists, SectionsAndVolumesGoOnWithOtherThemes) {
  ASSERT_TRUE(succeeded(
      build("seed: 1\nissues: 1..2\nsections: [{kind: word_search, count: 6, difficulty: easy}, "
            "{kind: word_search, count: 6, difficulty: hard}]")));
  std::set<std::string> all = themes("book-1");
  all.merge(themes("book-2"));
  EXPECT_EQ(all.size(), 24U);
}

TEST_F(WordLists, ADailyHasAnotherThemeEachDayWhicheverDaysAreBuiltTogether) {
  const std::string spec = daily("", "{kind: word_search, size: 10}");
  ASSERT_TRUE(passed_quietly(days(spec, "06")));
  ASSERT_TRUE(passed_quietly(days(spec, "04..10")));
  std::set<json> titles;
  for (const char* day : {"04", "05", "06", "07", "08", "09", "10"})
    titles.insert(puzzle_of(day).at("theme"));
  EXPECT_EQ(titles.size(), 7U);
  EXPECT_EQ(solution_on("07"), id_on("06"));
}

TEST_F(WordLists, ADailyGivesNewListsTheirTurnFirstAndBuiltDaysKeepTheirs) {
  const std::string spec = daily("", "{kind: word_search, words: own.txt}");
  const std::string old = "# B\ncat\ndog\n# C\ntea\nsoup\n";
  folder.write("own.txt", old);
  const Outcome first = days(spec, "04..06");
  EXPECT_THAT(first.err, HasSubstr("from 2027-01-06 they come again"));
  const json sixth = id_on("06");
  folder.write("own.txt", "# A\nkite\nball\n" + old + "# D\nred\nblue\n");
  ASSERT_TRUE(passed_quietly(days(spec, "04..10")));
  std::string themes;
  for (const char* day : {"04", "05", "06", "07", "08", "09", "10"})
    themes += puzzle_of(day).at("theme").get<std::string>();
  EXPECT_EQ(themes, "BCBADCB");
  EXPECT_THAT(read_file(out("a.manifest.csv")),
              testing::AllOf(HasSubstr(",theme,"), HasSubstr(",D,")));
  EXPECT_EQ(id_on("06"), sixth);
}

TEST_F(WordLists, APublishedDayTakesACorrectedTitleAndIsNamedForACorrectedWord) {
  const std::string spec =
      daily("", "{kind: word_search, words: own.txt}, {kind: sudoku, size: 4}");
  const auto all_ids = [&] {
    Words ids;
    for (const char* day : {"04", "05", "06"}) {
      for (const std::string& id : ids_in(out(fmt::format("a-2027-01-{}.puzzles.jsonl", day))))
        ids.push_back(id);
    }
    return ids;
  };
  folder.write("own.txt", "# Pets\ncat\ndog\n# Food\ntea\nsoop\npie\n# Toys\nkite\nball\n");
  ASSERT_TRUE(succeeded(days(spec, "04..06", {"--publish"})));
  Words ids = all_ids();
  folder.write("own.txt", "# Animals\ncat\ndog\n# Food\ntea\nsoup\npie\n# Sky\nsun\nmoon\n");
  EXPECT_TRUE(warned(days(spec, "04..06", {"--publish"}), "since changed: 2027-01-05\n"));
  EXPECT_EQ(all_ids(), ids);
  EXPECT_THAT(pdf_text(out("a-2027-01-04.pdf")), HasSubstr("Animals"));
  EXPECT_TRUE(warned(days(spec, "07"), "--date 2027-01-05 --publish --replace"));
  ASSERT_TRUE(succeeded(days(spec, "04..06", {"--publish", "--replace"})));
  EXPECT_EQ(puzzle_of("05").at("words"), Words({"TEA", "SOUP", "PIE"}));
  ids[2] = id_on("05");
  EXPECT_EQ(all_ids(), ids);
  EXPECT_EQ(solution_on("06"), id_on("05"));
  EXPECT_TRUE(passed_quietly(days(spec, "04..06")));
}

TEST_F(WordLists, EachPupilHasTheSameWordsInAnotherGrid) {
  for (const std::string words : {"[cat, dog, rabbit]", "animals"}) {
    ASSERT_TRUE(
        passed_quietly(hide("count: 1, words: " + words, "template: worksheet\npupils: 5")));
    const Words all = hands();
    const Words ids = ids_in(out("book.puzzles.jsonl"));
    EXPECT_EQ(all, Words(5, all[0]));
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 5U);
  }
}

TEST_F(WordLists, TheArchiveKeepsAPuzzleUntilItsWordsChange) {
  const auto ids_with = [&](const std::string& food, const std::string& keys) {
    EXPECT_TRUE(
        succeeded(build(fmt::format("seed: 1\n{}\nsections: [{{kind: word_search, words: [cat, "
                                    "dog]}}, {{kind: word_search, words: [tea, {}]}}]",
                                    keys, food))));
    return ids_in(out("book.puzzles.jsonl"));
  };
  const Words first = ids_with("soup", "");
  EXPECT_EQ(ids_with("soup", "theme: modern"), first);
  const Words corrected = ids_with("stew", "");
  EXPECT_EQ(corrected[0], first[0]);
  EXPECT_EQ(hands()[1], ": TEA STEW");
  const Words redrawn = ids_with("stew", "redraw: [1]");
  EXPECT_NE(redrawn[0], first[0]);
  EXPECT_EQ(hands(), Words({": CAT DOG", ": TEA STEW"}));
}

TEST_F(WordLists, ACorrectionReplacesOnlyThePuzzleWhoseLettersChange) {
  const auto ids_with = [&](const std::string& lists, const Words& options = {}) {
    folder.write("own.txt", lists);
    const Outcome outcome =
        build("seed: 1\nsections: [{kind: word_search, words: own.txt}]", options);
    EXPECT_TRUE(succeeded(outcome));
    return ids_in(out("book.puzzles.jsonl"));
  };
  const Words first = ids_with("# Pets\ncat\ndog\n# Food\ntea\nice cream\n");
  const Words grown =
      ids_with("# Toys\nkite\nball\n# Pets\ndog\ncat\n# Food\ntea\nice cream\n", {"--publish"});
  EXPECT_EQ(Words(grown.begin() + 1, grown.end()), first);
  EXPECT_EQ(ids_with("# Games\nkite\nball\n# Pets\ndog\ncat\n# Food\ntea\nice-cream\n"), grown);
  EXPECT_THAT(pdf_text(out("book.pdf")),
              testing::AllOf(HasSubstr("Games"), HasSubstr("ICE-CREAM")));
  const std::string corrected = "# Games\nkite\nball\n# Pets\ndogs\ncat\n# Food\ntea\nice-cream\n";
  folder.write("own.txt", corrected);
  EXPECT_TRUE(refused(run_bookgen({folder / "book.yaml", "--out", out()}),
                      "is published with other words"));
  const Words replaced = ids_with(corrected, {"--publish", "--replace"});
  EXPECT_THAT(replaced, testing::ElementsAre(grown[0], testing::Ne(grown[1]), grown[2]));
  EXPECT_EQ(hands()[1], "Pets: DOGS CAT");
}

TEST_F(WordLists, ATermHasAListAWeekAndALaterOneCanChangeWhenAnEarlierIsPublished) {
  const auto term = [&](const std::string& last, int weeks, const Words& options = {}) {
    folder.write("own.txt", "Week 1\ncat\ndog\n\nWeek 2\ntea\nsoup\n\nWeek 3\nkite\n" + last);
    return build(fmt::format("template: worksheet\nseed: 1\npupils: [Ana]\nissues: "
                             "1..{}\nsections: [{{kind: word_search, words: own.txt}}]",
                             weeks),
                 options);
  };
  ASSERT_TRUE(passed_quietly(term("ball", 3)));
  const Words second = ids_in(out("book-2.puzzles.jsonl"));
  ASSERT_TRUE(succeeded(term("ball", 3, {"--issue", "1", "--publish"})));
  ASSERT_TRUE(passed_quietly(term("doll", 3)));
  EXPECT_EQ(ids_in(out("book-2.puzzles.jsonl")), second);
  EXPECT_EQ(hands("book-3"), Words{"Week 3: KITE DOLL"});
  EXPECT_TRUE(warned(term("doll", 4), "3 lists of words for 4 puzzles"));
  EXPECT_TRUE(warned(term("doll", 2), "only 2 of these 3 lists"));
}

TEST_F(WordLists, ASectionThatGrowsTakesNoThemeThatTheNextHasKept) {
  const auto with = [&](int count, const std::string& keys) {
    EXPECT_TRUE(
        succeeded(build(fmt::format("seed: 1\n{}\nsections: [{{title: A, kind: word_search, count: "
                                    "{}}}, {{title: B, kind: word_search, count: 4}}]",
                                    keys, count))));
    return ids_in(out("book.puzzles.jsonl"));
  };
  const Words before = with(3, "");
  EXPECT_THAT(with(6, ""), testing::IsSupersetOf(before));
  const std::set<std::string> all = themes("book");
  EXPECT_EQ(all.size(), 10U);
  with(6, "redraw: [4, 7]");
  EXPECT_EQ(themes("book"), all);
}

TEST_F(WordLists, FiguresAndAccentsOfOneListStayOutOfTheOthersGrids) {
  ASSERT_TRUE(succeeded(hide("words: {Road: [Route 66, crème brûlée], Pets: [cat, dog]}")));
  EXPECT_THAT(records().at(1).at("letters").dump(), testing::MatchesRegex(R"([][",A-Z]*)"));
}

TEST_F(WordLists, SlipsInTypingAreMendedOrNamed) {
  for (const char* text : {"because friend school", "because, friend, school."}) {
    folder.write("Ours.txt", text);
    ASSERT_TRUE(passed_quietly(hide("words: Ours.txt")));
    EXPECT_EQ(records().at(0).at("list"), Words({"because", "friend", "school"}));
  }
  folder.write("a.txt", "le chien = dog\nla tortue =\n");
  EXPECT_TRUE(refused(hide("words: a.txt"), "a.txt:2"));
  ASSERT_TRUE(succeeded(hide("words: {le chien: dog, chat: cat}")));
  EXPECT_EQ(records().at(0).at("clues"), Words({"dog\u00A0(2,\u00A05)", "cat\u00A0(4)"}));
}

TEST_F(WordLists, LongEntriesInLargePrintSpreadBeyondTheGrid) {
  std::string words;
  for (char letter = 'a'; letter < 'u'; ++letter)
    words += fmt::format("{}{} {}, ", letter, letter % 4 == 0 ? "illigans" : "ome",
                         letter % 4 == 0 ? "island" : "run");
  EXPECT_TRUE(passed_quietly(
      hide("size: 18, words: [" + words + "]", "large_print: true\npage: {size: letter}")));
}

TEST_F(WordLists, TheSecretIsAskedForUnderThePuzzleAndToldInTheKey) {
  ASSERT_TRUE(succeeded(hide("words: [cat, dog], secret: Well done", "template: worksheet")));
  EXPECT_THAT(pdf_text(out("book.pdf"), 1),
              testing::AllOf(HasSubstr("Secret message"), testing::Not(HasSubstr("WELL DONE"))));
  EXPECT_THAT(pdf_text(out("book-key.pdf")), HasSubstr("WELL DONE"));
}

TEST_F(WordLists, TheBooksLanguageChoosesTheListsAndAnEditionKeepsThem) {
  ASSERT_TRUE(
      succeeded(hide("words: animals", "language: de\neditions: {english: {language: en}}")));
  EXPECT_EQ(themes("book"), std::set<std::string>{"Tiere"});
  EXPECT_THAT(pdf_text(out("book-english.pdf")),
              testing::AllOf(HasSubstr("Tiere"), HasSubstr("Answers")));
}

TEST_F(WordLists, ExportedBuiltInListsCanBeReadBack) {
  EXPECT_GE(lines_of(run_bookgen({"export", "words"}).out).size(), 120U);
  folder.write("own.txt", run_bookgen({"export", "words", "farm"}).out);
  ASSERT_TRUE(passed_quietly(hide("words: own.txt")));
  EXPECT_THAT(hands().at(0), testing::StartsWith("On the Farm (1): "));
}

}  // namespace
}  // namespace bookgen
