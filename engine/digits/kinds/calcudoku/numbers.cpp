#include "engine/digits/kinds/calcudoku/numbers.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

namespace bookgen::calcudoku {
namespace {

int parse_number(std::string_view word) {
  const std::string_view figures = word.substr(word.starts_with('+') ? 1 : 0);
  std::int64_t number = 0;
  const auto [end, error] =
      std::from_chars(figures.data(), figures.data() + figures.size(), number);
  if (end != figures.data() + figures.size() || error == std::errc::invalid_argument)
    throw Refusal(worded("\"{}\" is not a whole number", word),
                  "write a range such as -2..3, or a list such as [2, 4, 6, 8]");
  if (error != std::errc{} || number < -largest_number || number > largest_number)
    throw Refusal(worded("{} is too large: products of such numbers would overflow", word),
                  worded("numbers go from -{0} to {0}", largest_number));
  return static_cast<int>(number);
}

}  // namespace

std::vector<int> parse_numbers(const std::vector<std::string>& words) {
  // "-2 .. 3" comes as three words.
  std::string text;
  for (const std::string& word : words)
    text.append(text.ends_with("..") || word.starts_with("..") ? "" : " ").append(word);
  text = replace_all(replace_all(text, "−", "-"), "–", "-");
  std::vector<int> numbers;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    const std::size_t dots = word.find("..");
    const int first = parse_number(word.substr(0, dots));
    const int last = dots == std::string_view::npos ? first : parse_number(word.substr(dots + 2));
    if (last < first)
      throw Refusal("a range goes from less to more", worded("write {}..{}", last, first));
    for (int number = first; number <= last && std::ssize(numbers) <= 2 * largest_number; ++number)
      numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::optional<Alphabet> read_numbers(Knobs& knobs) {
  const std::optional<std::vector<std::string>> words = knobs.words("numbers");
  if (!words) return std::nullopt;
  try {
    const std::vector<int> numbers = parse_numbers(*words);
    if (numbers.size() < 3 || numbers.size() > largest_size)
      throw Refusal(worded("a Calcudoku has 3 to {} numbers, not {}", largest_size, numbers.size()),
                    "give one for each cell of a row");
    if (const auto twice = std::ranges::adjacent_find(numbers); twice != numbers.end())
      throw Refusal(worded("{} is among the numbers twice", *twice),
                    "each row holds each number once");
    return Alphabet(numbers);
  } catch (const Refusal& why) {
    knobs.reject("numbers", why.message(), why.hint());
  }
  return std::nullopt;
}

void require_operations_to_fit(const Settings& settings, Knobs& knobs) {
  const std::vector<int> numbers = settings.numbers.values();
  for (const Operation operation : four_operations) {
    bool fits = !settings.operations.has(operation);
    for (const int a : numbers) {
      for (const int b : numbers) {
        const std::optional<Target> target =
            a < b ? result_of(operation, std::array{a, b}) : std::nullopt;
        fits = fits || (target && std::abs(*target) <= settings.max_target);
      }
    }
    if (fits) continue;
    knobs.reject("operations",
                 operation == Operation::divide
                     ? "none of these numbers divides another exactly"
                     : worded("to {} any two of these numbers gives more than max_target, {}",
                              own_word(name_of(operation)), settings.max_target),
                 worded("leave {} out, or change the numbers", own_word(name_of(operation))));
  }
}

}  // namespace bookgen::calcudoku
