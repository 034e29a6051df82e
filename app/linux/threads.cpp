#include <atomic>
#include <exception>
#include <mutex>

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "engine/farm/parallel.hpp"

#ifdef BOOKGEN_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace bookgen {
namespace {

// ThreadSanitizer cannot see inside the system's TBB, so it is told of the orderings that TBB
// promises, and of no others. This file is compiled without it.
class Handover {
 public:
#ifdef BOOKGEN_THREAD_SANITIZER
  void give() {
    __tsan_release(this);
  }
  void take() {
    __tsan_acquire(this);
  }
#else
  void give() {}
  void take() {}
#endif
};

template <class Work>
std::exception_ptr failure_of(const Work& work) noexcept {
  try {
    work();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

}  // namespace

void with_threads(int jobs, const std::function<void()>& work) {
  if (jobs == 0) {
    work();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, jobs);
  tbb::task_arena(jobs).execute(work);
}

std::size_t thread_count() {
  return tbb::this_task_arena::max_concurrency();
}

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  if (count == 1) return work(0);
  std::atomic<std::size_t> first_failed = count;
  std::exception_ptr first_failure;
  std::mutex mutex;
  Handover start;
  Handover end;
  const auto one = [&](std::size_t index) {
    if (index > first_failed) return;
    start.take();
    if (const std::exception_ptr failure = failure_of([&] { work(index); })) {
      const std::scoped_lock lock(mutex);
      if (index < first_failed) {
        first_failed = index;
        first_failure = failure;
      }
    }
    end.give();
  };
  start.give();
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, one); });
  end.take();
  if (first_failure) std::rethrow_exception(first_failure);
}

void run_pipeline(std::size_t trays, const PipelineStages& stages) {
  struct Tray {
    std::exception_ptr failure;
    Handover handover;
  };
  std::vector<Tray> all(trays);
  std::size_t filled = 0;
  bool filling_failed = false;
  std::exception_ptr first_failure;
  std::atomic<bool> failed = false;
  Handover filling;
  Handover emptying;

  // Trays are emptied in order and no more are under way than there are, so the next one is free.
  const auto fill = [&](tbb::flow_control& flow) {
    const std::size_t tray = filled++ % trays;
    filling.take();
    all[tray].handover.take();
    bool more = !failed && !filling_failed;
    if (more) all[tray].failure = failure_of([&] { more = stages.fill(tray); });
    if (more) filling_failed = all[tray].failure != nullptr;
    all[tray].handover.give();
    filling.give();
    if (!more) flow.stop();
    return tray;
  };
  const auto work = [&](std::size_t tray) {
    all[tray].handover.take();
    if (!failed && !all[tray].failure) all[tray].failure = failure_of([&] { stages.work(tray); });
    all[tray].handover.give();
    return tray;
  };
  const auto empty = [&](std::size_t tray) {
    all[tray].handover.take();
    emptying.take();
    if (!failed) {
      first_failure =
          all[tray].failure ? all[tray].failure : failure_of([&] { stages.empty(tray); });
      failed = first_failure != nullptr;
    }
    emptying.give();
    all[tray].handover.give();
  };
  filling.give();
  tbb::this_task_arena::isolate([&] {
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(trays, tbb::make_filter<void, std::size_t>(serial_in_order, fill) &
                                      tbb::make_filter<std::size_t, std::size_t>(parallel, work) &
                                      tbb::make_filter<std::size_t, void>(serial_in_order, empty));
  });
  filling.take();
  emptying.take();
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace bookgen
