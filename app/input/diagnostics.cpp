#include "app/input/diagnostics.hpp"

#include <algorithm>
#include <numeric>
#include <ostream>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/interrupt.hpp"

namespace bookgen {
namespace {

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
}

std::size_t character_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && !starts_character(text[at])) --at;
  return at;
}

std::string abridged(const std::string& text) {
  constexpr std::size_t longest = 700;
  return text.size() <= longest ? text : text.substr(0, character_start(text, longest)) + "…";
}

// Indented, with as many on a line as fit.
std::string listed(const std::vector<std::string>& items) {
  constexpr std::size_t line_length = 100;
  std::string lines;
  std::string line;
  for (const std::string& item : items) {
    if (!line.empty() && line.size() + item.size() > line_length)
      lines += std::exchange(line, {}) + ",\n";
    line += (line.empty() ? "        " : ", ") + item;
  }
  return line.empty() ? lines : lines + line + "\n";
}

}  // namespace

std::string Version::as_prefix() const {
  const std::string both = fmt::format("{}{}{}", issue.empty() ? "" : "issue " + issue,
                                       issue.empty() || edition.empty() ? "" : ", ",
                                       edition.empty() ? "" : "edition " + edition);
  return both.empty() ? both : both + ": ";
}

std::string text_of(const Problem& problem) {
  const auto& [level, place, words, hint, items, version] = problem;
  const std::string prefix = version.as_prefix();
  const bool names_itself = words.text.starts_with(prefix.substr(0, prefix.rfind(':')));
  const std::string what = names_itself ? words.text : prefix + words.text;
  const char* severity = level == Problem::Severity::error ? "error" : "warning";
  std::string message = level == Problem::Severity::note
                            ? fmt::format("bookgen: {}\n", what)
                            : fmt::format("bookgen: {}: {}\n", severity, abridged(what));
  if (place.source) {
    const std::string_view text = place.source->text;
    const std::size_t at = std::min(place.offset, text.size());
    const std::size_t start = text.substr(0, at).rfind('\n') + 1;
    const std::size_t end = std::min(text.find('\n', at), text.size());
    // A window on the line, since a puzzle's can be thousands of characters long.
    const std::size_t from = at - start > 70 ? character_start(text, at - 40) : start;
    const std::size_t to = character_start(text, std::min(end, from + 100));
    std::string shown(text.substr(from, to - from));
    std::ranges::replace(shown, '\t', ' ');
    message = fmt::format(
        "{0}:{1}:{2}: {3}: {4}\n{1:>5} | {5}{6}\n      | {7}^\n", place.source->path.string(),
        place.line(), characters_in(text.substr(start, at - start)) + 1, severity, abridged(what),
        shown, to < end ? "…" : "", std::string(characters_in(text.substr(from, at - from)), ' '));
  }
  // The items follow the words that lead up to them.
  message.insert(place.source ? message.find('\n') + 1 : message.size(), listed(items));
  if (!hint.empty()) message += "hint: " + abridged(hint.text) + "\n";
  return message;
}

bool Diagnostics::add(Problem problem) {
  // An anchor's fault would otherwise be told once for each use, and a series' for each issue.
  if (!known_.insert(text_of(problem)).second) return false;
  problem.version = subject_;
  if (stream_ != nullptr) *stream_ << text_of(problem) << std::flush;
  problems_.push_back(std::move(problem));
  return true;
}

void Diagnostics::take_over(const Diagnostics& other) {
  for (const Problem& problem : other.problems_) {
    if (problem.severity == Problem::Severity::error)
      error(problem.place, problem.what, problem.hint);
    if (problem.severity == Problem::Severity::warning) add(problem);
  }
}

void Diagnostics::error(const Place& place, const Message& what, const Message& hint) {
  if (flooded() || add({Problem::Severity::error, place, what, hint})) ++errors_;
  if (errors_ == most_shown + 1)
    add({Problem::Severity::note, {}, "there are more errors than these"});
}

void Diagnostics::warning(const Place& place, const Message& what, const Message& hint,
                          const std::vector<std::string>& items) {
  add({Problem::Severity::warning, place, what, hint, items});
}

void Diagnostics::report_failure() {
  try {
    throw;
  } catch (const Reported&) {
    return;
  } catch (const Refusal& why) {
    error({}, why);
  } catch (const Interrupted&) {
    error({}, "interrupted", "earlier files are as they were");
  } catch (const std::filesystem::filesystem_error& why) {
    error({}, worded("{}: {}", (why.path2().empty() ? why.path1() : why.path2()).string(),
                     why.code().message()));
  } catch (const std::bad_alloc&) {
    error({}, "out of memory", "ask for fewer puzzles, a lower dpi or fewer --jobs");
  } catch (const std::exception& why) {
    error({}, worded("{}", std::string(why.what())),
          "this is a fault in bookgen; please report it with the spec and the seed");
  }
}

bool Diagnostics::admit(NamedPath named) {
  // The only files that are read from outside the fence are bookgen's own.
  const bool is_fenced =
      fence_ != nullptr && named.place.source && fence_->holds(named.place.source->path);
  if (is_fenced && !attempt(named.place, [&] { fence_->require_inside(named.path); })) return false;
  paths_.push_back(std::move(named));
  return true;
}

void Diagnostics::stop_on_errors() const {
  if (errors_ > 0) throw Reported();
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

Message suggestion(std::string_view given, std::span<const std::string_view> choices) {
  constexpr std::size_t longest_word = 60;
  given = given.substr(0, longest_word);
  const auto distance = [&](std::string_view choice) {
    const bool same_start = std::min(given.size(), choice.size()) >= 4 &&
                            (choice.starts_with(given) || given.starts_with(choice));
    return std::min(edit_distance(given, choice), same_start ? 2 : longest_word);
  };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest != choices.end() &&
      distance(*nearest) <= std::clamp<std::size_t>(given.size() / 2, 1, 2 + given.size() / 10)) {
    return worded("did you mean {}?", *nearest);
  }
  return worded("choose from {}", fmt::join(choices, ", "));
}

}  // namespace bookgen
