#include "app/spec/words_reader.hpp"

#include <algorithm>
#include <cctype>

#include "app/input/folder.hpp"
#include "app/input/table_file.hpp"
#include "app/input/word_text.hpp"
#include "app/spec/built_in_words.hpp"
#include "engine/text/letters.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_words_in_a_list = 2000;
constexpr std::size_t most_words_in_a_section = 50'000;
constexpr std::size_t longest_entry = 300;

bool is_table_file(const fs::path& file) {
  return is_listed(lower_case(file.extension().string()), ".csv .tsv .xlsx .xlsm .xls .ods");
}

bool is_word_file(const fs::path& file) {
  return is_table_file(file) || is_listed(lower_case(file.extension().string()), ".txt .md");
}

FolderOf::Use use_in_folder(const fs::path& file) {
  // Word and Excel keep a lock beside a file that is open.
  if (file.filename().string().starts_with("~$")) return FolderOf::Use::unseen;
  return is_word_file(file) && lower_case(file.stem().string()) != "readme"
             ? FolderOf::Use::read
             : FolderOf::Use::left_out;
}

class OwnWordsReader {
 public:
  OwnWordsReader(const Value& value, const std::string& language, PrintedText* printed)
      : value_(value), diagnostics_(value.diagnostics()), language_(language), printed_(printed) {}

  ReadWords read() && {
    const std::vector<Value> items = value_.items();
    const auto names_file = [](const Value& item) {
      return !item.is_map() && item.node()->text.find('\n') == std::string::npos &&
             is_word_file(item.node()->text);
    };
    if (value_.is_map()) {
      read_mapping();
    } else if (!items.empty() && std::ranges::all_of(items, names_file)) {
      for (const Value& item : items) read_path(item);
    } else if (value_.is_list()) {
      read_entries(value_, start_list("", value_.place()));
    } else if (value_.node()->text.find_first_of(",;\n=") != std::string::npos &&
               !is_there(value_)) {
      read_typed();
    } else {
      read_path(value_);
    }
    for (TitledList& list : lists_) {
      if (!list.words.empty())
        read_.supply.lists.push_back(std::make_shared<const TitledList>(std::move(list)));
    }
    return std::move(read_);
  }

  // Whether it names a file or a folder that may be read.
  static bool is_there(const Value& value) {
    const fs::path path = (value.place().folder() / value.node()->text).lexically_normal();
    std::error_code ignored;
    return !value.node()->text.empty() && value.diagnostics().may_look_at(path) &&
           fs::exists(path, ignored);
  }

 private:
  void try_out(const Place& place, std::initializer_list<Face> faces, const std::string& text) {
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    if (text.size() > longest_entry)
      throw Refusal(worded("this entry is over the limit of {} characters", longest_entry),
                    "put commas between words, or each on a line of its own");
    if (printed_ == nullptr || std::ranges::all_of(text, is_plain)) return;
    const int errors = diagnostics_.errors();
    for (const Face face : faces) {
      if (diagnostics_.errors() == errors)
        printed_->try_out(place, diagnostics_, face, plain(text));
    }
  }

  std::size_t start_list(const std::string& title, const Place& place) {
    diagnostics_.attempt(place, [&] { try_out(place, {Face::display, Face::bold}, title); });
    lists_.push_back({title});
    return lists_.size() - 1;
  }

  void add(std::size_t list, const std::string& word, const std::string& clue, const Place& place) {
    if (lists_[list].words.size() == most_words_in_a_list ||
        read_.places.size() == most_words_in_a_section) {
      diagnostics_.error(place,
                         worded("a list has at most {} words, and a section {}",
                                most_words_in_a_list, most_words_in_a_section),
                         "split them between lists or sections");
      throw Reported();
    }
    diagnostics_.attempt(place, [&] {
      try_out(place, {Face::text, Face::clue, Face::digit}, in_capitals(word, language_));
      try_out(place, {Face::text}, clue);
    });
    lists_[list].words.push_back({word, clue, read_.places.size()});
    read_.places.push_back(place);
  }

  // A list of words, or a mapping of words to their clues.
  void read_entries(const Value& entries, std::size_t list) {
    for (const Value& item : entries.items()) {
      for (const Value& clue : item.is_map() ? Fields(item).all() : std::vector<Value>()) {
        const bool has_none = clue.node()->type == Node::Type::empty;
        add(list, tidied(clue.name()), has_none ? "" : tidied(clue.text(2000).value_or("")),
            clue.place());
      }
      if (item.is_map()) continue;
      const std::string typed = item.text(2000).value_or("");
      for (const std::string_view word : words_between(typed, ","))
        add(list, tidied(word), "", item.place());
    }
  }

  void read_mapping() {
    const std::vector<Value> entries = Fields(value_).all();
    const auto is_a_list = [](const Value& entry) { return entry.is_list() || entry.is_map(); };
    if (std::ranges::none_of(entries, is_a_list))
      return read_entries(value_, start_list("", value_.place()));
    for (const Value& entry : entries) {
      if (!is_a_list(entry))
        entry.error("this could be a title with its words, or a word with its clue",
                    "put the words of each title in square brackets");
      read_entries(entry, start_list(tidied(entry.name()), entry.place()));
    }
  }

  template <class Parse, class PlaceOf>
  void take(Parse parse, const std::string& usual_title, const PlaceOf& place_of) {
    try {
      for (const TypedList& typed : parse()) {
        const std::size_t list =
            start_list(typed.title.empty() ? usual_title : typed.title, place_of(typed.line));
        for (const TypedWord& word : typed.words)
          add(list, word.text, word.clue, place_of(word.line));
      }
    } catch (const LineRefusal& why) {
      diagnostics_.error(place_of(why.line), why);
    }
  }

  void read_typed() {
    const std::string text = value_.text(largest_spec).value_or("");
    take([&] { return lists_in_text(text); }, "", [&](int /*line*/) { return value_.place(); });
  }

  // The places of a long file are found in one pass.
  static auto places_in(const SourcePtr& source) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = 0; (at = source->text.find('\n', at)) != std::string::npos;)
      starts.push_back(++at);
    return [source, starts](int line) {
      return Place{source, starts[std::min<std::size_t>(line - 1, starts.size() - 1)]};
    };
  }

  void read_table(const std::string& bytes, const fs::path& file, const std::string& sheet) {
    const TableFile table(bytes, file, {sheet});
    const std::size_t first = lists_.size();
    take([&] { return lists_in_table(table.rows()); },
         sheet.empty() ? title_from(file, language_) : sheet, places_in(table.source));
    // A column of bare words would lose its first one.
    if (lists_.size() == first + 1 && !lists_[first].title.empty() &&
        std::islower(static_cast<unsigned char>(lists_[first].title[0])) != 0)
      diagnostics_.warning(
          Place{table.source},
          worded(R"("{}" is taken for the title of its list, and is not hidden)",
                 lists_[first].title),
          "if it is one of the words, put a title above it; or else give it a capital letter");
    if (table.hidden_rows > 0)
      diagnostics_.warning(value_.place(),
                           worded("{} has hidden rows, whose words are left out", file.string()),
                           "to print them, show all rows and save it again");
  }

  void read_file(const fs::path& file) {
    const std::size_t before = read_.places.size();
    const int errors = diagnostics_.errors();
    if (!is_table_file(file)) {
      const SourcePtr source = read_source(file, megabyte);
      take([&] { return lists_in_text(source->text); }, title_from(file, language_),
           places_in(source));
    } else {
      const std::string bytes = read_bytes(file, largest_spreadsheet);
      try {
        try {
          read_table(bytes, file, "");
        } catch (const SheetRefusal& several) {
          for (const std::string& sheet : several.sheets) read_table(bytes, file, sheet);
        }
      } catch (const Refusal& why) {
        throw Refusal(worded("cannot read {}: {}", file.string(), why.message()), why.hint());
      }
    }
    if (read_.places.size() == before && diagnostics_.errors() == errors)
      throw Refusal(
          worded("{} has no words", file.string()),
          "put a word on each line, or in a spreadsheet a list in each column under its title");
  }

  void read_folder(const fs::path& folder, const Place& place) {
    const FolderOf lists{.most_files = 2000,
                         .use_of = use_in_folder,
                         .hint = worded("lists of words are .txt, .csv, .xlsx or .ods files"),
                         .has_none = worded("{} has no words", folder.string())};
    for (const fs::path& file : files_in({folder, place}, lists, diagnostics_)) {
      if (diagnostics_.admit({file, place})) diagnostics_.attempt(place, [&] { read_file(file); });
    }
  }

  void read_path(const Value& item) {
    const std::optional<fs::path> path = item.path();
    if (!path) return;
    diagnostics_.attempt(item.place(), [&] {
      std::error_code ignored;
      if (fs::is_directory(*path, ignored)) return read_folder(*path, item.place());
      read_file(*path);
    });
  }

  const Value& value_;
  Diagnostics& diagnostics_;
  const std::string& language_;
  PrintedText* printed_;
  std::vector<TitledList> lists_;
  ReadWords read_;
};

// A bare name, unless the user has a file or a folder that is called so.
bool names_built_in_list(const Value& value) {
  return value.node()->type == Node::Type::scalar &&
         value.node()->text.find_first_of(",;=./\\\n") == std::string::npos &&
         !OwnWordsReader::is_there(value);
}

std::optional<WordSupply> built_in_supply(const Value& value, const std::string& language) {
  const std::vector<BuiltInList>& all = built_in_lists(language);
  const std::string name = value ? tidied(value.node()->text) : "";
  WordSupply supply{value ? WordSupply::Source::named : WordSupply::Source::all_built_in, {}};
  const BuiltInList* named = find_built_in_list(language, name);
  for (const BuiltInList& each : all) {
    if (!value || &each == named) supply.lists.push_back(each.list);
  }
  if (!supply.lists.empty()) return supply;
  if (all.empty()) {
    value.error("this language has no built-in lists of words", "give words of your own");
    return std::nullopt;
  }
  std::vector<std::string_view> names;
  names.reserve(all.size());
  for (const BuiltInList& each : all) names.push_back(each.name);
  const Message near = suggestion(lower_case(name), names);
  value.error(worded(R"(there is no built-in list "{}", and no file of that name)", name),
              near.text.starts_with("did")
                  ? near
                  : "put commas between words of your own; `bookgen export words` shows the lists");
  return std::nullopt;
}

}  // namespace

std::string title_from(const fs::path& file, const std::string& language) {
  std::string title = tidied(replace_all(replace_all(file.stem().string(), "_", " "), "-", " "));
  title = replace_all(title, "'", "’");
  const std::size_t figures = title.find_first_not_of("0123456789");
  if (figures > 0 && figures < 4 && title[figures] == ' ') title.erase(0, figures + 1);
  const std::string first = title.empty() ? "" : letters_of(title).front();
  return in_capitals(first, language) + title.substr(first.size());
}

std::optional<ReadWords> read_words(const Value& value, const std::string& language,
                                    PrintedText* printed) {
  const int errors = value.diagnostics().errors();
  ReadWords read;
  if (!value || names_built_in_list(value)) {
    std::optional<WordSupply> supply = built_in_supply(value, language);
    if (!supply) return std::nullopt;
    read.supply = std::move(*supply);
  } else {
    read = OwnWordsReader(value, language, printed).read();
  }
  if (read.supply.lists.empty() && value.diagnostics().errors() == errors)
    value.error("there are no words here",
                worded("list some, or use the built-in ones").with_fix(".", ""));
  if (read.supply.lists.empty() || value.diagnostics().errors() > errors) return std::nullopt;
  read.supply.lexicon = lexicon_of(language);
  return read;
}

}  // namespace bookgen
