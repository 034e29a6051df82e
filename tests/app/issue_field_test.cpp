// {issue}, and what only looks like it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/text/words.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using testing::HasSubstr;

class IssueField : public ProjectTest, public testing::WithParamInterface<std::string> {
 protected:
  // The keys start on line 1.
  static std::string spec_with(const std::string& keys) {
    return keys + "\ntemplate: " + GetParam() +
           (GetParam() == "daily" ? "\ndates: 2027-01-04" : "") +
           "\nseed: 1\nsections: [{kind: sudoku, size: 4}]";
  }
  std::string printed() const {
    return pdf_text(out(GetParam() == "daily" ? "book-2027-01-04.pdf" : "book.pdf"));
  }
};

TEST_P(IssueField, ANearMissIsAnError) {
  for (const std::string slip : {"{isue}", "{isseu}", "{issues}", "{Issue}", "{ISSUE}", "{ issue }",
                                 "{is sue}", "{issue)"}) {
    const Outcome outcome = check(spec_with("issue: 2\ntitle: Volume " + slip));
    EXPECT_TRUE(refused(outcome, ".yaml:2:15: error: " + slip));
    EXPECT_THAT(outcome.err, HasSubstr("did you mean {issue}?"));
  }
  for (const std::string keys :
       {"title: Volume {isue}", "logo: logo-{isue}.svg",
        "play_url: https://example.org/{isue}/{file}", "editions: {big: {title: 'Big {isue}'}}",
        "phrases: {title.issue: 'Volume {isue}'}"})
    EXPECT_TRUE(refused(build(spec_with(keys)), "{isue} would not be filled in")) << keys;
}

TEST_P(IssueField, ItNeedsAnIssue) {
  const std::string spec = spec_with("title: Volume {issue}");
  EXPECT_TRUE(refused(check(spec), ".yaml:1:15: error: this spec has no issue"));
  ASSERT_TRUE(succeeded(build(spec, {"--issue", "7"})));
  EXPECT_THAT(printed(), HasSubstr("Volume 7"));
}

TEST_P(IssueField, OtherBracesPrint) {
  ASSERT_TRUE(succeeded(build(spec_with("title: '{a, b} {x} {tissue paper}'"))));
  EXPECT_THAT(replace_all(printed(), "\n", " "), HasSubstr("{a, b} {x} {tissue paper}"));
  for (const std::string keys :
       {"title: '{tissue} {} {'", "phrases: {title.issue: 'Volume { issue }'}",
        "play_url: https://example.org/{file}", "x-unused: '{issue}'"})
    EXPECT_TRUE(succeeded(check(spec_with(keys)))) << keys;
}

TEST_P(IssueField, ItIsFilledInATemplatesDefaults) {
  folder.write("own.yaml", "base: " + GetParam() + "\ndefaults: {title: 'Volume {issue}'}");
  const std::string spec =
      replace_all(spec_with(""), "template: " + GetParam(), "template: own.yaml");
  EXPECT_TRUE(refused(check(spec), "own.yaml:2:"));
  ASSERT_TRUE(succeeded(build("issue: 7" + spec)));
  EXPECT_THAT(printed(), HasSubstr("Volume 7"));
}

INSTANTIATE_TEST_SUITE_P(EachTemplate, IssueField, testing::Values("book", "daily", "worksheet"),
                         [](const auto& each) { return each.param; });

using IssueFieldInProse = ProjectTest;

TEST_F(IssueFieldInProse, TheErrorIsAtItsOwnLine) {
  const std::string sections = "\nsections: [{kind: sudoku, size: 4}]";
  const std::string in_issues = "\nissues: 1..2" + sections;
  folder.write("slip.md", "# Welcome\n\nThis is part {issue},\nor part {Isue}.\n");
  for (const std::string keys :
       {"introduction: slip.md", "template: worksheet\nfront_pages: [slip.md]"}) {
    const Outcome outcome = check(keys + in_issues);
    EXPECT_TRUE(refused(outcome, "slip.md:4:9: error: {Isue}"));
    EXPECT_EQ(occurrences(outcome.err, "error:"), 1) << outcome;
    EXPECT_TRUE(refused(check(keys + sections), "slip.md:3:14: error: this spec has no issue"));
  }
  EXPECT_TRUE(refused(check("introduction: |\n  Welcome\n  to part {isue}." + sections),
                      ".yaml:3:11: error"));
  EXPECT_TRUE(refused(check("issues: [1, {issue: 2, footer: 'Part {isue}'}]" + sections),
                      "issue 2: {isue}"));
}

}  // namespace
}  // namespace bookgen
