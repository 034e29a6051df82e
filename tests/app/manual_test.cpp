// The examples in the README and docs/.
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using Manual = ProjectTest;

// Each with the name of its page.
std::vector<std::pair<std::string, std::string>> fenced_as(const std::string& language) {
  const std::filesystem::path source = BOOKGEN_SOURCE_DIR;
  std::map<std::string, std::string> pages = files_in(source / "docs");
  pages["README.md"] = read_file(source / "README.md");
  const std::string fence = "```" + language + "\n";
  std::vector<std::pair<std::string, std::string>> examples;
  for (const auto& [name, text] : pages) {
    for (std::size_t start = text.find(fence); start != std::string::npos;
         start = text.find(fence, start)) {
      start += fence.size();
      examples.emplace_back(name, text.substr(start, text.find("```", start) - start));
    }
  }
  return examples;
}

TEST_F(Manual, EverySpecInItBuilds) {
  const auto specs = fenced_as("yaml");
  EXPECT_GE(specs.size(), 6U);
  for (const auto& [page, spec] : specs) {
    const bool is_daily = spec.find("template: daily") != std::string::npos;
    EXPECT_TRUE(succeeded(build(spec, is_daily ? Words{"--date", "2027-01-05"} : Words{}))) << page;
  }
}

TEST_F(Manual, EveryPuzzleInItHasOneSolution) {
  const auto puzzles = fenced_as("json");
  EXPECT_FALSE(puzzles.empty());
  for (const auto& [page, puzzle] : puzzles)
    EXPECT_TRUE(succeeded(run_bookgen({"solve"}, puzzle))) << page;
}

}  // namespace
}  // namespace bookgen
