// The README, docs/, the man page and the completion, held to the program.
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "engine/text/words.hpp"
#include "tests/support/program.hpp"

namespace bookgen {
namespace {

using Manual = ProjectTest;

using WordSet = std::set<std::string>;

const std::filesystem::path source_folder = BOOKGEN_SOURCE_DIR;

// By their paths in the project.
std::map<std::string, std::string> manual_pages() {
  std::map<std::string, std::string> pages{{"README.md", read_file(source_folder / "README.md")}};
  for (const auto& [name, text] : files_in(source_folder / "docs")) {
    if (name.ends_with(".md")) pages["docs/" + name] = text;
  }
  return pages;
}

// What the pattern's first group matches, anywhere in the text.
WordSet captures(const std::string& text, const std::string& pattern) {
  const std::regex search(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), search, 1), {}};
}

WordSet commands_in_help() {
  return captures(run_bookgen({"--help"}).out, "\n  bookgen ([a-z]+)");
}

WordSet options_of(Words command) {
  command.emplace_back("--help");
  return captures(run_bookgen(command).out, "\n  (--[a-z-]+)");
}

WordSet all_options() {
  WordSet options = options_of({});
  options.insert({"--help", "--version"});
  for (const std::string& command : commands_in_help()) options.merge(options_of({command}));
  return options;
}

// What bash offers at the end of these words.
WordSet completions_of(const std::string& words) {
  const std::string script = "source " + shell_word(source_folder / "packaging/bookgen.bash") +
                             "; COMP_WORDS=(" + shell_word(BOOKGEN_PROGRAM) + " " + words + R"()
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); cd /
      _bookgen "$COMP_WORDS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
      printf '%s\n' "${COMPREPLY[@]}")";
  const Words lines = lines_of(shell_output("bash -c " + shell_word(script)));
  return {lines.begin(), lines.end()};
}

// Each with the name of its page.
std::vector<std::pair<std::string, std::string>> fenced_as(const std::string& language) {
  const std::string fence = "```" + language + "\n";
  std::vector<std::pair<std::string, std::string>> examples;
  for (const auto& [name, text] : manual_pages()) {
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
  const WordSet ids =
      captures(manual_pages().at("docs/puzzle-format.md"), R"(`(\d[\dx]*:[^`GV]+)` \|)");
  EXPECT_GE(ids.size(), 4U);
  for (const std::string& id : ids) EXPECT_TRUE(succeeded(run_bookgen({"solve"}, id))) << id;
}

TEST_F(Manual, EveryLinkLeadsToAFileAndAHeading) {
  int links = 0;
  for (const auto& [page, text] : manual_pages()) {
    const std::string without_code = std::regex_replace(text, std::regex("`[^`\n]*`"), "");
    for (const std::string& link : captures(without_code, R"re((?:\]\(|src=")([^)":]+)[)"])re")) {
      const std::size_t hash = std::min(link.find('#'), link.size());
      std::filesystem::path file = source_folder / page;
      if (hash > 0) file.replace_filename(link.substr(0, hash));
      ++links;
      EXPECT_TRUE(exists(file)) << page << ": " << link;
      if (hash == link.size() || !exists(file)) continue;
      WordSet anchors;
      for (const std::string& heading : captures(read_file(file), "\n#+ ([^\n]+)")) {
        const std::string words = std::regex_replace(heading, std::regex("[^A-Za-z0-9_ -]"), "");
        anchors.insert(replace_all(lower_case(words), " ", "-"));
      }
      EXPECT_THAT(anchors, testing::Contains(link.substr(hash + 1))) << page;
    }
  }
  EXPECT_GT(links, 50);
}

TEST_F(Manual, ShowsEveryKindWithAPicture) {
  const std::string page = manual_pages().at("docs/kinds.md");
  const WordSet kinds = completions_of("generate --kind ''");
  EXPECT_EQ(kinds.size(), 18U);
  for (const std::string& kind : kinds) {
    EXPECT_THAT(page, testing::HasSubstr("| `" + kind + "` |"));
    EXPECT_THAT(page, testing::HasSubstr("images/kinds/" + kind + ".png"));
  }
}

TEST_F(Manual, NamesEveryCommandAndEveryOptionOfABuild) {
  const std::string page = manual_pages().at("docs/commands.md");
  EXPECT_EQ(captures(page, "\n\\| `bookgen ([a-z]+)"), commands_in_help());
  EXPECT_THAT(captures(page, "(--[a-z][a-z-]*)"), testing::IsSupersetOf(options_of({})));
  EXPECT_THAT(captures(page, "(--[a-z][a-z-]*)"), testing::IsSubsetOf(all_options()));
}

TEST(ManPage, HasJustTheCommandsAndOptionsOfTheProgram) {
  const std::string page =
      replace_all(read_file(source_folder / "packaging/bookgen.1"), "\\-", "-");
  EXPECT_EQ(captures(page, "\n.TP\n.B[IR] \"?([a-z]+)"), commands_in_help());
  EXPECT_EQ(captures(page, "(--[a-z][a-z-]*)"), all_options());
}

TEST(Completion, OffersTheCommandsAndTheirOptions) {
  EXPECT_EQ(completions_of("''"), commands_in_help());
  for (const std::string& command : commands_in_help()) {
    WordSet options = options_of({command});
    options.insert({"--help", "--version"});
    EXPECT_EQ(completions_of(command + " --"), options);
  }
}

TEST(Completion, OffersOnlyValuesThatTheProgramTakes) {
  for (const std::string option : {"--as", "--difficulty", "--symmetry"}) {
    const WordSet values = completions_of("generate " + option + " ''");
    EXPECT_GE(values.size(), 4U);
    for (const std::string& value : values) {
      const std::string kind = value == "keen" ? "calcudoku" : "sudoku";
      EXPECT_TRUE(succeeded(run_bookgen({"generate", "--kind", kind, option, value})));
    }
  }
  for (const std::string& what : completions_of("export ''")) {
    for (const std::string& name : completions_of("export " + what + " ''"))
      EXPECT_TRUE(succeeded(run_bookgen({"export", what, name})));
  }
}

}  // namespace
}  // namespace bookgen
