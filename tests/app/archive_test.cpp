#include "app/archive/archive.hpp"

#include <gmock/gmock.h>

#include "engine/text/words.hpp"
#include "tests/support/faulty_disk.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/program.hpp"
#include "tests/support/refusal.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class ArchiveFolder : public testing::Test {
 public:
  std::unique_ptr<Archive> open(Archive::Access access = Archive::Access::read) const {
    auto archive = std::make_unique<Archive>(
        folder / "archive", access, [] { throw std::runtime_error("it would have to wait"); });
    archive->own = {"mine"};
    archive->self().title = "The Weekly";
    return archive;
  }

  static std::vector<Record> puzzles(const std::string& seed) {
    std::vector<Record> records;
    for (const GradedDigitPuzzle& each :
         generated("--kind calcudoku --size 4 --count 3 --seed " + seed))
      records.push_back({as_puzzle(each), {}});
    return records;
  }
  static void add(Archive& archive, const std::string& key, const std::string& seed) {
    Entry& entry = archive.claim(key);
    archive.add(entry, {.choices = {seed}}, puzzles(seed));
    entry.standing.is_published = true;
  }
  void publish(const std::string& key, const std::string& seed = "1") const {
    const auto archive = open(Archive::Access::publish);
    add(*archive, key, seed);
    archive->commit([] {});
  }
  std::vector<Record> stored(const std::string& key) const {
    const auto archive = open();
    return *archive->records(*archive->at(key).current());
  }

  TempFolder folder;
};

TEST_F(ArchiveFolder, NeitherReadingNorAFailedBuildMakesAFolder) {
  EXPECT_TRUE(open()->rows.empty());
  add(*open(Archive::Access::build), "a", "1");
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(ArchiveFolder, GivesBackThePuzzlesAndTheirFingerprints) {
  publish("z");
  publish("a", "2");
  EXPECT_TRUE(stored("z") == puzzles("1"));
  EXPECT_TRUE(stored("a") == puzzles("2"));
  EXPECT_EQ(open()->find("b"), nullptr);
  EXPECT_EQ(open()->fingerprints("a").at(2).symmetric,
            fingerprint(puzzles("2")[2].graded.puzzle, Likeness::symmetric));
}

TEST_F(ArchiveFolder, RefusesAFileThatIsEditedOrCutShort) {
  publish("a");
  for (const auto& [name, text] : files_in(folder / "archive")) {
    if (name != "index.txt" && !name.starts_with("builds/")) continue;
    for (const std::string& damaged :
         {replace_all(text, "1", "2"), text.substr(0, text.find('\n') + 1),
          text.substr(0, text.size() - 5), std::string()}) {
      folder.write("archive/" + name, damaged);
      EXPECT_THAT(refusal_of([&] { stored("a"); }),
                  HasSubstr(name + " is missing, damaged or edited"));
    }
    folder.write("archive/" + name, text);
  }
  std::filesystem::remove(folder / "archive/index.txt");
  EXPECT_THAT(refusal_of([&] { open(); }), HasSubstr("index.txt is missing"));
}

TEST_F(ArchiveFolder, WindowsLineEndsAreNoDamage) {
  publish("a");
  for (const auto& [name, text] : files_in(folder / "archive"))
    folder.write("archive/" + name, replace_all(text, "\n", "\r\n"));
  publish("b", "2");
  EXPECT_TRUE(stored("a") == puzzles("1"));
}

TEST_F(ArchiveFolder, WhatIsReplacedIsKept) {
  for (const char* seed : {"1", "2", "3"}) publish("a", seed);
  EXPECT_EQ(read_file(folder / "archive/a.puzzles.jsonl"), text_of(puzzles("3")));
  EXPECT_THAT(files_in(folder / "archive/replaced"),
              testing::ElementsAre(testing::Pair("1.a.puzzles.jsonl", text_of(puzzles("1"))),
                                   testing::Pair("2.a.puzzles.jsonl", text_of(puzzles("2")))));
  EXPECT_EQ(open()->at("a").builds.size(), 3U);
}

TEST_F(ArchiveFolder, ATrialIsKeptAndDoesNotCount) {
  publish("a");
  {
    const auto archive = open(Archive::Access::build);
    archive->start_trial();
    add(*archive, "a", "2");
    archive->commit([] {});
  }
  EXPECT_TRUE(stored("a") == puzzles("1"));
  const auto archive = open();
  EXPECT_TRUE(*archive->records(archive->at("a").builds.at(1)) == puzzles("2"));
  EXPECT_FALSE(archive->puzzle_ids().contains(id_of(puzzles("2")[0])));
}

TEST_F(ArchiveFolder, OneMoreEntryRewritesLittleOfALargeIndex) {
  {
    const auto archive = open(Archive::Access::build);
    const std::vector<Record> same = puzzles("1");
    for (int i = 0; i < 150; ++i) archive->add(archive->claim("k" + std::to_string(i)), {}, same);
    archive->commit([] {});
  }
  publish("k7", "2");
  EXPECT_EQ(lines_of(read_file(folder / "archive/index.txt")).size(), 3U) << "head, row, checksum";
  EXPECT_EQ(open()->rows.size(), 150U);
  EXPECT_TRUE(stored("k7") == puzzles("2"));
  EXPECT_TRUE(stored("k8") == puzzles("1"));
}

TEST(ArchiveKeys, EachLabelGetsAPlainNameOfItsOwn) {
  std::set<std::string> names;
  for (const char* key : {"../up", "May/June", "May June", "may june", "été"})
    EXPECT_THAT(*names.insert(safe_key(key)).first, testing::MatchesRegex("[a-z_]+\\.[0-9A-Z]{8}"));
  EXPECT_EQ(names.size(), 5U);
}

TEST_F(ArchiveFolder, ABuildKeepsOutOtherBuildsButNotReaders) {
  for (const bool is_on_a_network : {false, true}) {
    std::optional<NetworkDrive> drive;
    if (is_on_a_network) drive.emplace(NetworkDrive::Locks::working);
    const auto second = [&] { open(Archive::Access::build); };
    {
      const auto first = open(Archive::Access::build);
      EXPECT_THAT(second, testing::ThrowsMessage<std::runtime_error>(HasSubstr("have to wait")));
      EXPECT_NO_THROW(open());
    }
    EXPECT_EQ(refusal_of(second), "");
  }
}

TEST_F(ArchiveFolder, ADriveWithoutLocksStopsOnlyPublishing) {
  const NetworkDrive drive(NetworkDrive::Locks::missing);
  EXPECT_THAT(refusal_of([&] { open(Archive::Access::publish); }),
              HasSubstr(".bookgen.lock: No locks available"));
  EXPECT_NO_THROW(open(Archive::Access::build));
}

TEST_F(ArchiveFolder, OnlyThoseWhoMayWriteInItMayWriteItsLock) {
  using std::filesystem::perms;
  for (const auto& [of_folder, of_lock] : {std::pair{0755, 0600}, {0775, 0660}}) {
    publish("a");
    std::filesystem::permissions(folder / "archive", static_cast<perms>(of_folder));
    publish("a");
    EXPECT_EQ(std::filesystem::status(folder / "archive/.bookgen.lock").permissions(),
              static_cast<perms>(of_lock));
  }
}

TEST_F(ArchiveFolder, ABatchThatDoesNotFitTheDiskEntersNothing) {
  publish("a");
  const auto before = files_in(folder / "archive");
  {
    const auto archive = open(Archive::Access::publish);
    const FullDisk full(static_cast<int>(before.at("a.puzzles.jsonl").size()) - 100);
    archive->add(archive->claim("b"), {}, {puzzles("2")[0]});
    add(*archive, "c", "1");
    EXPECT_THAT(refusal_of([&] { archive->commit([] {}); }), HasSubstr("File too large"));
  }
  EXPECT_EQ(files_in(folder / "archive"), before);
}

}  // namespace
}  // namespace bookgen
