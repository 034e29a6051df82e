#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/puzzle/arithmetic.hpp"

namespace bookgen {

using Date = std::chrono::sys_days;

// As it is printed; nothing for a single cell or a hidden operation.
std::string_view printed_sign(Operation operation, std::string_view divide_sign);

// The words of one language: ICU message patterns by key.
class Phrases {
 public:
  using Patterns = std::map<std::string, std::string, std::less<>>;
  // A number is for plurals and is written with the language's separators; labels go as text.
  struct Argument {
    std::string_view name;
    std::variant<std::string, int> value;
  };
  using Arguments = std::vector<Argument>;

  // Refuses a locale that ICU does not know.
  Phrases(const std::string& locale, Patterns patterns);

  // Refuses a pattern that does not parse.
  static void check_pattern(const std::string& pattern);

  // With those under the prefix in place of their namesakes.
  Phrases in_wording(std::string_view prefix) const;

  static constexpr std::string_view child_prefix = "child.";
  Phrases for_children() const { return in_wording(child_prefix); }

  const Patterns& patterns() const;
  const std::string& locale() const;
  bool has(std::string_view key) const { return patterns().contains(key); }
  const std::string& pattern(std::string_view key) const;

  std::string operator()(std::string_view key, const Arguments& arguments = {}) const;
  std::string all_of(const std::vector<std::string>& items) const;  // "1, 2 and 3"
  std::string one_of(const std::vector<std::string>& items) const;  // "1, 2 or 3"
  // `skeleton` names ICU's date fields, as "EEEEdMMMMy"; the language orders them.
  std::string date(Date day, std::string_view skeleton) const;
  std::string upper_case(std::string_view text) const;
  std::string lower_case(std::string_view text) const;
  // In the order of the language's alphabet.
  void sort(std::vector<std::string>& words) const;
  std::string capitalised(std::string_view text) const;

 private:
  class Icu;
  std::shared_ptr<Icu> icu_;
};

}  // namespace bookgen
