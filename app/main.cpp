#include <csignal>
#include <iostream>

#include <unistd.h>

#include "app/commands/commands.hpp"
#include "app/host/interrupt.hpp"
#include "app/host/machine.hpp"

int main(int argc, char** argv) {
  bookgen::prepare_process();
  bookgen::catch_interrupts();
  const int status = bookgen::run({argv + 1, argv + argc},
                                  {std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0});
  // A shell's loop stops only for a program that the signal itself ended.
  if (status != 0 && bookgen::caught_signal() != 0) std::raise(bookgen::caught_signal());
  return status;
}
