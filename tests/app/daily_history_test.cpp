// Whatever is done to a daily, each file shows the puzzles, solutions and numbers that ran.
#include <array>
#include <span>

#include "engine/text/words.hpp"
#include "tests/app/history.hpp"
#include "tests/support/today.hpp"

namespace bookgen {
namespace {

// From Monday 11 January 2027, in one or two papers: a 5×5 every day, and a 6×6 on even dates.
class DailyHistory final : public History {
 public:
  explicit DailyHistory(int seed) : History(seed) { set_today(date(today_)); }

 private:
  static constexpr int first_day = 11;
  static constexpr int last_day = 17;
  // One series' number on a day, and the day whose solution stands beside it or 0.
  using Turn = std::pair<int, int>;
  struct Paper {
    std::string suffix;
    int first_number;
    std::set<int> holidays = {};
    // Empty for a day that it did not run.
    std::map<int, std::vector<Turn>> turns = {};
  };

  static std::string date(int day) { return fmt::format("2027-01-{:02}", day); }
  static std::size_t series_on(int day) { return day % 2 == 0 ? 2 : 1; }

  std::string spec() const override {
    const auto keys = [](const Paper& paper) {
      Words dates;
      std::ranges::transform(paper.holidays, std::back_inserter(dates), date);
      return fmt::format("first_number: {}|skip_dates: [{}]", paper.first_number,
                         fmt::join(dates, ", "));
    };
    return fmt::format(
        "template: daily\nseed: post\nfirst_date: {}\ntitle: {}\nformats: {}\nrules: false\n{}{}\n"
        "redraw: [{}]\nsections:\n"
        "- {{id: small, title: {}, kind: calcudoku, size: 5, difficulty: kids, max_cage: {}}}\n"
        "- {{title: Big, kind: calcudoku, size: 6, difficulty: kids, days: [tue, thu, sat]}}\n{}",
        date(first_day), title_, formats_, archive_, replace_all(keys(papers_[0]), "|", "\n"),
        fmt::join(redraws_, ", "), series_, max_cage_,
        papers_.size() > 1 ? "editions: {b: {" + replace_all(keys(papers_[1]), "|", ", ") + "}}\n"
                           : "");
  }

  bool has_run(int day) const {
    return written_.contains(day) && day <= today_ && written_.at(day) != today_;
  }
  bool is_locked(int day) const {
    return counted.contains(date(day)) &&
           (counted.at(date(day)).state == "published" || has_run(day));
  }
  bool is_due(int day) const {
    return std::ranges::any_of(papers_,
                               [&](const Paper& paper) { return !paper.holidays.contains(day); });
  }

  void step() override {
    if (written_.empty()) return command("first", first_day, first_day + random.below(4), {});
    const int day = random.between(first_day + 1, last_day);
    const int until = std::min(last_day, day + random.pick(std::array{0, 0, 1, 2, 5}));
    switch (random.weighted(std::array{5, 4, 3, 2, 2, 3, 4, 3, 2, 2, 1})) {
      case 0:
        return command("build", day, until,
                       random.percent(20) ? Words{"--format", "eps"} : Words());
      case 1:
        return command("publish", day, until, {"--publish"});
      case 2:
        return command("replace", day, until, {"--publish", "--replace"});
      case 3:
        return command("trial", day, until,
                       random.percent(50) ? Words{"--replace"} : Words{"--seed", "other"});
      case 4:
        return counted.contains(date(day)) ? command("withdraw", day, day, {"--withdraw"}) : void();
      case 5:
        return change_holidays(day);
      case 6:
        today_ += random.between(1, 2);
        set_today(date(today_));
        return note("days pass: " + date(today_));
      case 7:
        return edit();
      case 8:
        return redraw(day);
      case 9:
        max_cage_ = max_cage_ == 3 ? 4 : 3;
        for (int each = first_day; each <= last_day; ++each) unsettled_.insert(each);
        return command("other settings", day, until, {});
      default:
        if (papers_.size() == 1) return;
        if (random.percent(60)) return command("one edition", day, until, {"--edition", "b"});
        papers_.pop_back();
        return command("edition removed", day, until, {});
    }
  }

  void change_holidays(int day) {
    const bool is_everywhere = random.percent(50);
    const bool is_added = !papers_.back().holidays.contains(day);
    for (Paper& paper : std::span(papers_).last(is_everywhere ? papers_.size() : 1)) {
      if (is_added) paper.holidays.insert(day);
      if (!is_added) paper.holidays.erase(day);
    }
    const int other = random.between(first_day, last_day);
    command("holiday", other, other, {});
  }

  void edit() {
    const int what = random.below(4);
    if (what == 0 && std::exchange(is_known_by_its_name_, false)) rename_spec();
    if (what == 1) title_ += "x";
    if (what == 2) series_ += "x";
    if (what == 3) formats_ = random.pick(std::array{"pdf", "eps", "[pdf, eps]"});
    note("edit");
  }

  void redraw(int day) {
    if (!counted.contains(date(day)) || !is_due(day) || unsettled_.contains(day) || day <= today_)
      return;
    const Words before = ids_of(counted.at(date(day)).puzzles);
    redraws_.push_back(random.percent(50) ? before[0]
                                          : "{date: " + date(day) + ", section: small}");
    unsettled_.insert(day);
    command("redraw", day, day, is_locked(day) ? Words{"--publish", "--replace"} : Words(), false);
    const Words after = ids_of(counted.at(date(day)).puzzles);
    EXPECT_NE(after.front(), before.front());
    EXPECT_TRUE(after.size() == 1 || after.back() == before.back());
  }

  std::set<int> days_to_write(int day, int until) const {
    int last_run = 0;
    for (int each = day; each <= until; ++each)
      last_run = counted.contains(date(each)) && has_run(each) ? each : last_run;
    std::set<int> days;
    for (int each = day; each <= until; ++each) {
      if (day < until && withdrawn.contains(date(each))) continue;
      if (is_due(each) && (is_locked(each) || each >= last_run)) days.insert(each);
    }
    return days;
  }

  void command(const std::string& what, int day, int until, Words options,
               bool may_be_killed = true) {
    const bool is_trial = what == "trial";
    const bool replaces = has(options, "--replace") && !is_trial;
    std::set<int> asked = has(options, "--withdraw") ? std::set<int>() : days_to_write(day, until);
    const std::map<std::string, Counted> before = counted;
    std::set<int> locked;
    for (int each = first_day; each <= last_day; ++each) {
      if (is_locked(each)) locked.insert(each);
    }
    options.insert(options.end(), {"--date", date(day) + ".." + date(until)});
    const bool is_killed = may_be_killed && random.percent(20);
    Outcome outcome = run(options, is_killed);
    if (is_killed && outcome.status != 0) {
      note("kill");
      expect_nothing_replaced_to_show(is_trial);
      if (is_trial) return;
      // As the error says: again, and without --replace.
      std::erase(options, "--replace");
      if (has(options, "--withdraw") && !counted.contains(date(day))) {
        options = {"--date", date(first_day)};
        asked = {first_day};
      }
      outcome = run(options, false);
    }
    ASSERT_TRUE(succeeded(outcome));
    note(what);
    is_known_by_its_name_ = true;
    for (const auto& [key, was] : before) {
      const int each = std::stoi(key.substr(8));
      if (what == "withdraw" && each == day) continue;
      ASSERT_TRUE(counted.contains(key)) << key;
      const bool is_spared = has_run(each) && until > today_;
      const bool may_change = (replaces && asked.contains(each) && !is_spared) ||
                              (!is_trial && !locked.contains(each) && asked.contains(each) &&
                               unsettled_.contains(each));
      const bool is_same = ids_of(was.puzzles) == ids_of(counted[key].puzzles);
      EXPECT_TRUE(is_same || may_change) << key << " has changed";
      EXPECT_FALSE(is_same && may_change && replaces && locked.contains(each) && !is_killed &&
                   redraws_.empty())
          << key;
      EXPECT_TRUE(was.state != "published" || counted[key].state == "published") << key;
    }
    EXPECT_EQ(withdrawn.contains(date(day)) && what == "withdraw", what == "withdraw");
    if (is_trial) return expect_nothing_replaced_to_show(true);
    for (const int each : asked) {
      written_.try_emplace(each, today_);
      if (!locked.contains(each)) unsettled_.erase(each);
      EXPECT_TRUE(!has(options, "--publish") || counted.at(date(each)).state == "published");
    }
    for (Paper& paper : papers_) work_out_turns(paper);
    expect_every_file_right();
    for (const int each : asked) {
      const Paper& paper = papers_.back();
      EXPECT_EQ(outputs.contains(name + paper.suffix + "-" + date(each) + ".puzzles.jsonl"),
                runs_in(paper, each))
          << each;
    }
  }

  bool runs_in(const Paper& paper, int day) const {
    const bool was_left_out =
        has_run(day) && paper.turns.contains(day) && paper.turns.at(day).empty();
    return counted.contains(date(day)) && !paper.holidays.contains(day) && !was_left_out &&
           (written_.contains(day) || day > today_);
  }

  // What has run keeps its numbers, and from the next day its solutions too.
  void work_out_turns(Paper& paper) const {
    std::array<Turn, 2> next{Turn{paper.first_number, 0}, {paper.first_number, 0}};
    for (int day = first_day; day <= last_day; ++day) {
      if (!counted.contains(date(day)) && !withdrawn.contains(date(day))) continue;
      const bool runs = runs_in(paper, day);
      std::vector<Turn>& turns = paper.turns[day];
      const bool is_printed = has_run(day) && !turns.empty();
      if (!is_printed) turns.assign(next.begin(), next.begin() + (runs ? series_on(day) : 0));
      for (std::size_t series = 0; runs && series < turns.size(); ++series) {
        if (day >= today_) turns[series].second = next[series].second;
        next[series] = {turns[series].first + 1, day};
      }
    }
  }

  const nlohmann::json& puzzle_of(int day, std::size_t series) const {
    return (counted.contains(date(day)) ? counted.at(date(day)).puzzles : withdrawn.at(date(day)))
        .at(series);
  }

  void expect_right(const std::string& file, const Paper& paper, int day) {
    SCOPED_TRACE(file);
    ASSERT_TRUE(runs_in(paper, day));
    for (std::size_t series = 0; series < series_on(day); ++series) {
      const auto [number, previous] = paper.turns.at(day).at(series);
      if (file.ends_with(".jsonl")) {
        const nlohmann::json line = json_lines(outputs.at(file)).at(series);
        EXPECT_EQ(line.at("id"), puzzle_of(day, series).at("id"));
        EXPECT_EQ(line.at("running_number"), number);
        EXPECT_EQ(line.value("/previous/id"_json_pointer, ""),
                  previous > 0 ? puzzle_of(previous, series).value("id", "") : "");
        continue;
      }
      // Each caption is painted just before its grid.
      EXPECT_THAT(figures_in(file), testing::HasSubstr(std::to_string(number) +
                                                       figures_of_clues(puzzle_of(day, series))));
      if (previous > 0) {
        EXPECT_THAT(figures_in(file),
                    testing::HasSubstr(figures_of_solution(puzzle_of(previous, series))));
      }
    }
  }

  void expect_right_manifest(const std::string& file) {
    SCOPED_TRACE(file);
    for (const std::string& row : lines_of(outputs.at(file).substr(outputs.at(file).find('\n')))) {
      const std::vector<std::string_view> cells = split(row, ',');
      const int day = std::stoi(std::string(cells[0].substr(8)));
      const Paper& paper = papers_.at(cells[10].empty() ? 0 : 1);
      const std::size_t series = cells[4] == "5x5" ? 0 : 1;
      ASSERT_TRUE(runs_in(paper, day)) << row;
      const auto [number, previous] = paper.turns.at(day).at(series);
      EXPECT_EQ(cells[7], puzzle_of(day, series).value("id", ""));
      EXPECT_EQ(cells[9], previous > 0 ? puzzle_of(previous, series).value("id", "") : "");
      EXPECT_EQ(cells[11], std::to_string(number));
    }
  }

  void expect_every_file_right() {
    for (const auto& [file, bytes] : outputs) {
      const bool is_of_b = occurrences(file, "-b") > 0;
      ASSERT_TRUE(!is_of_b || papers_.size() > 1) << file;
      if (const std::size_t at = file.find("-2027-01-"); at != std::string::npos)
        expect_right(file, papers_[is_of_b ? 1 : 0], std::stoi(file.substr(at + 9)));
      if (file.ends_with(".csv")) expect_right_manifest(file);
    }
    trial_files_.clear();
    expect_nothing_replaced_to_show(false);
  }

  // Even after a kill, no file has a puzzle or a solution that has been replaced. Only the files
  // that a trial has just written may.
  void expect_nothing_replaced_to_show(bool is_trial) {
    std::set<std::string> right;
    for (int day = first_day; day <= last_day; ++day) {
      for (std::size_t series = 0; series < series_on(day); ++series) {
        if (counted.contains(date(day))) right.insert(figures_of_clues(puzzle_of(day, series)));
        if (counted.contains(date(day)) || withdrawn.contains(date(day)))
          right.insert(figures_of_solution(puzzle_of(day, series)));
      }
    }
    for (const auto& [file, bytes] : outputs) {
      if (is_trial && !is_untouched(file)) trial_files_.insert(bytes);
      if (trial_files_.contains(bytes) || !(file.ends_with(".pdf") || file.ends_with(".eps")))
        continue;
      for (const auto& [id, puzzle] : ever_built) {
        for (const std::string& figures : {figures_of_clues(puzzle), figures_of_solution(puzzle)})
          EXPECT_TRUE(right.contains(figures) || occurrences(figures_in(file), figures) == 0)
              << file << " shows " << id;
      }
    }
  }

  int today_ = random.between(8, 11);
  std::vector<Paper> papers_ = random.percent(40) ? std::vector<Paper>{{"", 4812}, {"-b", 998}}
                                                  : std::vector<Paper>{{"", 4812}};
  std::string archive_ = random.percent(25) ? "archive: arc\n" : "";
  std::string title_ = "Post";
  std::string series_ = "Small";
  std::string formats_ = "pdf";
  int max_cage_ = 3;
  Words redraws_;
  bool is_known_by_its_name_ = false;
  // The day on which each was first written.
  std::map<int, int> written_;
  // The spec has asked for other puzzles since these were built.
  std::set<int> unsettled_;
  std::set<std::string> trial_files_;
};

using RandomDailies = testing::TestWithParam<int>;

TEST_P(RandomDailies, KeepTheThreeRules) {
  play_histories<DailyHistory>(seeds_for(GetParam(), 2, 24),
                               {"build", "publish", "replace", "trial", "withdraw", "holiday",
                                "days pass", "rename", "redraw", "other settings", "kill"});
}

INSTANTIATE_TEST_SUITE_P(Shares, RandomDailies, testing::Range(0, 2));

}  // namespace
}  // namespace bookgen
