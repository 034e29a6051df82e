#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using YamlTraps = ProjectTest;

const std::string one_section = "sections: [{kind: sudoku, size: 4}]\n";

TEST_F(YamlTraps, ARepeatedKeyNamesBothLines) {
  EXPECT_TRUE(
      refused(check("title: One\n" + one_section + "Title: Two\n"),
              "book.yaml:3:1: error: the key Title is repeated: it is already given on line 1"));
}

TEST_F(YamlTraps, ASecondDocumentIsRefused) {
  EXPECT_TRUE(succeeded(check("---\n" + one_section + "...\n")));
  EXPECT_TRUE(refused(check(one_section + "---\ntitle: Two\n"), "a second YAML document"));
}

TEST_F(YamlTraps, OddIndentsAreNamed) {
  EXPECT_TRUE(refused(check("sections:\n\t- kind: sudoku\n"),
                      ":2:1: error: this line is indented with a tab"));
  EXPECT_TRUE(refused(check("sections:\n\u00A0\u00A0- kind: sudoku\n"), "no-break space"));
}

TEST_F(YamlTraps, WhatComesAlongFromAWebPageIsNamed) {
  for (const char* text :
       {"sections:\n  - kind:\u00A0sudoku\n", "sections:\n  -\u00A0kind: sudoku\n",
        "sections: [{kind:\u00A0sudoku}]\n"})
    EXPECT_TRUE(refused(check(text), "no-break space")) << text;
  EXPECT_TRUE(succeeded(check("title: \"Jeux\u00A0:\u00A0tome\u00A01\"\n" + one_section)));
  EXPECT_TRUE(refused(check("```yaml\n" + one_section + "```\n"), "Markdown code fence"));
}

TEST_F(YamlTraps, AnAccentTypedApartIsTheSameTextButAnotherFileName) {
  folder.write("cafe\u0301.txt", "32.......432...4\n");
  const auto spec = [](const std::string& word) {
    return "seed: " + word + "\nsections: [{title: " + word +
           ", kind: sudoku, size: 4, count: 1}, {from: cafe\u0301.txt}]";
  };
  ASSERT_TRUE(succeeded(build(spec("caf\u00E9"))));
  const auto composed = files_in(out());
  ASSERT_TRUE(succeeded(build(spec("cafe\u0301"))));
  EXPECT_TRUE(files_in(out()) == composed);
}

TEST_F(YamlTraps, ANoBreakSpaceInATitleLeavesItsPuzzlesAlone) {
  EXPECT_EQ(spec_from("sections: [{title: Part\u00A0one, kind: sudoku}]").sections.at(0).identity,
            spec_from("sections: [{title: Part one, kind: sudoku}]").sections.at(0).identity);
}

TEST_F(YamlTraps, AMistypedTemplateIsTheOnlyError) {
  EXPECT_EQ(occurrences(check("template: dialy\ndates: 2027-01-04\n" + one_section).err, "error"),
            1);
}

TEST_F(YamlTraps, AHashNeverCutsATitleInSilence) {
  EXPECT_TRUE(refused(check("title: Puzzles #4\n" + one_section), "cut short at the #"));
  EXPECT_TRUE(refused(check("title: #4\n" + one_section), "title has no value"));
  EXPECT_EQ(spec_from("title: 'Puzzles #4'\n" + one_section).titles().title, "Puzzles #4");
  EXPECT_EQ(spec_from("title: Puzzles  # a note\n" + one_section).titles().title, "Puzzles");
}

TEST_F(YamlTraps, TextIsNeverTakenForANumberOrAFlag) {
  const Spec spec = spec_from("title: No\nsubtitle: 1.10\nseed: 0x10\n" + one_section);
  EXPECT_EQ(spec.titles().title, "No");
  EXPECT_EQ(spec.titles().subtitle, "1.10");
  EXPECT_EQ(spec.seed, "0x10");
}

TEST_F(YamlTraps, UnquotedColonsAndSignsGetAHint) {
  EXPECT_TRUE(
      refused(check("title: Puzzles: the sequel\n" + one_section), "holds a colon in quotes"));
  EXPECT_TRUE(refused(check("sections:\n  - kind: calcudoku\n    operations: [+, *]\n"),
                      "signs need quotes"));
}

TEST_F(YamlTraps, MergedKeysYieldToTheMappingsOwn) {
  const Spec spec = spec_from(R"(
x-usual: &usual {kind: sudoku, count: 3, per_page: 2}
sections:
  - *usual
  - {count: 5, <<: *usual}
)");
  EXPECT_EQ(spec.sections.at(0).count(), 3);
  EXPECT_EQ(spec.sections.at(1).count(), 5);
  EXPECT_EQ(spec.sections.at(1).per_page, PerPage{2});
  EXPECT_TRUE(refused(check("sections: [{<<: 3, kind: sudoku}]"), "merge only mappings"));
}

TEST_F(YamlTraps, AliasesAndNestingAreBounded) {
  std::ostringstream doubling;
  doubling << "x-0: &a0 [z, z]\n";
  for (int i = 1; i < 40; ++i)
    doubling << "x-" << i << ": &a" << i << " [*a" << i - 1 << ", *a" << i - 1 << "]\n";
  EXPECT_TRUE(refused(check(doubling.str() + one_section), "with its aliases written out"));
  EXPECT_TRUE(refused(check("sections: &loop [*loop]"), "the value that it is part of"));
  EXPECT_TRUE(
      refused(check("sections: " + std::string(100, '[') + std::string(100, ']')), "nested"));
}

TEST_F(YamlTraps, WhatIsNoSpecIsRefused) {
  EXPECT_TRUE(refused(check(""), "the file is empty"));
  EXPECT_TRUE(refused(check("# only a note\n"), "the file is empty"));
  EXPECT_TRUE(refused(check("- a\n- list\n"), "takes keys with values"));
  EXPECT_TRUE(refused(check(","), "not valid YAML"));
  EXPECT_TRUE(refused(check("title: Lonely\n"), "no sections"));
}

TEST_F(YamlTraps, AnEscapeIsPrintedOrRefused) {
  ASSERT_TRUE(succeeded(build("title: \"Book\\_Two\"\n" + one_section)));
  EXPECT_THAT(pdf_text(out("book.pdf"), 1), testing::ContainsRegex("Book( |\u00A0)Two"));
  EXPECT_TRUE(refused(check("title: \"Old\\New\"\n" + one_section), "use single quotes"));
}

TEST_F(YamlTraps, ASpecSavedAsUtf16IsRead) {
  std::string bytes = "\xFF\xFE";
  for (const char c : "title: Caf\xE9\r\n" + one_section) bytes += {c, '\0'};
  ASSERT_TRUE(succeeded(build(bytes)));
  EXPECT_THAT(pdf_text(out("book.pdf"), 1), testing::HasSubstr("Café"));
}

}  // namespace
}  // namespace bookgen
