#pragma once

#include <exception>

namespace bookgen {

class Interrupted : public std::exception {};

// From here on Ctrl-C, a hang-up and a polite kill only raise a flag, so that a build can take its
// half-written files away. A second one ends the program at once. A closed pipe or an over-large
// file becomes a failed write.
void catch_interrupts();

void stop_if_interrupted();

// The signal that was caught, or 0.
int caught_signal();

}  // namespace bookgen
