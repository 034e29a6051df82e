#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/commands/commands.hpp"
#include "app/input/value.hpp"
#include "app/spec/imports.hpp"

namespace bookgen {

class UsageError : public Refusal {
 public:
  using Refusal::Refusal;
};

struct Option {
  enum class Takes : std::uint8_t { nothing, value, optional_flag };
  std::string name;
  Takes takes = Takes::value;
  std::string value_name;
  std::string help;
};

// One command's arguments, parsed.
class Invocation {
 public:
  Invocation(std::map<std::string, std::string> options, std::vector<std::string> words,
             const Console& streams, Diagnostics& sink)
      : operands(std::move(words)),
        console(streams),
        diagnostics(sink),
        options_(std::move(options)) {}

  Invocation with_operands(std::vector<std::string> words) const {
    return {options_, std::move(words), console, diagnostics};
  }

  bool has(const std::string& option) const { return options_.contains(option); }
  // Read as a spec's values are. After reading, call stop_on_wrong_values().
  Value operator[](const std::string& option) const;
  void stop_on_wrong_values() const;

  // For a progress bar, where there is a terminal and no --quiet.
  std::ostream* terminal() const {
    return console.err_is_terminal && !has("quiet") ? &console.err : nullptr;
  }
  // Of the files and folders that the operands name, or of standard input.
  std::vector<Import> puzzles() const;
  // Refuses, where standard output can no longer be written.
  void print(std::string_view data) const;

  const std::vector<std::string> operands;
  const Console& console;
  Diagnostics& diagnostics;

 private:
  std::map<std::string, std::string> options_;
};

// The wrong values have been printed; the exit status is that of a wrong command line.
class WrongValues : public Reported {};

inline constexpr std::size_t any_number = SIZE_MAX;

struct Command {
  std::string name;  // empty for the build
  std::string operands;
  std::size_t least_operands = 0;
  std::size_t most_operands = 0;
  std::string summary;
  std::vector<Option> options;
  std::function<void(const Invocation&)> action;
};

Invocation parse_arguments(const Command& command, const std::vector<std::string>& arguments,
                           const Console& console, Diagnostics& diagnostics);
std::string options_help(const Command& command);

Option jobs_option();

// Opens the project that the first operand names in the current folder. Gives its spec, if it has
// just one.
std::filesystem::path unpack_here(const Invocation& call);

Command build_command();
Command check_command();
Command history_command();
Command pack_command();
Command new_command();
Command export_command();
Command generate_command();
Command solve_command();
Command explain_command();
Command calibrate_command();
Command studio_command();

}  // namespace bookgen
