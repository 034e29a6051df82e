#include "app/commands/command_line.hpp"

#include <ostream>

#include <boost/program_options/cmdline.hpp>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_arguments(const Command& command,
                                        const std::vector<std::string>& arguments) {
  po::options_description known;
  for (const Option& option : command.options) {
    if (option.takes == Option::Takes::nothing) {
      known.add_options()(option.name.c_str(), "");
    } else {
      po::typed_value<std::string>* value = po::value<std::string>();
      known.add_options()(
          option.name.c_str(),
          option.takes == Option::Takes::value ? value : value->implicit_value("true"), "");
    }
  }
  try {
    // A shortened flag that works today would break when a later release adds its twin.
    return po::command_line_parser(arguments)
        .options(known)
        .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> flags;
    flags.reserve(command.options.size());
    for (const Option& option : command.options) flags.push_back("--" + option.name);
    const std::vector<std::string_view> choices(flags.begin(), flags.end());
    throw UsageError(
        fmt::format("unknown option {}", error.get_option_name()),
        flags.empty() ? "this command has none" : suggestion(error.get_option_name(), choices));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

Option jobs_option() {
  return {"jobs", Option::Takes::value, "N",
          "threads to use (default: one a core); the output does not depend on it"};
}

Value Invocation::operator[](const std::string& option) const {
  const auto found = options_.find(option);
  return {found == options_.end() ? nullptr : scalar_node(found->second),
          "--" + option,
          {},
          diagnostics};
}

void Invocation::stop_on_wrong_values() const {
  if (diagnostics.errors() > 0) throw WrongValues();
}

std::vector<Import> Invocation::puzzles() const {
  std::vector<Import> all;
  for (const std::string& operand : operands.empty() ? std::vector<std::string>{"-"} : operands) {
    for (const std::filesystem::path& file : puzzle_files_at({operand, {}}, diagnostics)) {
      const SourcePtr source = file == "-"
                                   ? read_source(console.in, "standard input", largest_puzzle_file)
                                   : read_source(file, largest_puzzle_file);
      std::ranges::move(examine_puzzles(source), std::back_inserter(all));
      if (all.size() > most_puzzles_in_a_file)
        throw Refusal(fmt::format("these files hold over {} puzzles", most_puzzles_in_a_file),
                      "name fewer");
    }
  }
  return all;
}

void Invocation::print(std::string_view data) const {
  if (!(console.out << data))
    throw Refusal("cannot write to standard output: the pipe is closed or the disk is full");
}

Invocation parse_arguments(const Command& command, const std::vector<std::string>& arguments,
                           const Console& console, Diagnostics& diagnostics) {
  std::map<std::string, std::string> options;
  std::vector<std::string> operands;
  for (const po::option& option : split_arguments(command, arguments)) {
    if (option.position_key >= 0) {
      operands.push_back(option.value.front());
    } else if (!options
                    .emplace(option.string_key,
                             option.value.empty() ? "true" : option.value.front())
                    .second) {
      throw UsageError(
          fmt::format("--{} is given twice", option.string_key),
          "a list takes commas, as in --format pdf,svg, and a range dots, as in --date D..D");
    }
  }
  const std::string usage =
      replace_all(fmt::format("usage: bookgen {} {}", command.name, command.operands), "  ", " ");
  if (operands.size() < command.least_operands) throw UsageError("an argument is missing", usage);
  if (operands.size() > command.most_operands)
    throw UsageError(fmt::format("unexpected argument \"{}\"", operands[command.most_operands]),
                     usage);
  return {std::move(options), std::move(operands), console, diagnostics};
}

std::string options_help(const Command& command) {
  std::string help;
  for (const Option& option : command.options)
    help += fmt::format("  {:<32} {}\n", fmt::format("--{} {}", option.name, option.value_name),
                        option.help);
  return help;
}

}  // namespace bookgen
