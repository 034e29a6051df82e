// The keys `issues` and `editions`.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/interrupt.hpp"
#include "app/spec/dated_looks.hpp"
#include "app/spec/spec_reader.hpp"
#include "app/spec/variants.hpp"
#include "engine/text/words.hpp"
#include "layout/cover/barcode.hpp"

namespace bookgen {
namespace {

constexpr int most_issues = 200;
constexpr std::size_t most_editions = 24;
constexpr std::int64_t most_puzzles_in_a_series = 250'000;

// For --edition.
constexpr const char* spec_itself = "main";

using Labels = std::vector<std::string>;

bool is_number(const std::string& text) {
  return !text.empty() && text.size() < 9 &&
         text.find_first_not_of("0123456789") == std::string::npos;
}

void require_fit_for_a_file_name(const std::string& name) {
  if (name.empty() || name.size() > 60 || std::ranges::any_of(name, [](char c) {
        return std::string_view("/\\\n\t").find(c) != std::string_view::npos;
      }))
    throw Refusal(worded("\"{}\" cannot be part of a file's name", name),
                  "use a number or a short word");
}

Labels parse_issues(const std::string& text) {
  const auto [first, last] = split_range(text);
  if (first == last) {
    require_fit_for_a_file_name(first);
    return {first};
  }
  if (!is_number(first) || !is_number(last) || std::stoi(last) < std::stoi(first) ||
      std::stoi(last) - std::stoi(first) >= most_issues)
    throw Refusal(worded("\"{}\" is not a range of up to {} issues", text, most_issues),
                  "write 1..10");
  Labels labels;
  // 01..10 keeps its zeros.
  for (int number = std::stoi(first); number <= std::stoi(last); ++number)
    labels.push_back(fmt::format("{:0{}}", number, first.size()));
  return labels;
}

Labels read_labels(const Value& value) {
  Labels labels;
  for (const Value& item : value.words())
    std::ranges::copy(item.parsed(parse_issues).value_or(Labels()), std::back_inserter(labels));
  return labels;
}

bool is_of_issue(const Value& edition, const std::string& issue) {
  const Labels only = read_labels(Fields(edition)["issues"]);
  return only.empty() ||
         std::ranges::count(only, without_leading_zeros(issue), without_leading_zeros) > 0;
}

struct ListedIssue {
  std::string label;
  // Laid over the spec in order.
  std::vector<NodePtr> changes = {};
  bool is_wanted = true;
};
using Issues = std::vector<ListedIssue>;

ListedIssue& entry_for(Issues& issues, const std::string& label) {
  const auto known =
      std::ranges::find(issues, without_leading_zeros(label),
                        [](const ListedIssue& each) { return without_leading_zeros(each.label); });
  return known != issues.end() ? *known : issues.emplace_back(ListedIssue{label});
}

Issues read_issues(const Value& value) {
  Issues issues;
  for (const Value& item : value.items()) {
    const Value named = item.is_map() ? Fields(item)["issue"] : item;
    if (!named) item.error("this entry names no issue", "write {issue: 5..8, ...}");
    for (const std::string_view key : {"archive", "template", "issues"}) {
      if (item.is_map()) Fields(item).misplaced(key, "it holds for the whole series");
    }
    for (const std::string& label : read_labels(named)) {
      ListedIssue& issue = entry_for(issues, label);
      if (item.is_map()) issue.changes.push_back(without_key(item.node(), "issue"));
    }
    if (std::ssize(issues) <= most_issues) continue;
    value.error(worded("a series has at most {} issues in one spec", most_issues),
                "keep the earlier ones in an archive");
    throw Reported();
  }
  if (value && issues.empty() && value.items().empty())
    value.error("issues is empty", "write issues: 1..10");
  return issues;
}

// The others stay in the list, since each issue avoids the puzzles of those before it. Where the
// spec lists none, those are the numbers from 1.
void want_only(Issues& issues, const Labels& asked) {
  if (issues.empty()) {
    int last = 0;
    for (const std::string& label : asked)
      last = std::max(last,
                      is_number(label) && std::stoi(label) <= most_issues ? std::stoi(label) : 0);
    for (int number = 1; number <= last; ++number) issues.push_back({std::to_string(number)});
    for (const std::string& label : asked) entry_for(issues, label).label = label;
  }
  for (ListedIssue& issue : issues) issue.is_wanted = false;
  for (const std::string& label : asked) entry_for(issues, label).is_wanted = true;
}

// Without the keys that say what it is an edition of.
NodePtr changes_of(const Value& edition) {
  return without_key(without_key(edition.node(), "issues"), "only");
}

std::vector<Value> read_editions(const NodePtr& spec, Diagnostics& diagnostics) {
  const Value value = Fields({spec, "a spec", {}, diagnostics})["editions"];
  std::vector<Value> editions = Fields(value).all();
  if (editions.size() > most_editions)
    value.error(worded("a spec has at most {} editions", most_editions));
  for (const Value& edition : editions) {
    diagnostics.attempt(edition.place(), [&] { require_fit_for_a_file_name(edition.name()); });
    if (edition.is_map()) require_only_looks(spec, edition.node(), diagnostics);
    if (!edition.is_map())
      edition.error("an edition takes keys with values", "write letter: {page: {size: letter}}");
  }
  return editions;
}

// Issues and editions inherit it unasked, and a shop would sell the wrong book by it.
void refuse_shared_isbn(const Series& series, Diagnostics& diagnostics) {
  std::map<std::string, std::vector<const Spec*>> by_isbn;
  for (const Spec& issue : series) {
    for (const Spec* spec : issue.all_editions()) {
      const auto* book = std::get_if<BookSpec>(&spec->publication);
      if (book != nullptr && !book->design.imprint.isbn.empty())
        by_isbn[ean_of(book->design.imprint.isbn)].push_back(spec);
    }
  }
  for (const auto& [isbn, books] : by_isbn) {
    if (books.size() == 1 || std::ranges::none_of(books, &Spec::is_wanted)) continue;
    Labels names(books.size());
    std::ranges::transform(books, names.begin(), &Spec::name);
    diagnostics.error(books[0]->place_of("isbn", books[0]->place),
                      worded("{} have the same ISBN", fmt::join(names, ", ")),
                      "each volume and edition needs its own, or none: imprint: {isbn: \"\"}");
  }
}

// An issue can change the spec's editions, but not add to them, so that a slip makes no new book.
void require_known_editions(const ListedIssue& issue, const std::vector<Value>& known,
                            Diagnostics& diagnostics) {
  std::vector<std::string_view> names(known.size());
  std::ranges::transform(known, names.begin(), &Value::name);
  for (const NodePtr& change : issue.changes) {
    for (const Value& named :
         Fields(Fields({change, "an issue", {}, diagnostics})["editions"]).all()) {
      const auto edition = std::ranges::find(known, named.name(), &Value::name);
      if (edition == known.end()) {
        named.error(worded("the spec has no edition {}", named.name()),
                    names.empty() ? "list it under the spec's own editions:"
                                  : suggestion(named.name(), names));
      } else if (!is_of_issue(*edition, issue.label)) {
        named.error(worded("edition {} is not of issue {}", named.name(), issue.label),
                    "add the issue to that edition's issues");
      }
    }
  }
}

bool title_has_issue(const NodePtr& tree) {
  return std::ranges::any_of(std::array{"title", "subtitle"}, [&](std::string_view key) {
    const Node::Entry* entry = tree->find(key);
    return entry != nullptr && entry->value->text.find("{issue}") != std::string::npos;
  });
}

class SeriesReader {
 public:
  SeriesReader(NodePtr root, const Overrides& overrides, Diagnostics& diagnostics)
      : root_(std::move(root)),
        overrides_(overrides),
        diagnostics_(diagnostics),
        fields_({root_, "a spec", {}, diagnostics}) {}

  Series read() {
    if (!fields_.value().is_map()) throw Reported();
    const auto paths_before = std::ssize(diagnostics_.paths());
    Issues issues = read_issues(fields_["issues"]);
    editions_ = read_editions(root_, diagnostics_);
    for (const Value& edition : editions_)
      warn_of_unreached_series(root_, edition.node(), diagnostics_);
    for (const ListedIssue& issue : issues) require_known_editions(issue, editions_, diagnostics_);
    const auto is_by_number = [](const Value& item) { return is_number(item.node()->text); };
    if (issues.size() > 1 && std::ranges::any_of(fields_["redraw"].items(), is_by_number))
      diagnostics_.warning(fields_["redraw"].place(), "this redraws those puzzles in every issue",
                           "for one, write issues: [1..10, {issue: 2, redraw: [17]}]");
    if (const auto asked = overrides_.issues ? overrides_.issues
                           : issues.empty()  ? std::nullopt
                                             : overrides_.issue)
      want_only(issues, read_labels({scalar_node(*asked), "--issues", {}, diagnostics_}));
    diagnostics_.stop_on_errors();
    is_series_ = !issues.empty();
    Series series;
    if (issues.empty()) series.push_back(read_issue({overrides_.issue.value_or(own_issue())}, {}));
    std::int64_t puzzles = 0;
    for (const ListedIssue& issue : issues) {
      diagnostics_.stop_on_errors();
      stop_if_interrupted();
      series.push_back(read_issue(issue, {"-" + issue.label, series.size()}));
      puzzles += issue.is_wanted && diagnostics_.errors() == 0 ? series.back().puzzle_count() : 0;
      if (puzzles > most_puzzles_in_a_series)
        fields_["issues"].error(
            worded("the issues come to over {} puzzles", most_puzzles_in_a_series),
            "build fewer at a time, with --issues");
    }
    if (!issues.empty() && series[0].flow() == Flow::daily)
      fields_["issues"].error("a daily has dates, and no issues",
                              "write dates: 2027-01-04..2027-01-31");
    if (overrides_.edition) require_edition(series, *overrides_.edition);
    refuse_shared_isbn(series, diagnostics_);
    // No output of one may replace what another reads.
    for (Spec& spec : series) {
      spec.inputs.assign(diagnostics_.paths().begin() + paths_before, diagnostics_.paths().end());
      spec.inputs.push_back({spec.file(), spec.place});
      for (Spec& edition : spec.editions) edition.inputs = spec.inputs;
    }
    return series;
  }

 private:
  std::string own_issue() {
    return fields_["issue"] ? std::string(trimmed(fields_["issue"].node()->text)) : "";
  }

  void require_edition(const Series& series, const std::string& name) {
    if (diagnostics_.errors() > 0 || std::ranges::any_of(series, [](const Spec& spec) {
          return !spec.wanted_editions().empty();
        }))
      return;
    std::vector<std::string_view> names{spec_itself};
    for (const Value& edition : editions_) names.emplace_back(edition.name());
    const auto edition = std::ranges::find(editions_, name, &Value::name);
    if (edition == editions_.end()) {
      fields_["editions"].error(worded("the spec has no edition {}", name),
                                suggestion(name, names));
    } else {
      edition->error("this edition is of none of the issues that are asked for",
                     "add one to its issues, or ask for another");
    }
    diagnostics_.stop_on_errors();
  }

  Spec read_dress(const NodePtr& tree, const ListedIssue& issue, Dress dress,
                  const Version& label) {
    dress.is_of_a_series = is_series_;
    const Diagnostics::Subject subject(
        diagnostics_, dress.place_in_series > 0 || !label.edition.empty() ? label : Version{});
    Overrides own = overrides_;
    if (is_series_) own.issue = issue.label;
    Spec spec = read_spec(issue.label.empty() ? tree : with_issue(tree, issue.label), own, dress,
                          diagnostics_);
    spec.label = label;
    spec.is_issue_asked = !is_series_ && overrides_.issue;
    if (auto* sheets = std::get_if<WorksheetSpec>(&spec.publication)) {
      if (is_series_)
        spec.term_name = spec.file_stem() + dress.suffix.substr(issue.label.size() + 1);
      spec.writes_term = is_series_ && !overrides_.issue;
      if (spec.has_issue && !title_has_issue(tree))
        sheets->design.week = is_number(spec.issue)
                                  ? spec.look->phrases("worksheet.week", {{"issue", spec.issue}})
                                  : spec.issue;
    }
    return spec;
  }

  Spec read_issue(const ListedIssue& issue, const Dress& dress) {
    NodePtr tree = root_;
    for (const NodePtr& change : issue.changes) tree = with_changes(tree, change, diagnostics_);
    const std::vector<Value> editions = read_editions(tree, diagnostics_);
    const auto read_version = [&](const NodePtr& changes, const Dress& own, const Version& label) {
      const auto read = [&](const NodePtr& keys) { return read_dress(keys, issue, own, label); };
      Spec version = read(changes ? with_changes(tree, changes, diagnostics_) : tree);
      read_looks_by_date(version, tree, changes, read, diagnostics_);
      return version;
    };
    Spec spec = read_version(nullptr, dress, {is_series_ ? issue.label : ""});
    spec.is_wanted = issue.is_wanted && overrides_.edition.value_or(spec_itself) == spec_itself;
    for (const Value& edition : editions) {
      if (diagnostics_.errors() > 0) break;

      if (!is_of_issue(edition, spec.issue)) continue;
      Spec& dressed = spec.editions.emplace_back(read_version(
          changes_of(edition),
          {dress.suffix + "-" + edition.name(), dress.place_in_series, spec.word_language},
          {spec.label.issue, edition.name()}));
      dressed.is_wanted =
          issue.is_wanted && overrides_.edition.value_or(edition.name()) == edition.name();
      match_to(spec, dressed, edition);
      take_only(Fields(edition)["only"], spec, dressed);
    }
    return spec;
  }

  // A template's defaults could still choose other puzzles.
  static void match_to(const Spec& spec, Spec& edition, const Value& value) {
    if (value.diagnostics().errors() > 0) throw Reported();
    const auto asks_for = [](const SectionSpec& section) {
      return std::tuple{section.count(), section.settings(), section.withholdings};
    };
    const auto* daily = std::get_if<DailySpec>(&spec.publication);
    auto* dressed = std::get_if<DailySpec>(&edition.publication);
    if (edition.flow() != spec.flow() || edition.seed != spec.seed ||
        !std::ranges::equal(spec.sections, edition.sections, {}, asks_for, asks_for)) {
      value.error("this edition's template or tiles would choose other puzzles",
                  "give it a spec of its own");
    } else if (dressed != nullptr) {
      if (dressed->file_names == daily->file_names &&
          daily->file_names.find("{name}") == std::string::npos)
        dressed->file_names += "-" + value.name();
      // A paper that joins later has nothing to do with the days before.
      if (dressed->names_first_date && dressed->first_date != daily->first_date)
        dressed->skipped.ranges.push_back(
            {Date::min(), *dressed->first_date - std::chrono::days(1)});
      if (daily->names_first_date && dressed->first_date < daily->first_date)
        value.error("an edition cannot start before its daily",
                    "give the spec the earliest first_date");
    }
    edition.edition_name = value.name();
    value.diagnostics().stop_on_errors();
  }

  NodePtr root_;
  const Overrides& overrides_;
  Diagnostics& diagnostics_;
  Fields fields_;
  std::vector<Value> editions_;
  bool is_series_ = false;
};

}  // namespace

NodePtr tree_of_version(const NodePtr& root, const Version& version, Diagnostics& diagnostics) {
  NodePtr tree = root;
  Issues issues = read_issues(Fields({root, "a spec", {}, diagnostics})["issues"]);
  for (const NodePtr& change : entry_for(issues, version.issue).changes)
    tree = with_changes(tree, change, diagnostics);
  for (const Value& edition : Fields(Fields({tree, "a spec", {}, diagnostics})["editions"]).all()) {
    if (edition.name() == version.edition && edition.is_map())
      tree = with_changes(tree, changes_of(edition), diagnostics);
  }
  return tree;
}

Series read_series(const NodePtr& root, const Overrides& overrides, Diagnostics& diagnostics) {
  return SeriesReader(root, overrides, diagnostics).read();
}

}  // namespace bookgen
