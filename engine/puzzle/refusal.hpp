#pragma once

#include <stdexcept>
#include <utility>

#include "engine/puzzle/message.hpp"

namespace bookgen {

// The input is wrong or the request cannot be met. Whoever knows the file and line adds them.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(Message what, Message hint = {})
      : std::runtime_error(what.text), message_(std::move(what)), hint_(std::move(hint)) {}
  const Message& message() const { return message_; }
  const Message& hint() const { return hint_; }

 private:
  Message message_;
  Message hint_;
};

// About one line of a text, counted from 1.
class LineRefusal : public Refusal {
 public:
  LineRefusal(int line_number, Message what, Message hint)
      : Refusal(std::move(what), std::move(hint)), line(line_number) {}
  int line;
};

}  // namespace bookgen
