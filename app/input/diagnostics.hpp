#pragma once

#include <exception>
#include <iosfwd>
#include <set>
#include <span>
#include <string>

#include "app/input/source.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

// The errors have been printed; nothing is left but to stop.
class Reported : public std::exception {};

// Prints problems as they are found, so that one run shows them all.
class Diagnostics {
 public:
  explicit Diagnostics(std::ostream& stream) : stream_(stream) {}

  void error(const Place& place, const std::string& what, const std::string& hint = {});
  void error(const Place& place, const Refusal& why) { error(place, why.what(), why.hint()); }
  void warning(const Place& place, const std::string& what, const std::string& hint = {});

  int errors() const { return errors_; }
  // Past this many, further errors are only counted, and a reader may as well stop.
  bool flooded() const { return errors_ >= most_shown; }
  void stop_on_errors() const;

  // Gives a refusal from the work a place. Returns whether the work got through.
  template <class Work>
  bool attempt(const Place& place, Work work) {
    try {
      work();
      return true;
    } catch (const Refusal& why) {
      error(place, why);
      return false;
    }
  }

 private:
  static constexpr int most_shown = 40;
  bool print(const Place& place, const char* severity, const std::string& what,
             const std::string& hint);

  std::ostream& stream_;
  int errors_ = 0;
  std::set<std::string> printed_;
};

// "did you mean max_cage?" for a near miss; otherwise the choices.
std::string suggestion(std::string_view given, std::span<const std::string_view> choices);

}  // namespace bookgen
