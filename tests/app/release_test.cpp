// Specs and exported files as a release gave them to its users. They are never edited.
#include <fmt/format.h>

#include "tests/support/desk.hpp"

namespace bookgen {
namespace {

const std::filesystem::path stored = BOOKGEN_SOURCE_DIR "/tests/stored";

class ReleasedSpec : public ProjectTest, public testing::WithParamInterface<std::string> {};

TEST_P(ReleasedSpec, StillWritesEveryFileThatItDid) {
  const std::filesystem::path original = stored / GetParam();
  folder.copy_in(original.parent_path());
  const std::string stem = folder / original.filename();
  ASSERT_TRUE(passed_quietly(run_bookgen({stem + ".yaml", "--out", out()})));
  const Words names = lines_of(read_file(stem + ".outputs"));
  EXPECT_GE(names.size(), 2U);
  for (const std::string& name : names) EXPECT_TRUE(std::filesystem::exists(out(name))) << name;
}

Words specs_of(const std::string& release) {
  Words specs;
  for (const auto& file : files_in(stored / release)) {
    if (file.first.ends_with(".outputs"))
      specs.push_back(release + "/" + replace_all(file.first, ".outputs", ""));
  }
  return specs;
}

INSTANTIATE_TEST_SUITE_P(Release1, ReleasedSpec, testing::ValuesIn(specs_of("release-1")));
INSTANTIATE_TEST_SUITE_P(Release2, ReleasedSpec, testing::ValuesIn(specs_of("release-2")));

class ReleasedExports : public ProjectTest, public testing::WithParamInterface<std::string> {};

TEST_P(ReleasedExports, EachStillServesASpec) {
  const auto files = files_in(stored / GetParam() / "exported");
  ASSERT_GE(files.size(), 13U);
  const std::string sections =
      "sections: [{kind: calcudoku, size: 4, count: 1}, {kind: sudoku, count: 1}, "
      "{kind: kakuro, size: 5, count: 1}]";
  for (const auto& [name, text] : files) {
    folder.write(name, text);
    const std::string shelf = name.substr(0, name.find('-'));
    const std::string keys = name == "template-daily.yaml"
                                 ? "dates: 2027-01-04..2027-01-05\n"
                                 : "hints: true\nworked_example: true\ncombination_tables: true\n";
    EXPECT_TRUE(
        succeeded(build(fmt::format("{}: {}\nseed: 1\narchive: false\nformats: [pdf, html]\n{}{}",
                                    shelf, name, keys, sections))))
        << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedExports, testing::Values("release-1", "release-2"));

}  // namespace
}  // namespace bookgen
