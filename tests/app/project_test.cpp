// A project as a ZIP: what goes in, and what opening one does to the work that is there.
#include "app/project/project.hpp"

#include "app/host/files.hpp"
#include "engine/puzzle/refusal.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/spreadsheets.hpp"

namespace bookgen {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

auto says(const std::string& words) {
  return testing::Field(&Message::text, HasSubstr(words));
}

class Projects : public Desk {
 public:
  std::string packed(const std::string& name = "a") const {
    EXPECT_TRUE(succeeded(run_bookgen({"pack", folder / (name + ".yaml"), "--out", zips.path()})));
    return read_file(zips / (std::filesystem::path(name).filename().string() + ".project.zip"));
  }
  // As a shell in the other folder would.
  void there(const std::string& words) const {
    shell_output("cd " + shell_word(other.path()) + " && " + shell_word(BOOKGEN_PROGRAM) + " " +
                 words + " 2>&1");
  }
  OpenedProject open_there(const std::string& zip) const {
    return open_project(zip, "a.zip", other.path());
  }
  std::string refusal_of(const std::string& zip) const {
    try {
      open_there(zip);
    } catch (const Refusal& why) {
      EXPECT_THAT(names_in(other.path()), IsEmpty());
      return why.what();
    }
    return "it was opened";
  }

  TempFolder zips;
  TempFolder other;
  const std::string spec = "sections: [{kind: sudoku}]\n";
};

TEST_F(Projects, HoldsTheSpecItsFilesAndItsArchiveAndNothingElse) {
  folder.write("shared/look.yaml", "base: modern\n");
  folder.write("4b/names.csv", "Zoë\nBo\n");
  folder.write("4b/private.csv", "Cy\n");
  ASSERT_TRUE(
      succeeded(build("template: worksheet\nseed: 1\ntheme: ../shared/look.yaml\n"
                      "pupils: names.csv\nsections: [{kind: sudoku, size: 4}]",
                      {}, "4b/Zoë")));
  const std::string zip = packed("4b/Zoë");
  EXPECT_THAT(files_in_zip(zip, ""),
              ElementsAre(testing::Key(HasSubstr("4b/Zoë.archive/builds/")),
                          testing::Key("4b/Zoë.archive/index.txt"), testing::Key("4b/Zoë.yaml"),
                          testing::Key("4b/names.csv"), testing::Key("shared/look.yaml")));
  there(shell_word(zips / "Zoë.project.zip"));
  EXPECT_EQ(read_file(other / "out/Zoë.pdf"), read_file(out("Zoë.pdf")));
}

TEST_F(Projects, ASpecWithAnErrorIsNotPacked) {
  EXPECT_TRUE(refused(
      run_bookgen({"pack", folder.write("a.yaml", spec + "logo: gone.png"), "--out", zips.path()}),
      "gone.png"));
  EXPECT_THAT(names_in(zips.path()), IsEmpty());
}

TEST_F(Projects, LaterBuildsBringAFolderUpToDateAndItsWrongOutputsGo) {
  ASSERT_TRUE(succeeded(days(daily(), "04..06", {"--publish"})));
  EXPECT_THAT(open_there(packed()).notes, IsEmpty());
  there("a.yaml --date 2027-01-04..2027-01-06");
  ASSERT_TRUE(succeeded(days(daily("redraw: [2027-01-05]"), "04..07", {"--publish", "--replace"})));
  const OpenedProject opened = open_there(packed());
  EXPECT_EQ(opened.spec, "a.yaml");
  EXPECT_THAT(opened.notes, Contains(says("the one that was here is a-before.yaml")));
  EXPECT_EQ(read_file(other / "a-before.yaml"), daily());
  EXPECT_EQ(all_projects_in(other / "arc"), all_projects_in(folder / "arc"));
  // The next day showed the old puzzle's solution.
  EXPECT_THAT(names_in(other / "out"),
              ElementsAre("a-2027-01-04.pdf", "a-2027-01-04.puzzles.jsonl"));
  there("a.yaml --date 2027-01-05..2027-01-06");
  EXPECT_EQ(read_file(other / "out/a-2027-01-06.pdf"), read_file(out("a-2027-01-06.pdf")));
}

TEST_F(Projects, AnOlderZipChangesNothing) {
  ASSERT_TRUE(succeeded(days(daily(), "04..05", {"--publish"})));
  const std::string older = packed();
  for (const char* change : {"--date 2027-01-06 --publish", "--date 2027-01-05 --withdraw"}) {
    open_there(older);
    there(std::string("a.yaml ") + change);
    const Files before = all_projects_in(other.path());
    EXPECT_THAT(open_there(older).notes, ElementsAre(says("has later builds than the ZIP")));
    EXPECT_EQ(all_projects_in(other.path()), before);
  }
}

TEST_F(Projects, CopiesThatHavePartedAreBothKept) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  open_there(packed());
  there("a.yaml --date 2027-01-05 --publish");
  ASSERT_TRUE(succeeded(days(daily("redraw: [2027-01-05]"), "05..07", {"--publish"})));
  const auto before = files_in(other / "arc");
  const std::string zip = packed();
  for (int time = 0; time < 2; ++time) EXPECT_EQ(open_there(zip).spec, "a-2.project/a.yaml");
  EXPECT_EQ(files_in(other / "arc"), before);
  there(shell_word(zips / "a.project.zip") + " --date 2027-01-05");
  EXPECT_EQ(read_file(other / "a-2.project/out/a-2027-01-05.pdf"),
            read_file(out("a-2027-01-05.pdf")));
}

TEST_F(Projects, ASoundArchiveMendsADamagedOneAndNeverTheReverse) {
  ASSERT_TRUE(succeeded(days(daily(), "04", {"--publish"})));
  const std::string zip = packed();
  open_there(zip);
  const Files sound = all_projects_in(other.path());
  other.write("arc/index.txt", "x" + sound.at("arc/index.txt"));
  open_there(zip);
  EXPECT_EQ(all_projects_in(other.path()), sound);
  ASSERT_TRUE(succeeded(days(daily(), "05")));
  Files lacking = files_in_zip(packed(), "");
  std::erase_if(lacking,
                [](const auto& file) { return file.first.starts_with("arc/builds/2027-01-05"); });
  EXPECT_THROW(open_there(zip_of(lacking)), Refusal);
  EXPECT_EQ(all_projects_in(other.path()), sound);
}

TEST_F(Projects, TheStudiosDraftsOutliveAnOpenedZipAndABuildIntoTheirFolder) {
  other.write(".bookgen-studio/a.yaml", "typed");
  open_there(zipped({{"a.yaml", spec}}));
  there("a.yaml --out .");
  EXPECT_EQ(read_file(other / ".bookgen-studio/a.yaml"), "typed");
}

TEST_F(Projects, NoFileOfOtherWorkIsReplacedAndNoLinkIsFollowed) {
  other.write("files/logo.png", "mine");
  EXPECT_EQ(open_there(zipped({{"a.yaml", spec}, {"files/logo.png", "theirs"}})).spec,
            "a-2.project/a.yaml");
  EXPECT_EQ(read_file(other / "files/logo.png"), "mine");
  std::filesystem::create_directory_symlink(folder.path(), other / "text");
  EXPECT_EQ(open_there(zipped({{"b.yaml", spec}, {"text/a.md", ""}})).spec, "b-2.project/b.yaml");
  EXPECT_THAT(names_in(folder.path()), IsEmpty());
}

TEST_F(Projects, OneThatWasPackedAgainByHandOpensTheSame) {
  const Files plain{{"a.yaml", spec}, {"files/b.csv", "Ana"}, {"look.yaml", "base: modern"}};
  for (const std::string& zip : {zipped({{"a.pdf", ""}, {"a.project.zip", zip_of(plain)}}),
                                 zipped({{R"(Mine\a.yaml)", spec},
                                         {R"(Mine\files\b.csv)", "Ana"},
                                         {R"(Mine\look.yaml)", "base: modern"},
                                         {R"(Mine\Thumbs.db)", "x"}}),
                                 zipped({{"./a.yaml", spec},
                                         {"files/b.csv", "Ana"},
                                         {"look.yaml", "base: modern"},
                                         {"__MACOSX/._a.yaml", "x"},
                                         {".DS_Store", "x"},
                                         {".git/hooks/pre-commit", "x"}})}) {
    const TempFolder fresh;
    EXPECT_EQ(open_project(zip, "a.zip", fresh.path()).spec, "a.yaml");
    EXPECT_EQ(files_in(fresh.path()), plain);
  }
}

TEST_F(Projects, ASpecWhoseSectionsAreAllInGroupsIsFound) {
  EXPECT_EQ(open_there(zipped({{"a.yaml", "groups: [{name: A, sections: []}]"}})).spec, "a.yaml");
}

TEST_F(Projects, ABadZipIsRefusedAndNothingIsWritten) {
  for (const char* path :
       {"../b.txt", "files/../../b.txt", "/tmp/b.txt", R"(..\b.txt)", "C:/b.txt"})
    EXPECT_THAT(refusal_of(zipped({{"a.yaml", spec}, {path, "x"}})), HasSubstr("leads out"));
  EXPECT_THAT(refusal_of(zipped({{"a.yaml", spec}, {"A.yaml", spec}})), HasSubstr("twice"));
  EXPECT_THAT(refusal_of(zipped({{"a.yaml", spec}, {"b", ""}, {"b/c", ""}})),
              HasSubstr("as a file and as a folder"));
  EXPECT_THAT(refusal_of(zipped({{"a.pdf", ""}})), HasSubstr("has no spec"));
  const std::string zip = zipped({{"a.yaml", spec + std::string(1000, '#')}});
  EXPECT_THAT(refusal_of(zip.substr(0, zip.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(spec), HasSubstr("not a ZIP"));
  // The unpacked size, as the list at the end of a ZIP gives it.
  const std::size_t size = zip.find("PK\x01\x02") + 24;
  EXPECT_THAT(refusal_of(std::string(zip).replace(size, 4, "\xff\xff\xff\x7f")),
              HasSubstr("limit of 500 MB"));
  EXPECT_THAT(refusal_of(std::string(zip).replace(size, 2, "\x09\x01")), HasSubstr("damaged"));
}

}  // namespace
}  // namespace bookgen
