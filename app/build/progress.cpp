#include "app/build/progress.hpp"

#include <ostream>

#include <fmt/core.h>

#include "app/build/interrupt.hpp"

namespace bookgen {

Progress::~Progress() {
  if (terminal_ != nullptr && done_ > 0) *terminal_ << "\r\x1b[K" << std::flush;
}

void Progress::advance() {
  stop_if_interrupted();
  if (terminal_ == nullptr) return;
  const std::scoped_lock lock(mutex_);
  ++done_;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_look_ && done_ != total_) return;
  next_look_ = now + std::chrono::milliseconds(80);
  constexpr std::size_t width = 30;
  const std::size_t filled = std::min(width, done_ * width / total_);
  *terminal_ << fmt::format("\r{} [{}{}] {}/{}\x1b[K", label_, std::string(filled, '#'),
                            std::string(width - filled, '-'), done_, total_)
             << std::flush;
}

}  // namespace bookgen
