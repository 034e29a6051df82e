#include "app/studio/jobs.hpp"

#include "app/host/interrupt.hpp"

namespace bookgen::studio {

Jobs::Job::Job(Jobs& jobs, std::string name) : jobs_(jobs), name_(std::move(name)) {
  const std::scoped_lock lock(jobs_.mutex_);
  if (Job* other = std::exchange(jobs_.running_[name_], this)) other->is_cancelled_ = true;
}

Jobs::Job::~Job() {
  const std::scoped_lock lock(jobs_.mutex_);
  const auto found = jobs_.running_.find(name_);
  if (found != jobs_.running_.end() && found->second == this) jobs_.running_.erase(found);
}

void Jobs::Job::show(std::string_view label, std::size_t done, std::size_t total) {
  if (jobs_.watcher && !jobs_.watcher(label, done, total)) is_cancelled_ = true;
  if (is_cancelled_) throw Interrupted();
  const std::scoped_lock lock(jobs_.mutex_);
  label_ = label;
  done_ = done;
  total_ = total;
}

Json Jobs::progress_of(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (!running_.contains(name)) return nullptr;
  const Job& job = *running_[name];
  return {{"label", job.label_}, {"done", job.done_}, {"total", job.total_}};
}

void Jobs::cancel(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (running_.contains(name)) running_[name]->is_cancelled_ = true;
}

void Jobs::cancel_all() {
  const std::scoped_lock lock(mutex_);
  for (const auto& each : running_) each.second->is_cancelled_ = true;
}

}  // namespace bookgen::studio
