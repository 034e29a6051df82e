#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using CommandLine = ProjectTest;

TEST_F(CommandLine, HelpAndVersionGoToStandardOutput) {
  const Outcome help = run_bookgen({"--help"});
  EXPECT_TRUE(succeeded(help));
  EXPECT_EQ(help.err, "");
  for (const char* words : {"check", "generate", "solve", "--publish"})
    EXPECT_THAT(help.out, testing::HasSubstr(words));
  EXPECT_THAT(run_bookgen({"generate", "--help"}).out, testing::HasSubstr("--max-cage"));
  EXPECT_THAT(run_bookgen({"--version"}).out, testing::MatchesRegex("bookgen [0-9.]+\n"));
}

TEST_F(CommandLine, AWrongOneExitsWithTwo) {
  const std::string spec = folder.write("book.yaml", "sections: [{kind: sudoku}]");
  for (const Words& arguments :
       std::vector<Words>{{},
                          {"genrate"},
                          {"check"},
                          {"check", spec, spec},
                          {"check", spec, "--sede", "1"},
                          {"check", spec, "--seed"},
                          {"check", spec, "--jobs", "0"},
                          {"check", spec, "--format", "tiff"},
                          {"new", "novel"},
                          {"generate"},
                          {"generate", "--kind", "sudoku", "--count", "x"}}) {
    const Outcome outcome = run_bookgen(arguments);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(arguments);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr("error: "));
  }
}

TEST_F(CommandLine, AFlagOfAnotherKindIsNotIgnored) {
  const Outcome outcome = run_bookgen({"generate", "--kind", "sudoku", "--max-cage", "3"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("calcudoku"));
}

TEST_F(CommandLine, ASpecThatCannotBeReadExitsWithOne) {
  EXPECT_TRUE(refused(run_bookgen({"check", (folder / "absent.yaml").string()}), "cannot read"));
  EXPECT_TRUE(refused(run_bookgen({"check", folder.path().string()}), "is a folder"));
}

TEST_F(CommandLine, CheckWritesNothing) {
  EXPECT_TRUE(succeeded(check("archive: shelf\nsections: [{kind: sudoku}]")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(CommandLine, TheStarterBookBuildsAsItIs) {
  ASSERT_TRUE(succeeded(build(run_bookgen({"new", "book"}).out)));
  EXPECT_THAT(read_file(out("book.pdf")), testing::StartsWith("%PDF"));
}

TEST_F(CommandLine, ExportedFilesCanBeUsedAsOnesOwn) {
  for (const auto& [noun, name] : std::map<std::string, std::string>{
           {"theme", "playful"}, {"printer", "lulu"}, {"template", "book"}, {"language", "en"}}) {
    EXPECT_THAT(lines_of(run_bookgen({"export", noun}).out), testing::Contains(name));
    folder.write("mine.yaml", run_bookgen({"export", noun, name}).out);
    EXPECT_TRUE(succeeded(check(noun + ": mine.yaml\nsections: [{kind: sudoku}]")));
  }
}

}  // namespace
}  // namespace bookgen
