// The commands that print a built-in file.
#include <algorithm>

#include <fmt/format.h>

#include "app/commands/command_line.hpp"
#include "app/keys/documents.hpp"
#include "app/plan/plan.hpp"
#include "app/spec/built_in_words.hpp"
#include "app/spec/data_files.hpp"
#include "app/spec/look_reader.hpp"
#include "engine/kinds/kinds.hpp"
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

// The words that a key takes, one a line. Completion reads them.
void print_options(const Invocation& call) {
  const std::string name = replace_all(call.operands[1], "-", "_");
  const Key* key = key_under("sections.*", name);
  if (key == nullptr) key = key_under("", name);
  if (key == nullptr)
    throw UsageError(worded("there is no key {}", name), "`bookgen export keys` lists them");
  for (const std::string_view option : key->option_names()) call.print(fmt::format("{}\n", option));
  for (const Kind* kind : all_kinds()) {
    if (key->type == Key::Type::kind) call.print(fmt::format("{}\n", kind->name()));
  }
}

// Their names, or one of them in the form that a file of the user's own has.
void print_word_lists(const Invocation& call) {
  const std::string language =
      language_in(read_language(call["language"], call["phrases"]).locale());
  call.stop_on_wrong_values();
  if (call.operands.size() == 1) {
    for (const BuiltInList& each : built_in_lists(language)) call.print(each.name + "\n");
    return;
  }
  const BuiltInList* found = find_built_in_list(language, call.operands[1]);
  if (found == nullptr)
    throw UsageError(fmt::format("there is no built-in list \"{}\"", call.operands[1]),
                     "`bookgen export words` lists them");
  call.print(fmt::format("# {}\n", found->list->title));
  for (const ListedWord& word : found->list->words) call.print(word.text + "\n");
}

void export_file(const Invocation& call) {
  const std::string what = lower_case(call.operands[0]);
  if (what == "schema") return call.print(spec_schema());
  if (what == "keys")
    return call.operands.size() == 2 ? print_options(call) : call.print(key_reference());
  if (what == "words") return print_word_lists(call);
  std::vector<std::string_view> nouns{"schema", "keys", "words"};
  for (const Shelf& shelf : {theme_shelf, template_shelf, printer_shelf, language_shelf}) {
    nouns.push_back(shelf.noun);
    if (shelf.noun != what) continue;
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
          "List or print a theme, template, printer, language or words; or the keys or schema.",
          {{"language", Option::Takes::value, "L", "of the words: en (default), nl, de, es or fr"}},
          export_file};
}

}  // namespace bookgen
