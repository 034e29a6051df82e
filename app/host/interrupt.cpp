#include "app/host/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace bookgen {
namespace {

std::atomic<int> caught{0};
std::atomic<int> holds{0};

void note_signal(int number) {
  caught = number;
  if (holds == 0) std::raise(number);  // the handler is already reset
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);  // as under nohup
  }
  action.sa_handler = SIG_IGN;
  action.sa_flags = 0;
  for (const int number : {SIGPIPE, SIGXFSZ}) sigaction(number, &action, nullptr);
}

InterruptHold::InterruptHold() {
  ++holds;
}

InterruptHold::~InterruptHold() {
  --holds;
}

void stop_if_interrupted() {
  if (caught != 0) throw Interrupted();
}

int caught_signal() {
  return caught;
}

}  // namespace bookgen
