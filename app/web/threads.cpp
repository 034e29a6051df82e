// Threads in a browser need headers that a plain web host does not send, so there is one.
#include "engine/farm/parallel.hpp"

namespace bookgen {

void with_threads(int /*jobs*/, const std::function<void()>& work) {
  work();
}

std::size_t thread_count() {
  return 1;
}

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

void run_pipeline(std::size_t /*trays*/, const PipelineStages& stages) {
  while (stages.fill(0)) {
    stages.work(0);
    stages.empty(0);
  }
}

}  // namespace bookgen
