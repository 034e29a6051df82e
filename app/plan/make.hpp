#pragma once

#include "app/plan/plan.hpp"
#include "app/report/progress.hpp"

// The second step of a build: the farm makes what the plans lack.
namespace bookgen {

// No puzzle comes twice, whichever plans it is in, unless a term runs out. Reports an order that
// cannot be filled, and then throws Reported.
void make(Planning& run, Meter* meter = nullptr);

// A stand-in takes the place of each puzzle that the farm makes or could replace.
void put_in_stand_ins(Plan& plan);

}  // namespace bookgen
