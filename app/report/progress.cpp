#include "app/report/progress.hpp"

#include "app/host/interrupt.hpp"

namespace bookgen {

Progress::~Progress() {
  if (meter_ != nullptr && done_ > 0) meter_->clear();
}

void Progress::advance() {
  stop_if_interrupted();
  if (meter_ == nullptr) return;
  const std::scoped_lock lock(mutex_);
  meter_->show(label_, ++done_, total_);
}

}  // namespace bookgen
