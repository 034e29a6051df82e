#pragma once

#include <chrono>
#include <iosfwd>
#include <mutex>
#include <string>

namespace bookgen {

// A bar that rubs itself out when done. Each advance is also a chance to be interrupted.
class Progress {
 public:
  // Without a terminal it shows nothing.
  Progress(std::ostream* terminal, std::string label, std::size_t total)
      : terminal_(terminal), label_(std::move(label)), total_(total) {}
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void advance();

 private:
  std::ostream* terminal_;
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point next_look_;
  std::mutex mutex_;
};

}  // namespace bookgen
