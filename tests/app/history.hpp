#pragma once

#include <array>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/puzzle/random.hpp"
#include "tests/support/faulty_disk.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/printed.hpp"
#include "tests/support/rounds.hpp"

namespace bookgen {

// A random run of commands, edits, kills and passing days, beside a model of the three rules. The
// model shares nothing with the program: it reads `bookgen history` and the files, as a user would.
// No warning excuses anything.
class History {
 public:
  explicit History(int seed) : random(Seed{} / "history" / seed) {}
  virtual ~History() = default;

  void play(int steps) {
    for (; steps > 0 && !testing::Test::HasFailure(); --steps) step();
  }
  const std::string& log() const { return log_; }
  // How often each sort of step got through, so that a test can tell that it tried them.
  const std::map<std::string, int>& tally() const { return tally_; }

 protected:
  using Puzzles = std::vector<nlohmann::json>;
  // The build of an issue or a day that counts.
  struct Counted {
    Puzzles puzzles;
    std::string state;
  };

  virtual void step() = 0;
  virtual std::string spec() const = 0;

  void note(const std::string& what) {
    log_ += "* " + what + "\n";
    ++tally_[what.substr(0, what.find(':'))];
  }

  void rename_spec() {
    std::filesystem::remove(folder / (name + ".yaml"));
    name = fmt::format("spec{}x", ++renames_);
    note("rename: " + name);
  }

  Outcome run(const Words& options, bool is_killed) {
    const std::string file =
        folder.write(name + ".yaml", fmt::format("theme: {{{}}}\n{}", readable_fonts, spec()));
    Words arguments{file, "--out", folder / "out"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    std::optional<DyingDisk> dying;
    std::optional<FullDisk> full;
    if (is_killed && random.percent(85)) {
      dying.emplace(random.below(random.percent(50) ? 12 : 40));
    } else if (is_killed) {
      full.emplace(random.between(100, 30'000));
    }
    Outcome outcome = run_bookgen(arguments);
    dying.reset();
    full.reset();
    log_ += fmt::format(
        "{}\n$ bookgen {}{}\n{}", std::exchange(last_spec_, spec()) == spec() ? "" : spec(),
        fmt::join(options, " "), is_killed ? " (on a dying disk)" : "", outcome.err);
    EXPECT_EQ(occurrences(outcome.err, "a fault in bookgen"), 0);
    read_history(file);
    read_outputs();
    return outcome;
  }

  static Words ids_of(const Puzzles& puzzles) {
    Words ids;
    for (const nlohmann::json& puzzle : puzzles) ids.push_back(puzzle.at("id"));
    return ids;
  }
  static bool has(const Words& words, const std::string& word) {
    return std::ranges::count(words, word) > 0;
  }
  // Whether the last run left the file as it was.
  bool is_untouched(const std::string& file) const {
    return earlier_outputs_.contains(file) && earlier_outputs_.at(file) == outputs.at(file);
  }
  const std::string& figures_in(const std::string& file) {
    const auto [known, is_new] = figures_.try_emplace(outputs.at(file));
    if (is_new) known->second = printed_figures(folder / "out" / file);
    return known->second;
  }

  Random random;
  TempFolder folder;
  std::string name = "spec";
  // After the last run, by the archive's keys.
  std::map<std::string, Counted> counted;
  std::map<std::string, Puzzles> withdrawn;
  // Every record in the history, by its path, and every puzzle by its id.
  std::map<std::string, Puzzles> records;
  std::map<std::string, nlohmann::json> ever_built;
  // The bytes of each file in the output folder.
  std::map<std::string, std::string> outputs;

 private:
  void read_history(const std::string& file) {
    const Outcome history = run_bookgen({"history", file});
    ASSERT_TRUE(succeeded(history));
    counted.clear();
    withdrawn.clear();
    std::map<std::string, Puzzles> now;
    std::set<Words> kept;
    for (const std::string& line : lines_of(history.out)) {
      std::array<std::string, 4> field;
      std::istringstream(line) >> field[0] >> field[1] >> field[2] >> field[3];
      const auto& [made_on, key, state, path] = field;
      const Puzzles& puzzles = now[path] =
          records.contains(path) ? records[path] : read_record(path);
      EXPECT_TRUE(std::filesystem::exists(path)) << path;
      kept.insert(ids_of(puzzles));
      for (const nlohmann::json& puzzle : puzzles) ever_built.try_emplace(puzzle.at("id"), puzzle);
      if (state == "withdrawn") withdrawn[key] = puzzles;
      if (has({"current", "locked", "published"}, state)) {
        EXPECT_TRUE(counted.emplace(key, Counted{puzzles, state}).second) << key;
      }
    }
    EXPECT_TRUE(std::ranges::includes(kept, ever_kept_)) << "a build is lost";
    ever_kept_ = kept;
    records = now;
  }

  void read_outputs() {
    earlier_outputs_ = std::exchange(outputs, {});
    if (std::filesystem::exists(folder / "out")) outputs = files_in(folder / "out");
    std::erase_if(outputs, [](const auto& file) { return file.first.starts_with('.'); });
    for (const auto& [file, bytes] : outputs) {
      if (!file.ends_with(".jsonl") || is_untouched(file)) continue;
      for (const std::string& id : ids_of(json_lines(bytes)))
        EXPECT_TRUE(ever_built.contains(id)) << file << " has a puzzle that the archive lacks";
    }
  }

  std::string log_;
  std::string last_spec_;
  std::map<std::string, int> tally_;
  int renames_ = 0;
  std::set<Words> ever_kept_;
  std::map<std::string, std::string> earlier_outputs_;
  std::map<std::string, std::string> figures_;
};

template <class Kind>
void play_histories(const std::vector<int>& seeds, const Words& steps) {
  std::map<std::string, int> tally;
  for (const int seed : seeds) {
    Kind history(seed);
    history.play(14);
    ASSERT_FALSE(testing::Test::HasFailure()) << "BOOKGEN_ROUND=" << seed << "\n" << history.log();
    for (const auto& [step, count] : history.tally()) tally[step] += count;
  }
  for (const auto& [step, count] : tally) std::cout << count << " × " << step << '\n';
  for (const std::string& step : seeds.size() > 1 && !is_sanitized ? steps : Words())
    EXPECT_GT(tally[step], 0) << step;
}

}  // namespace bookgen
