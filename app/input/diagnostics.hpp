#pragma once

#include <cstdint>
#include <exception>
#include <iosfwd>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/input/fence.hpp"
#include "app/input/source.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {

// The errors have been reported; nothing is left but to stop.
class Reported : public std::exception {};

// Which issue and edition something is about. Either may be empty.
struct Version {
  std::string issue = {};
  std::string edition = {};

  // "issue 3, edition letter: ", or nothing.
  std::string as_prefix() const;
};

struct Problem {
  enum class Severity : std::uint8_t { note, warning, error };
  Severity severity = Severity::error;
  Place place;
  Message what;
  Message hint = {};
  // The files, days or pupils that it is about. None is ever left out.
  std::vector<std::string> items = {};
  Version version = {};
};

// As a compiler would print it, with the line and a caret.
std::string text_of(const Problem& problem);

struct NamedPath {
  std::filesystem::path path;
  Place place;
};

// Collects problems, so that one run shows them all.
class Diagnostics {
 public:
  Diagnostics() = default;
  // Also prints each problem as it is found.
  explicit Diagnostics(std::ostream& stream) : stream_(&stream) {}
  // Also refuses each path that leaves the fence.
  explicit Diagnostics(const Fence& fence) : fence_(&fence) {}

  // While it lives, each problem says which issue or edition it was first found in.
  class Subject {
   public:
    Subject(Diagnostics& diagnostics, Version subject)
        : diagnostics_(diagnostics),
          before_(std::exchange(diagnostics.subject_, std::move(subject))) {}
    ~Subject() { diagnostics_.subject_ = std::move(before_); }
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;

   private:
    Diagnostics& diagnostics_;
    Version before_;
  };

  // For a trial whose problems nobody is told. It keeps to the same fence.
  Diagnostics unheard() const { return fence_ != nullptr ? Diagnostics(*fence_) : Diagnostics(); }
  // Those that another has collected, as on a thread of its own.
  void take_over(const Diagnostics& other);
  void error(const Place& place, const Message& what, const Message& hint = {});
  void error(const Place& place, const Refusal& why) { error(place, why.message(), why.hint()); }
  void warning(const Place& place, const Message& what, const Message& hint = {},
               const std::vector<std::string>& items = {});
  const std::vector<Problem>& problems() const { return problems_; }

  // For the exception that is being handled, whatever it is.
  void report_failure();

  // Every path that a file names comes through here, so that a build knows its inputs. False for
  // one that is refused.
  bool admit(NamedPath named);
  bool may_look_at(const std::filesystem::path& path) const {
    return fence_ == nullptr || fence_->holds(path);
  }
  const std::vector<NamedPath>& paths() const { return paths_; }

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
  bool add(Problem problem);

  std::ostream* stream_ = nullptr;
  const Fence* fence_ = nullptr;
  Version subject_;
  int errors_ = 0;
  std::vector<Problem> problems_;
  std::set<std::string> known_;
  std::vector<NamedPath> paths_;
};

// Counts insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b);

// "did you mean max_cage?" for a near miss; otherwise the choices.
Message suggestion(std::string_view given, std::span<const std::string_view> choices);

}  // namespace bookgen
