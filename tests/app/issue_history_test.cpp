// Whatever is done to a book or a class, only the puzzles that were asked about change, and no key
// marks others than those in the archive.
#include <array>

#include "engine/text/words.hpp"
#include "tests/app/history.hpp"

namespace bookgen {
namespace {

// Two sections, of 5×5 and of 6×6, in one issue or in two.
class IssueHistory final : public History {
 public:
  using History::History;

 private:
  // A pupil's initial, which is empty in a book, and a section's size.
  using Lot = std::pair<std::string, int>;
  using Lots = std::map<Lot, std::set<std::string>>;
  // All that a lock holds the spec to.
  struct Asked {
    int count = 1;
    int max_cage = 3;
    Words redraws = {};
    bool operator==(const Asked&) const = default;
  };

  std::string spec() const override {
    Words sections{
        fmt::format("{{title: {}, kind: calcudoku, size: 5, difficulty: kids, count: {}}}",
                    heading_, asked_.count),
        fmt::format("{{kind: calcudoku, size: 6, difficulty: kids, count: 1, max_cage: {}}}",
                    asked_.max_cage)};
    if (is_reversed_) std::ranges::reverse(sections);
    return fmt::format(
        "{}\n{}\ntitle: {}\nanswers: separate\nformats: {}\nsections: [{}]\nredraw: [{}]\n{}{}",
        is_class_ ? fmt::format("template: worksheet\npupils: [{}]", fmt::join(pupils_, ", "))
                  : "template: book",
        has_seed_ ? "seed: 1" : "", title_, formats_, fmt::join(sections, ", "),
        fmt::join(asked_.redraws, ", "), is_series_ ? "issues: 1..2\n" : "",
        has_edition_ ? "editions: {de: {language: de}}\n" : "");
  }

  void step() override {
    switch (random.weighted(std::array{6, 3, 2, 2, 1, 2, 4, 3, 3, 1})) {
      case 0:
        return build_some();
      case 1:
        return command("publish", {"--publish"});
      case 2:
        return command("replace", {"--publish", "--replace"});
      case 3:
        return command("trial",
                       has_seed_ && random.percent(50) ? Words{"--seed", "2"} : Words{"--replace"});
      case 4:
        return command("withdraw", {"--withdraw"});
      case 5:
        return print_again();
      case 6:
        return edit();
      case 7:
        return ask_for_others();
      case 8:
        return is_class_ ? change_class() : edit();
      default:
        has_edition_ = !has_edition_;
        return note("editions");
    }
  }

  void build_some() {
    if (is_class_ && random.percent(30)) return command("only", {"--only", random.pick(pupils_)});
    if (has_edition_ && random.percent(30)) return command("edition", {"--edition", "de"});
    command("build", random.percent(25) ? Words{"--format", "eps"} : Words());
  }

  void print_again() {
    if (records.empty() || is_series_) return;
    const auto& [path, puzzles] =
        *std::next(records.begin(), random.below(static_cast<int>(records.size())));
    // The path would go stale if the archive had yet to follow the spec to its new name.
    const std::string copy = folder.write("given.jsonl", read_file(path));
    from_ = lots_of(puzzles);
    command("from", {"--from", copy});
  }

  void edit() {
    const int what = random.below(6);
    if (what == 0 && has_seed_ && std::exchange(is_as_last_built_, false)) rename_spec();
    // Without a seed, a new title and new settings together would make it another publication.
    if (what == 1 && has_seed_) title_ += "x";
    if (what == 2) heading_ += "x";
    if (what == 3) is_reversed_ = !is_reversed_;
    if (what == 4) formats_ = random.pick(std::array{"pdf", "eps", "[pdf, eps]"});
    if (what == 5) is_series_ = true;
    note("edit");
  }

  void ask_for_others() {
    const int what = random.below(4);
    if (what == 0) asked_.count = std::min(asked_.count + 1, 3);
    if (what == 1) asked_.max_cage = 7 - asked_.max_cage;
    if (what == 2 && !counted.empty() && !is_any_locked() && is_as_last_built_ && !is_series_)
      asked_.redraws.push_back(ids_of(counted.begin()->second.puzzles).back());
    if (what == 3 && !asked_.redraws.empty() && !is_any_locked()) asked_.redraws.pop_back();
    note("other settings");
    is_as_last_built_ = false;
    if (what == 2) command("redraw", {}, false);
  }

  void change_class() {
    const std::string pupil = random.pick(std::array{"Chloe", "Dmitri", "Ewa"});
    const auto listed =
        std::ranges::find_if(pupils_, [&](const std::string& each) { return each[0] == pupil[0]; });
    if (listed == pupils_.end()) {
      pupils_.insert(pupils_.begin(), pupil);
    } else if (*listed == "Chloe") {
      *listed = "Chloé";
    } else {
      pupils_.erase(listed);
    }
    if (random.percent(50)) std::ranges::sort(pupils_);
    note("class");
  }

  static Lots lots_of(const Puzzles& puzzles) {
    Lots lots;
    for (const nlohmann::json& puzzle : puzzles)
      lots[{puzzle.value("pupil", "").substr(0, 1), puzzle.at("solution").size()}].insert(
          puzzle.value("id", ""));
    return lots;
  }
  static int issue_of(const std::string& key) { return key == "issue-2" ? 2 : 1; }
  std::map<int, Counted> by_issue() const {
    std::map<int, Counted> issues;
    for (const auto& [key, each] : counted)
      EXPECT_TRUE(issues.emplace(issue_of(key), each).second) << key;
    return issues;
  }
  bool is_any_locked() const {
    return std::ranges::any_of(counted,
                               [](const auto& each) { return each.second.state == "published"; });
  }

  void command(const std::string& what, Words options, bool may_be_killed = true) {
    std::set<int> issues{1};
    if (is_series_)
      issues = what == "withdraw" || random.percent(40) ? std::set{random.between(1, 2)}
                                                        : std::set{1, 2};
    if (is_series_ && issues.size() == 1)
      options.insert(options.end(), {"--issue", std::to_string(*issues.begin())});
    const std::map<int, Counted> before = by_issue();
    const auto is_held = [&](int issue) {
      return before.contains(issue) && before.at(issue).state == "published" &&
             (built_[issue].count != asked_.count || built_[issue].max_cage != asked_.max_cage);
    };
    const bool is_killed = may_be_killed && random.percent(20);
    const Outcome outcome = run(options, is_killed);
    const std::map<int, Counted> after = by_issue();
    const bool has_failed = outcome.status != 0;
    if (has_failed && !is_killed) {
      EXPECT_TRUE(what == "withdraw" ? refused(outcome, "nothing to withdraw")
                                     : refused(outcome, "is published"));
      EXPECT_TRUE(what == "withdraw" ? !before.contains(*issues.begin())
                                     : std::ranges::any_of(issues, is_held) || has_loose_redraws());
    }
    note(!has_failed ? what : is_killed ? "kill" : "refusal");
    for (const auto& [issue, was] : before) {
      const bool is_asked = issues.contains(issue) && what != "trial";
      if (what == "withdraw" && is_asked && !after.contains(issue)) continue;
      ASSERT_TRUE(after.contains(issue) && (what != "withdraw" || has_failed || !is_asked));
      expect_only_asked_changes(is_asked ? what : "", issue, was, after.at(issue));
    }
    const bool is_trial = what == "trial" || (what == "from" && is_any_locked());
    for (const auto& [issue, now] : after) {
      if (!is_trial && issues.contains(issue))
        note_settings(what, issue, before.contains(issue) ? before.at(issue) : Counted{}, now,
                      has_failed);
    }
    is_as_last_built_ =
        !has_failed && !is_trial && what != "withdraw" && what != "from" && !counted.empty();
    expect_every_file_right(is_trial, !has_failed);
  }

  // Those that the issue's puzzles now follow.
  void note_settings(const std::string& what, int issue, const Counted& was, const Counted& now,
                     bool has_failed) {
    const bool is_new = ids_of(was.puzzles) != ids_of(now.puzzles);
    if ((has_failed && !is_new) || (was.state == "published" && what != "replace")) return;
    built_[issue] = asked_;
    if (what == "from") unsure_.insert(issue);
    if (what != "from") unsure_.erase(issue);
  }

  // An entry that has come back into play, with puzzles from an earlier record.
  bool has_loose_redraws() const { return !asked_.redraws.empty() && !unsure_.empty(); }

  void expect_only_asked_changes(const std::string& what, int issue, const Counted& was,
                                 const Counted& now) {
    const Lots before = lots_of(was.puzzles);
    const Lots after = lots_of(now.puzzles);
    const bool is_locked = was.state == "published";
    EXPECT_TRUE(!is_locked || now.state == "published");
    if (what.empty() || (is_locked && what == "from")) {
      EXPECT_EQ(before, after);
      return;
    }
    if (what == "from") {
      EXPECT_TRUE(after == from_ || after == before);
      return;
    }
    const bool is_fresh = !has_seed_ && (what == "build" || what == "redraw") &&
                          asked_.redraws.empty() && built_[issue].redraws.empty();
    if (what == "replace" || (!is_locked && (is_fresh || unsure_.contains(issue)))) return;
    std::size_t gone = 0;
    for (const auto& [lot, ids] : before) {
      if (!after.contains(lot) ||
          (!is_locked && lot.second == 6 && built_[issue].max_cage != asked_.max_cage))
        continue;
      gone += std::ranges::count_if(
          ids, [&, &own = after.at(lot)](const std::string& id) { return !own.contains(id); });
    }
    const std::size_t redraws = std::max(asked_.redraws.size(), built_[issue].redraws.size());
    EXPECT_LE(gone, is_locked || asked_.redraws == built_[issue].redraws ? 0 : redraws)
        << "issue " << issue;
  }

  void expect_every_file_right(bool is_trial, bool got_through) {
    std::set<std::string> right;
    for (const auto& [key, each] : counted)
      std::ranges::transform(each.puzzles, std::inserter(right, right.end()), figures_of_solution);
    // A trial's files stay for as long as their issue has nothing that counts.
    if (!is_trial && got_through && counted.size() == (is_series_ ? 2U : 1U)) trial_files_.clear();
    for (const auto& [file, bytes] : outputs) {
      SCOPED_TRACE(file);
      if (is_trial && !is_untouched(file)) trial_files_.insert(bytes);
      const bool is_key = file.ends_with("-key.pdf") || occurrences(file, "/key-") > 0;
      if (trial_files_.contains(bytes)) continue;
      EXPECT_TRUE(has_edition_ || is_trial || !got_through || occurrences(file, "-de") == 0);
      if (file.ends_with(".jsonl")) {
        for (const nlohmann::json& puzzle : json_lines(bytes))
          EXPECT_TRUE(right.contains(figures_of_solution(puzzle)));
      }
      if (!is_key) continue;
      for (const auto& [id, puzzle] : ever_built) {
        const std::string solution = figures_of_solution(puzzle);
        EXPECT_TRUE(right.contains(solution) || occurrences(figures_in(file), solution) == 0)
            << "marks " << id;
      }
      const std::string record = file.substr(0, file.size() - 8) + ".puzzles.jsonl";
      const bool is_beside =
          outputs.contains(record) && !is_untouched(file) && !is_untouched(record);
      for (const nlohmann::json& puzzle : is_beside ? json_lines(outputs.at(record)) : Puzzles())
        EXPECT_THAT(figures_in(file), testing::HasSubstr(figures_of_solution(puzzle)));
    }
  }

  bool is_class_ = random.percent(50);
  bool has_seed_ = random.percent(70);
  bool is_series_ = random.percent(30);
  bool has_edition_ = random.percent(25);
  bool is_reversed_ = false;
  bool is_as_last_built_ = false;
  Words pupils_{"Ben", "Chloe"};
  std::string title_ = "Evenings";
  std::string heading_ = "Warm";
  std::string formats_ = "pdf";
  Asked asked_;
  std::map<int, Asked> built_;
  // Their puzzles came from a record, which may have had other settings.
  std::set<int> unsure_;
  Lots from_;
  std::set<std::string> trial_files_;
};

using RandomIssues = testing::TestWithParam<int>;

TEST_P(RandomIssues, KeepTheThreeRules) {
  play_histories<IssueHistory>(seeds_for(GetParam(), 2, 24),
                               {"build", "publish", "replace", "trial", "withdraw", "from", "only",
                                "class", "other settings", "kill"});
}

INSTANTIATE_TEST_SUITE_P(Shares, RandomIssues, testing::Range(0, 2));

}  // namespace
}  // namespace bookgen
