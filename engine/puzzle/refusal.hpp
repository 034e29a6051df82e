#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace bookgen {

// The input is wrong or the request cannot be met. Whoever knows the file and line adds them.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& what, std::string hint = {})
      : std::runtime_error(what), hint_(std::move(hint)) {}
  const std::string& hint() const { return hint_; }

 private:
  std::string hint_;
};

// About one line of a text, counted from 1.
class LineRefusal : public Refusal {
 public:
  LineRefusal(int line_number, const std::string& what, std::string hint)
      : Refusal(what, std::move(hint)), line(line_number) {}
  int line;
};

}  // namespace bookgen
