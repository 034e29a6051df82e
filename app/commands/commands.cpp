#include "app/commands/commands.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "engine/farm/parallel.hpp"

namespace bookgen {
namespace {

std::string usage_of(const Command& command) {
  return command.name.empty() ? "bookgen " + command.operands
                              : fmt::format("bookgen {} {}", command.name, command.operands);
}

std::string help_for(const Command& command, const std::vector<Command>& all) {
  if (!command.name.empty())
    return fmt::format("usage: {}\n\n{}\n\n{}", usage_of(command), command.summary,
                       options_help(command));
  std::string help =
      "bookgen makes print-ready puzzle books, newspaper blocks and worksheets from a YAML "
      "spec.\n\n";
  for (const Command& each : all)
    help += fmt::format("  {:<42} {}\n", usage_of(each), each.summary);
  return help + "\nOptions of a build:\n" + options_help(command) +
         "\n`bookgen COMMAND --help` lists a command's options, and `bookgen --version` gives the "
         "release.\n"
         "To start: bookgen new book > mine.yaml && bookgen mine.yaml\n";
}

void refuse_mistyped_command(const std::string& word, const std::vector<Command>& all) {
  std::error_code ignored;
  if (word.starts_with('-') || word.find_first_of("./") != std::string::npos ||
      std::filesystem::exists(word, ignored))
    return;
  std::vector<std::string_view> names;
  for (const Command& each : all) {
    if (!each.name.empty()) names.emplace_back(each.name);
  }
  throw UsageError(fmt::format("\"{}\" is neither a command nor a spec file", word),
                   suggestion(word, names));
}

void dispatch(std::vector<std::string> arguments, const Console& console,
              Diagnostics& diagnostics) {
  const std::vector<Command> all{build_command(),  check_command(),   history_command(),
                                 pack_command(),   new_command(),     generate_command(),
                                 solve_command(),  explain_command(), calibrate_command(),
                                 export_command(), studio_command()};
  if (arguments.empty())
    throw UsageError("no spec or command is given",
                     "`bookgen --help` lists them; `bookgen new book` prints a spec to start from");
  const bool wants_help =
      std::erase_if(arguments,
                    [](const std::string& each) { return each == "--help" || each == "-h"; }) > 0 ||
      arguments[0] == "help";
  if (!arguments.empty() && arguments[0] == "help") arguments.erase(arguments.begin());
  auto command = arguments.empty()
                     ? all.end()
                     : std::ranges::find(all.begin() + 1, all.end(), arguments[0], &Command::name);
  if (command == all.end()) {
    command = all.begin();
  } else {
    arguments.erase(arguments.begin());
  }
  if (wants_help) {
    console.out << help_for(*command, all);
  } else if (std::ranges::count(arguments, "--version") > 0) {
    console.out << "bookgen " BOOKGEN_VERSION "\n";
  } else {
    if (command->name.empty()) refuse_mistyped_command(arguments[0], all);
    const Invocation call = parse_arguments(*command, arguments, console, diagnostics);
    const int jobs = call["jobs"].number(1, 256).value_or(0);
    call.stop_on_wrong_values();
    with_threads(jobs, [&] { command->action(call); });
  }
  if (!console.out.flush())
    throw Refusal("cannot write to standard output: the pipe is closed or the disk is full");
}

}  // namespace

int run(const std::vector<std::string>& arguments, const Console& console) {
  Diagnostics diagnostics(console.err);
  try {
    dispatch(arguments, console, diagnostics);
    return diagnostics.errors() > 0 ? 1 : 0;
  } catch (const WrongValues&) {
    return 2;
  } catch (const UsageError& why) {
    diagnostics.error({}, why);
    return 2;
  } catch (const std::exception&) {
    diagnostics.report_failure();
  }
  return 1;
}

}  // namespace bookgen
