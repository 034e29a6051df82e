#pragma once

#include <mutex>
#include <string>
#include <string_view>

namespace bookgen {

// Whatever shows how far a build has come. It is called from one thread at a time.
class Meter {
 public:
  virtual ~Meter() = default;
  virtual void show(std::string_view label, std::size_t done, std::size_t total) = 0;
  virtual void clear() = 0;
};

// Counts one stage for a meter, if there is one. Each advance is also a chance to be interrupted.
class Progress {
 public:
  Progress(Meter* meter, std::string label, std::size_t total)
      : meter_(meter), label_(std::move(label)), total_(total) {}
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void advance();

 private:
  Meter* meter_;
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::mutex mutex_;
};

}  // namespace bookgen
