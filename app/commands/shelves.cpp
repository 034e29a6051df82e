// The commands that print a built-in file.
#include <algorithm>

#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "app/plan/plan.hpp"
#include "app/spec/data_files.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

std::string text_from(const Shelf& shelf, const std::string& typed) {
  const std::string name = lower_case(typed);
  const std::vector<std::string> names = shelf.names();
  if (std::ranges::count(names, name) == 0) {
    throw UsageError(fmt::format("there is no built-in {} \"{}\"", shelf.noun, typed),
                     suggestion(name, std::vector<std::string_view>(names.begin(), names.end())));
  }
  return read_source(shelf.file(name), largest_spec)->text;
}

// Everyone who starts from one file would otherwise publish the same puzzles.
std::string with_fresh_seed(std::string spec) {
  constexpr std::string_view key = "\nseed: ";
  const std::size_t line = spec.find(key);
  if (line == std::string::npos) return spec;
  const std::size_t start = line + key.size();
  const std::size_t width = spec.find_first_of("#\n", start) - start;
  // The padding keeps the comment in its column, and far enough away to be taken for one.
  return spec.replace(start, width, fmt::format("{:{}}", draw_fresh_seed() + "  ", width));
}

void print_starter(const Invocation& call) {
  call.print(with_fresh_seed(text_from(starter_shelf, call.operands[0])));
}

void export_file(const Invocation& call) {
  std::vector<std::string_view> nouns;
  for (const Shelf& shelf : {theme_shelf, template_shelf, printer_shelf, language_shelf}) {
    nouns.push_back(shelf.noun);
    if (shelf.noun != lower_case(call.operands[0])) continue;
    if (call.operands.size() == 2) return call.print(text_from(shelf, call.operands[1]));
    for (const std::string& name : shelf.names()) call.print(name + "\n");
    return;
  }
  throw UsageError(fmt::format("\"{}\" cannot be exported", call.operands[0]),
                   suggestion(call.operands[0], nouns));
}

}  // namespace

Command new_command() {
  return {"new", "book|daily|worksheet", 1, 1, "Print a commented spec to start from.",
          {},    print_starter};
}

Command export_command() {
  return {"export",
          "WHAT [NAME]",
          1,
          2,
          "List or print the built-in themes, templates, printers or languages.",
          {},
          export_file};
}

}  // namespace bookgen
