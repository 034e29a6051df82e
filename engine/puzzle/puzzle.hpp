#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/fingerprint.hpp"
#include "engine/puzzle/grade.hpp"
#include "engine/puzzle/grid.hpp"

namespace bookgen {

class Family;

// A puzzle of any kind. Only its family knows what its clues are. It never changes, so its copies
// share them.
class Puzzle {
 public:
  Puzzle() = default;
  template <class Clues>
  Puzzle(const Family& family, Clues clues)
      : family_(&family), held_(std::make_shared<const Holding<Clues>>(std::move(clues))) {}

  const Family& family() const { return *family_; }
  // For the family's own code. Throws std::bad_cast for the clues of another.
  template <class Clues>
  const Clues& as() const {
    return dynamic_cast<const Holding<Clues>&>(*held_).clues;
  }

  // These ask the family.
  std::string kind() const;
  Grid grid() const;

  bool operator==(const Puzzle& other) const {
    return family_ == other.family_ && (held_ == other.held_ || held_->equals(*other.held_));
  }

 private:
  struct Held {
    virtual ~Held() = default;
    virtual bool equals(const Held& other) const = 0;
  };
  template <class Clues>
  struct Holding final : Held {
    explicit Holding(Clues given) : clues(std::move(given)) {}
    bool equals(const Held& other) const override {
      return clues == dynamic_cast<const Holding&>(other).clues;
    }
    Clues clues;
  };

  const Family* family_ = nullptr;
  std::shared_ptr<const Held> held_;
};

// Small numbers, whose meaning is the family's own. A family can also show a part of one.
using Answer = std::vector<std::uint8_t>;
using AnswerView = std::span<const std::uint8_t>;

// A puzzle with one solution, ready to print.
struct GradedPuzzle {
  Puzzle puzzle;
  Answer answer;
  Grade grade;

  const Family& family() const { return puzzle.family(); }
  bool operator==(const GradedPuzzle&) const = default;
};

// What is wrong, in words.
using Fault = std::optional<std::string>;

// `undecided` where the search gave up.
enum class Solutions : std::uint8_t { none, one, several, undecided };

Fingerprint fingerprint(const Puzzle& puzzle, Likeness likeness);
std::string puzzle_id(const Puzzle& puzzle);

}  // namespace bookgen
