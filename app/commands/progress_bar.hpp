#pragma once

#include <chrono>
#include <iosfwd>

#include "app/report/progress.hpp"

namespace bookgen {

// A bar that rubs itself out when done. Without a terminal it shows nothing.
class ProgressBar final : public Meter {
 public:
  explicit ProgressBar(std::ostream* terminal) : terminal_(terminal) {}

  void show(std::string_view label, std::size_t done, std::size_t total) override;
  void clear() override;

 private:
  std::ostream* terminal_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace bookgen
