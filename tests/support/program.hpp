#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "tests/support/folder.hpp"

namespace bookgen {

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// Runs the whole program in this process.
Outcome run_bookgen(const Words& arguments, const std::string& input = {});

// EXPECT_TRUE(succeeded(outcome)) shows the messages where it did not.
testing::AssertionResult succeeded(const Outcome& outcome);
// Exit status 1, with these words among the messages.
testing::AssertionResult refused(const Outcome& outcome, std::string_view words);

// Runs a shell command, and returns its standard output. Throws where it fails.
std::string shell_output(const std::string& command);
std::string shell_word(const std::string& text);

// Of one page, counted from 1, or of all; as pdftotext reads it.
std::string pdf_text(const std::filesystem::path& pdf, int page = 0);

Words lines_of(std::string_view text);
int occurrences(std::string_view text, std::string_view part);

// A folder for a spec and its outputs.
class ProjectTest : public testing::Test {
 public:
  // Writes NAME.yaml, and builds it into out().
  Outcome build(std::string_view yaml, const Words& options = {},
                const std::string& name = "book") const;
  Outcome check(std::string_view yaml) const;
  std::filesystem::path out(const std::string& name = {}) const { return folder / "out" / name; }

  TempFolder folder;
};

}  // namespace bookgen
