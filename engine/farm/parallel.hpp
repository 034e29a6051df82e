#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

// The only way to threads, which the host supplies: TBB on Linux, and one thread on the web. An
// exception that reaches TBB cancels the algorithms nested in the one that threw, and those then
// return as if their work were done. So none does: these finish what is under way, and then throw
// the failure that one thread alone would have met first.
//
// A thread that waits in one of these takes no other work, so its thread-local tools stay its own.
namespace bookgen {

// Runs the work with so many threads for every parallel part of it; 0 takes one for each core.
void with_threads(int jobs, const std::function<void()>& work);
std::size_t thread_count();

void in_parallel(std::size_t count, const std::function<void(std::size_t index)>& work);

// Each stage is given a tray, by its number. No tray is in two stages at once.
struct PipelineStages {
  std::function<bool(std::size_t tray)> fill;  // false where there is no more
  std::function<void(std::size_t tray)> work;
  std::function<void(std::size_t tray)> empty;
};
void run_pipeline(std::size_t trays, const PipelineStages& stages);

// Items come from `next` one at a time until it gives nothing, are worked on in parallel, and go to
// `take` one at a time in their first order. So many for each thread are under way at most.
template <class Item, class Next, class Work, class Take>
void pipeline(std::size_t items_a_thread, Next next, Work work, Take take) {
  std::vector<std::optional<Item>> trays(items_a_thread * thread_count());
  run_pipeline(trays.size(),
               {.fill = [&](std::size_t tray) { return (trays[tray] = next()).has_value(); },
                .work = [&](std::size_t tray) { work(*trays[tray]); },
                .empty =
                    [&](std::size_t tray) {
                      take(*trays[tray]);
                      trays[tray].reset();
                    }});
}

}  // namespace bookgen
