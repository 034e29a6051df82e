#include "app/report/summary.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bookgen {
namespace {

using Items = std::vector<std::string>;

constexpr std::string_view puzzle_prefix = "puzzle ";

// "puzzles 3, 5 to 9", or "Ana, Ben"
std::string list_of(const Items& items) {
  const auto is_number = [](const std::string& item) {
    return item.starts_with(puzzle_prefix) && item.find(" of ") == std::string::npos;
  };
  if (!std::ranges::all_of(items, is_number)) return fmt::format("{}", fmt::join(items, ", "));
  const auto number = [&](std::size_t i) {
    return std::strtol(&items[i][puzzle_prefix.size()], nullptr, 10);
  };
  Items runs;
  for (std::size_t first = 0, last = 0; first < items.size(); first = ++last) {
    while (last + 1 < items.size() && number(last + 1) == number(last) + 1) ++last;
    if (last == first + 1) last = first;
    runs.push_back(first == last ? std::to_string(number(first))
                                 : fmt::format("{} to {}", number(first), number(last)));
  }
  return fmt::format("puzzle{} {}", items.size() == 1 ? "" : "s", fmt::join(runs, ", "));
}

std::string sheet_name(const Posting& posting) {
  if (posting.sheet == slides_code) return "the slides";
  return posting.pupil.empty() ? "sheet " + posting.sheet : posting.pupil;
}

// A sheet stands or falls as a whole, and its code stands for its puzzles.
std::vector<std::pair<std::string, std::string>> named_parts(Records records) {
  std::vector<std::pair<std::string, std::string>> parts;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Posting& posting = records[i].posting;
    if (posting.sheet.empty()) {
      parts.emplace_back(name_among(records, i), id_of(records[i]));
    } else if (i == 0 || posting.sheet != records[i - 1].posting.sheet) {
      parts.emplace_back(sheet_name(posting), posting.sheet + id_of(records[i]));
    }
  }
  return parts;
}

std::string state_of(const Entry& entry, const Build& build) {
  if (build.is_trial) return "trial";
  if (&build != entry.last_counted()) return "earlier";
  if (entry.standing.is_withdrawn) return "withdrawn";
  return entry.standing.is_published ? "published" : entry.has_run() ? "locked" : "current";
}

}  // namespace

void note_change(Changes& changes, Change::Kind kind, std::string item) {
  auto change = std::ranges::lower_bound(changes, kind, {}, &Change::kind);
  if (change == changes.end() || change->kind != kind) change = changes.insert(change, {kind});
  change->items.push_back(std::move(item));
}

std::string name_among(Records records, std::size_t index) {
  const Posting& posting = records[index].posting;
  if (!posting.date.empty()) return fmt::format("{} of {}", posting.section, posting.date);
  if (posting.sheet.empty()) return fmt::format("{}{}", puzzle_prefix, index + 1);
  std::size_t first = index;
  while (first > 0 && records[first - 1].posting.sheet == posting.sheet) --first;
  return fmt::format("{}{} of {}", puzzle_prefix, index - first + 1, sheet_name(posting));
}

Changes changes_between(Records before, Records after) {
  Changes changes;
  const auto old_parts = named_parts(before);
  std::multiset<std::string> left;
  for (const auto& part : old_parts) left.insert(part.second);
  std::set<std::string> names;
  for (const auto& [name, mark] : named_parts(after)) {
    names.insert(name);
    note_change(changes, left.extract(mark) ? Change::Kind::keep : Change::Kind::make, name);
  }
  for (const auto& [name, mark] : old_parts) {
    if (left.contains(mark) && !names.contains(name))
      note_change(changes, Change::Kind::retire, name);
  }
  return changes;
}

std::string words_for(const Changes& changes) {
  constexpr std::array<std::string_view, 4> leads{
      "the same as before", "new", "no longer there",
      "replaced, since a clue was too long for cells of this size"};
  Items parts;
  for (const auto& [kind, items] : changes) {
    const std::string_view lead = leads[static_cast<int>(kind)];
    if (kind > Change::Kind::make || (kind == Change::Kind::make && changes[0].kind != kind)) {
      parts.push_back(fmt::format("{}: {}", lead, list_of(items)));
    } else if (kind == Change::Kind::make) {
      parts.emplace_back("all puzzles are new");
    } else if (changes.size() == 1 || changes[1].kind != Change::Kind::make) {
      parts.emplace_back("the same puzzles as before");
    }
  }
  if (changes.size() > 1 && changes[0].kind == Change::Kind::keep &&
      changes[1].kind == Change::Kind::make)
    parts.emplace_back("the rest are the same as before");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string history_of(Archive& archive, bool is_shared) {
  std::map<int, std::string, std::greater<>> lines;
  for (const auto& row : archive.rows) {
    const Entry* entry = is_shared ? archive.find(row.first) : &archive.at(row.first);
    if (entry == nullptr) continue;
    for (const Build& build : entry->builds) {
      lines[build.number] = fmt::format(
          "{:10}  {:10}  {:9}  {}  {}\n", build.made_on.empty() ? "-" : build.made_on, entry->key,
          state_of(*entry, build), (archive.folder() / build.file).string(), build.summary);
    }
  }
  std::string text;
  for (const auto& line : lines) text += line.second;
  return text;
}

}  // namespace bookgen
