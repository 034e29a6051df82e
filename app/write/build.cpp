#include "app/write/build.hpp"

#include <atomic>
#include <cstdlib>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/archive/owner.hpp"
#include "app/plan/file_names.hpp"
#include "app/write/leftovers.hpp"
#include "app/write/render.hpp"
#include "app/write/term.hpp"
#include "engine/farm/parallel.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

using Lines = std::vector<std::string>;
using Press = std::function<std::vector<Mention>(const Spec&, const Documents&, Diagnostics&)>;

// What has come of one printing.
struct Printed {
  Diagnostics diagnostics;
  Lines names;
  std::vector<Mention> mentions;
  int pages = 0;
  // Kept only for the sake of a whole term.
  std::optional<Documents> documents;
};

// In parallel, with their problems told in order.
std::vector<Printed> print_each(const Printings& printings, const Press& press,
                                Diagnostics& diagnostics, Meter* meter) {
  std::vector<Printed> all(printings.size());
  std::atomic<std::size_t> first_fault = printings.size();
  in_parallel(printings.size(), [&](std::size_t i) {
    const Spec& spec = *printings[i].spec;
    try {
      if (i > first_fault) return;
      Documents documents = typeset(printings[i], all[i].diagnostics, meter);
      require_usable_names(spec, all[i].names = documents.file_names(), all[i].diagnostics);
      for (const Printout& printout : documents.printouts) {
        if (all[i].pages == 0 && printout.sort == Printout::Sort::pages)
          all[i].pages = printout.document.page_count;
      }
      all[i].mentions = press(spec, documents, all[i].diagnostics);
      if (spec.writes_term) all[i].documents = std::move(documents);
    } catch (const Reported&) {
      for (std::size_t known = first_fault;
           i < known && !first_fault.compare_exchange_weak(known, i);) {
      }
    }
  });
  for (std::size_t i = 0; i < printings.size(); ++i) {
    const Diagnostics::Subject subject(
        diagnostics, printings.size() == 1 ? Version{} : printings[i].spec->label);
    diagnostics.take_over(all[i].diagnostics);
    diagnostics.stop_on_errors();
  }
  return all;
}

// A width that was typed for one book goes to every volume and edition that has none of its own.
void require_spines_to_fit(const Printings& printings, const std::vector<Printed>& all,
                           Diagnostics& diagnostics) {
  constexpr double tolerance_in_inches = 1.0 / 64;
  std::map<std::pair<std::string, double>, int> pages_by_spine;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Spec& spec = *printings[i].spec;
    const auto* book = std::get_if<BookSpec>(&spec.publication);
    if (book == nullptr || !book->cover || !book->cover->spine || all[i].pages == 0) continue;
    const double spine = book->cover->spine->inches();
    // A case's spine goes in steps, so that one width does suit many books.
    if (!spec.printer.cover.spines.empty()) continue;
    const int pages =
        pages_by_spine.emplace(std::pair(book->design.paper, spine), all[i].pages).first->second;
    if (spine * std::abs(all[i].pages - pages) / pages <= tolerance_in_inches) continue;
    const Diagnostics::Subject subject(diagnostics, spec.label);
    diagnostics.error(spec.place_of("cover", spec.place),
                      worded("this book has {} pages, and the same spine width as one of {}",
                             all[i].pages, pages),
                      worded("give it its own {}", key_named("cover.spine")));
  }
  diagnostics.stop_on_errors();
}

// Sends each printing through the press, and then each whole term. Gives the summary's lines.
Lines print_all(const Job& job, const Press& press, Meter* meter) {
  const Printings& printings = job.upkeep.printings;
  const std::filesystem::path& out = job.run.request.out;
  Diagnostics& diagnostics = job.run.diagnostics;
  const std::vector<Printed> all = print_each(printings, press, diagnostics, meter);
  require_spines_to_fit(printings, all, diagnostics);
  Lines lines;
  const auto tell = [&](const std::vector<Mention>& mentions, bool in_full) {
    for (const auto& [files, words] : mentions)
      lines.push_back(fmt::format(
          "wrote {}: {}", (out / files).string(),
          in_full ? replace_all(words, "\n", "\n      ") : words.substr(0, words.find('\n'))));
  };
  std::map<std::string, std::vector<Week>> terms;
  Lines names;
  for (std::size_t i = 0; i < all.size(); ++i) {
    // Later issues are much like the first, and get a line a file.
    const bool is_first = printings[i].key == printings[0].key;
    if (is_first || !all[i].documents) tell(all[i].mentions, is_first);
    if (all[i].documents)
      terms[printings[i].spec->term_name].push_back({printings[i].spec, &*all[i].documents});
    names.insert(names.end(), all[i].names.begin(), all[i].names.end());
  }
  require_usable_names(job.run.series[0], names, diagnostics);
  for (const auto& [name, weeks] : terms) {
    const Spec& last = *weeks.back().spec;
    const Documents term = whole_term(weeks, diagnostics);
    std::ranges::copy(term.file_names(), std::back_inserter(names));
    require_usable_names(last, names, diagnostics);
    if (weeks.size() > 1)
      lines.push_back("wrote the same for each later week, up to " + (out / last.name).string());
    tell(press(last, term, diagnostics), true);
  }
  return lines;
}

// What is about to be wrong goes first, and the archive comes before the outputs, so that a kill at
// any moment leaves files missing at worst. Gives those that are gone for good.
Lines move_in(Job& job, const Stage& stage, const Guard& guard) {
  const std::filesystem::path& out = job.run.request.out;
  FolderLock lock(FolderLock::On::the_folder);
  bool has_turn = true;
  // Where locks do not work, builds go on without.
  Diagnostics().attempt({}, [&] { has_turn = lock.wait_for(out, stop_if_interrupted); });
  if (!has_turn)
    throw Refusal(worded("another bookgen is still writing in {}", out.string()),
                  "try again when it has finished");
  guard.require_free_places({stage.names().begin(), stage.names().end()}, job.run.diagnostics);
  const Leftovers leftovers = leftovers_of(job.run, job.upkeep, stage, guard);
  stop_if_interrupted();
  // Said before the archive changes, so that not even a kill keeps it from the desk.
  if (const std::set<std::string>& files = job.upkeep.to_send_again; job.upkeep.is_unexpected)
    job.run.diagnostics.warning({}, "these days have changed, so send them again:",
                                "they have other puzzles, solutions or numbers",
                                {files.begin(), files.end()});
  try {
    job.archive->commit([&] {
      for (const Lines* names : {&leftovers.unwanted, &leftovers.outdated}) {
        for (const std::string& name : *names) std::filesystem::remove(out / name);
      }
    });
    for (const bool is_record : {true, false})
      stage.move_in(
          [&](const std::string& name) { return name.ends_with(record_suffix) == is_record; });
    job.upkeep.note_as_written();
    job.archive->commit([] {});
  } catch (const std::filesystem::filesystem_error& error) {
    throw Refusal(worded("cannot put {} in place: {}",
                         (error.path2().empty() ? error.path1() : error.path2()).string(),
                         error.code().message()),
                  job.run.request.replace ? "some files are missing: build again, without --replace"
                                          : "some files are missing: build again");
  }
  for (const std::filesystem::path name : leftovers.unwanted) {
    std::error_code unless_empty;
    if (name.has_parent_path()) std::filesystem::remove(out / name.parent_path(), unless_empty);
  }
  return leftovers.unwanted;
}

// A locked day may have been sent, and so may any that the studio has made, so a new look is news
// too. Gives the day of each file.
std::map<std::string, Summary::Block> look_at_days(Job& job, const Stage& stage) {
  std::map<std::string, Summary::Block> days;
  for (const Printing& printing : job.upkeep.printings) {
    for (const Day& day : printing.days) {
      for (const std::string& name : block_files(*printing.spec, day.date)) {
        days.emplace(name, Summary::Block{day.date, printing.spec->edition_name});
        if ((job.run.request.is_from_studio || job.run.locked_days.contains(day.date)) &&
            !job.archive->is_trial() && stage.changes(name))
          job.upkeep.to_send_again.insert(name);
      }
    }
  }
  return days;
}

std::string note_of_archive(const Job& job) {
  const std::filesystem::path& folder = job.archive->folder();
  Lines keys;
  for (const Plan& plan : job.run.plans) {
    if (plan.use == Plan::Use::write) keys.push_back(plan.key);
  }
  if (folder.empty() || keys.empty()) return {};
  if (job.archive->is_trial())
    return fmt::format("a trial, which {} keeps; to make it count, add --publish to this command",
                       folder.string());
  if (!job.run.request.publish) return fmt::format("kept in {}", folder.string());
  return keys.size() == 1
             ? "published as " + (folder / (keys[0] + std::string(record_suffix))).string()
             : fmt::format("published {} {} in {}", keys.size(),
                           job.run.plans[0].date ? "days" : "issues", folder.string());
}

}  // namespace

Summary build(const Series& series, const Request& request, Diagnostics& diagnostics,
              Meter* meter) {
  Job job(series, request, true, diagnostics);
  const Guard guard(job.run);
  // First, so that a folder that cannot be written does not cost a whole run.
  Stage stage(request.out);
  job.make_puzzles(meter);
  if (job.upkeep.printings.size() > 1) meter = nullptr;
  const FileSink sink = [&, label = label_for(series[0], request.out)](const std::string& name,
                                                                       std::string_view bytes) {
    guard.require_nothing_lost(name, bytes);
    stage.write(name, bytes, label);
  };
  Summary summary{job.run.notes, job.run.fresh_seed, {}, {}};
  const Press press = [&](const Spec& spec, const Documents& documents, Diagnostics& own) {
    return render(spec, documents, sink, own, meter);
  };
  std::ranges::move(print_all(job, press, meter), std::back_inserter(summary.lines));
  summary.days = look_at_days(job, stage);
  const Lines removed = move_in(job, stage, guard);
  if (!removed.empty())
    summary.lines.push_back(fmt::format("removed {}, as out of date",
                                        fmt::join(for_a_list(request.out, removed), ", ")));
  if (!job.upkeep.to_send_again.empty() && !job.upkeep.is_unexpected)
    summary.lines.push_back(fmt::format("these have changed, so send again any that was sent: {}",
                                        fmt::join(job.upkeep.to_send_again, ", ")));
  if (std::string note = note_of_archive(job); !note.empty())
    summary.lines.push_back(std::move(note));
  summary.files.assign(stage.names().begin(), stage.names().end());
  for (const Printing& printing : job.upkeep.printings)
    summary.notices.insert(printing.spec->printer.notice);
  summary.notices.erase("");
  summary.remarks = job.run.remarks;
  if (series[0].flow() == Flow::daily)
    std::ranges::copy_if(removed, std::back_inserter(summary.to_call_back),
                         [](const std::string& name) { return !name.ends_with(record_suffix); });
  if (!job.upkeep.is_unexpected) summary.to_send_again = job.upkeep.to_send_again;
  return summary;
}

void check(const Series& series, const std::optional<std::filesystem::path>& out,
           Diagnostics& diagnostics) {
  Job job(series, {out.value_or(Request{}.out)}, false, diagnostics);
  const std::optional<Guard> guard = out ? std::optional(Guard(job.run)) : std::nullopt;
  // Only the real hints can tell whether such a book keeps within its pages.
  const auto is_close = [](const Spec* edition) {
    const auto* book = std::get_if<BookSpec>(&edition->publication);
    return book != nullptr && book->design.lessons.hints && book->design.max_pages;
  };
  if (std::ranges::any_of(series, [&](const Spec& issue) {
        return std::ranges::any_of(issue.wanted_editions(), is_close);
      })) {
    job.make_puzzles(nullptr);
  } else {
    job.use_stand_ins();
  }
  const Press press = [&](const Spec& spec, const Documents& documents, Diagnostics& own) {
    if (guard) guard->require_free_places(documents.file_names(), own);
    return documents.kit ? rehearse(spec, documents, own) : std::vector<Mention>();
  };
  print_all(job, press, nullptr);
}

}  // namespace bookgen
