#pragma once

#include <exception>

namespace bookgen {

class Interrupted : public std::exception {};

// From here on a closed pipe or an over-large file is a failed write. Ctrl-C, a hang-up and a
// polite kill still end the program at once, unless they are held.
void catch_interrupts();

// While one lives, the first such signal only raises a flag, so that a build can take its
// half-written files away.
class InterruptHold {
 public:
  InterruptHold();
  ~InterruptHold();
  InterruptHold(const InterruptHold&) = delete;
  InterruptHold& operator=(const InterruptHold&) = delete;
};

void stop_if_interrupted();

// The signal that was caught, or 0.
int caught_signal();

}  // namespace bookgen
