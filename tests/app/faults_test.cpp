// What the system can do to a build. These run the real program, since they need its signals.
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/host/stage.hpp"
#include "tests/support/faulty_disk.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class SystemFault : public ProjectTest {
 protected:
  void SetUp() override {
    ASSERT_TRUE(succeeded(build("seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]")));
    earlier = files_in(out());
  }

  // Runs in the folder, with $bookgen set. Returns the messages and the exit status.
  std::string script(const std::string& commands) const {
    return shell_output("cd " + shell_word(folder.path()) +
                        " && bookgen=" + shell_word(BOOKGEN_PROGRAM) + " && { " + commands +
                        "; echo \"status $?\"; } 2>&1");
  }

  // Signals a long build once it has staged a page.
  std::string signal_a_build(const std::string& signal) const {
    folder.write(
        "book.yaml",
        "seed: 2\nformats: png\nsections: [{kind: calcudoku, size: 4, count: 400, per_page: 1}]");
    // A shell starts its background jobs with Ctrl-C ignored.
    return script(
        "env --default-signal=INT \"$bookgen\" book.yaml & build=$!; "
        "until ls out/.bookgen-*/book-png/* >/dev/null 2>&1 || ! kill -0 $build; do sleep 0.02; "
        "done; kill -" +
        signal + " $build; wait $build");
  }

  std::map<std::string, std::string> earlier;
};

TEST_F(SystemFault, AWriteThatFailsHalfwayLeavesEarlierOutputs) {
  // A limit on file size stands in for a full disk: both cut a write short and then fail it.
  const std::string messages = script("ulimit -f 8; \"$bookgen\" book.yaml --seed 2");
  EXPECT_THAT(messages, HasSubstr("cannot write out/book.pdf"));
  EXPECT_THAT(messages, HasSubstr("status 1"));
  EXPECT_EQ(files_in(out()), earlier);
}

TEST_F(SystemFault, AFailureAmongFilesThatAreDrawnInParallelIsAlwaysThatError) {
  folder.write("days.yaml",
               "template: daily\nseed: 1\ndates: 2027-01-01..2027-01-28\nformats: [pdf, svg]\n"
               "sections: [{kind: sudoku, size: 4, days: weekdays}, {kind: sudoku, days: [fri]}]");
  std::set<std::string> messages;
  for (int jobs = 1; jobs <= 8; ++jobs) {
    const FullDisk full(110'000);
    messages.insert(run_bookgen({folder / "days.yaml", "--out", out(), "--date",
                                 "2027-01-02..2027-01-28", "--jobs", std::to_string(jobs)})
                        .err);
  }
  EXPECT_THAT(messages, testing::ElementsAre(HasSubstr(".svg: File too large")));
  EXPECT_EQ(files_in(out()), earlier);
}

TEST_F(SystemFault, OnANetworkDriveARunningBuildKeepsItsStagedFiles) {
  for (const auto locks : {NetworkDrive::Locks::working, NetworkDrive::Locks::missing}) {
    const NetworkDrive drive(locks);
    Stage running(out());
    running.write("running.txt", "staged");
    ASSERT_TRUE(succeeded(build("seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]")));
    running.move_in([](const std::string&) { return true; });
    EXPECT_TRUE(std::filesystem::remove(out("running.txt")));
  }
}

TEST_F(SystemFault, AnUnwritableFolderIsNamed) {
  // Root may write anywhere, unless it gives that right up.
  const std::string messages = script(
      "chmod a-w out; [ \"$(id -u)\" = 0 ] && limited='setpriv --bounding-set -dac_override'; "
      "$limited \"$bookgen\" book.yaml --seed 2; chmod u+w out");
  EXPECT_THAT(messages, HasSubstr("cannot write in out: Permission denied"));
  EXPECT_EQ(files_in(out()), earlier);
}

TEST_F(SystemFault, CtrlCLeavesNothingBehind) {
  const std::string messages = signal_a_build("INT");
  EXPECT_THAT(messages, HasSubstr("interrupted"));
  EXPECT_THAT(messages, HasSubstr("status 130"));
  EXPECT_EQ(files_in(out()), earlier);
}

TEST_F(SystemFault, ASignalEndsACommandThatWaitsForInput) {
  // The writer's open returns once the program has opened its end.
  EXPECT_THAT(
      script("mkfifo in; \"$bookgen\" solve in & job=$!; exec 3>in; kill -TERM $job; wait $job"),
      HasSubstr("status 143"));
}

TEST_F(SystemFault, AKillLeavesEarlierOutputsAndTheNextBuildTidiesUp) {
  EXPECT_THAT(signal_a_build("KILL"), HasSubstr("status 137"));
  EXPECT_THAT(files_in(out()), testing::IsSupersetOf(earlier));
  ASSERT_TRUE(succeeded(build("seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]")));
  EXPECT_EQ(files_in(out()), earlier);
}

TEST_F(SystemFault, AClosedPipeOrFullDeviceIsAnError) {
  const std::string generate =
      "\"$bookgen\" generate --kind calcudoku --size 4 --difficulty kids --seed 1 --count ";
  EXPECT_THAT(script(generate + "500 | true"), HasSubstr("cannot write to standard output"));
  EXPECT_THAT(script(generate + "1 >/dev/full"), HasSubstr("status 1"));
}

TEST_F(SystemFault, AnIssuesNameCannotLeadOutOfTheArchive) {
  ASSERT_TRUE(succeeded(build(
      "seed: 1\narchive: kept\nissue: ../../escape\nsections: [{kind: sudoku, size: 4, count: 1}]",
      {"--publish"})));
  EXPECT_THAT(files_in(folder / "kept"),
              testing::Contains(testing::Key(testing::MatchesRegex("issue-_+escape\\..*jsonl"))));
  for (const auto& file : files_in(folder.path()))
    EXPECT_THAT(file.first, testing::MatchesRegex("book.yaml|(out|kept|book.archive)/.*"));
}

}  // namespace
}  // namespace bookgen
