#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "app/report/progress.hpp"
#include "app/studio/json.hpp"

namespace bookgen::studio {

// Long work that the page can watch and cancel, under a name of the page's choosing.
class Jobs {
 public:
  // Takes the place of any other under its name, which is cancelled. Once it is cancelled itself,
  // its next step throws Interrupted.
  class Job final : public Meter {
   public:
    Job(Jobs& jobs, std::string name);
    ~Job() override;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    void show(std::string_view label, std::size_t done, std::size_t total) override;
    void clear() override {}
    bool is_cancelled() const { return is_cancelled_; }

   private:
    friend Jobs;
    Jobs& jobs_;
    std::string name_;
    std::atomic<bool> is_cancelled_ = false;
    std::string label_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
  };

  // Null where there is no such job.
  Json progress_of(const std::string& name);
  void cancel(const std::string& name);
  void cancel_all();

  // For a host with one thread, which cannot be asked while it works. It is told of each step, and
  // gives false to cancel.
  std::function<bool(std::string_view label, std::size_t done, std::size_t total)> watcher;

 private:
  std::mutex mutex_;
  std::map<std::string, Job*> running_;
};

}  // namespace bookgen::studio
