// Reads a word search's record as plain text. It shares no code with the program.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace bookgen {

class LetterGrid {
 public:
  struct Place {
    int row = 0;
    int col = 0;
    auto operator<=>(const Place&) const = default;
  };
  using Run = std::vector<Place>;

  explicit LetterGrid(const nlohmann::json& record) : letters_(record.at("letters")) {
    for (const nlohmann::json& span : record.at("solution")) {
      const Place last{span[2], span[3]};
      Run& run = answers_.emplace_back(Run{{span[0], span[1]}});
      const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
      while (run.back() != last)
        run.push_back({towards(run.back().row, last.row), towards(run.back().col, last.col)});
    }
    for (const Place step :
         {Place{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}})
      add_lines(step);
  }

  // The cells of each word, by the record's solution.
  const std::vector<Run>& answers() const { return answers_; }

  std::string text_of(const Run& run) const {
    std::string text;
    for (const Place place : run) text += letters_[place.row][place.col];
    return text;
  }

  // Wherever it can be read, in all eight directions.
  std::vector<Run> find(const std::string& word) const {
    std::vector<Run> found;
    for (std::size_t at = text_.find(word); at != std::string::npos;
         at = text_.find(word, at + 1)) {
      Run& run = found.emplace_back(&places_[at], &places_[at + word.size()]);
      run.erase(std::unique(run.begin(), run.end()), run.end());
    }
    return found;
  }

  // In reading order.
  std::string left_over() const {
    std::vector<std::vector<std::string>> rest = letters_;
    for (const Run& run : answers_) {
      for (const Place place : run) rest[place.row][place.col].clear();
    }
    std::string text;
    for (const std::vector<std::string>& row : rest) {
      for (const std::string& letter : row) text += letter;
    }
    return text;
  }

 private:
  bool has(Place place) const {
    return place.row >= 0 && place.row < std::ssize(letters_) && place.col >= 0 &&
           place.col < std::ssize(letters_[0]);
  }

  void add(const std::string& letter, Place place) {
    text_ += letter.empty() ? " " : letter;
    places_.resize(text_.size(), place);
  }

  void add_lines(Place step) {
    for (int row = 0; row < std::ssize(letters_); ++row) {
      for (int col = 0; col < std::ssize(letters_[0]); ++col) {
        if (has({row - step.row, col - step.col})) continue;
        for (Place at{row, col}; has(at); at = {at.row + step.row, at.col + step.col})
          add(letters_[at.row][at.col], at);
        add("", {});
      }
    }
  }

  std::vector<std::vector<std::string>> letters_;
  std::vector<Run> answers_;
  // Every line of the grid with a space after it, and the cell of each byte.
  std::string text_;
  std::vector<Place> places_;
};

}  // namespace bookgen
