#include "app/spec/built_in_words.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "app/spec/data_files.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

NodePtr words_file(const std::string& name) {
  Diagnostics unheard;
  const std::filesystem::path file = data_folder() / "templates/words" / (name + ".yaml");
  std::error_code ignored;
  return std::filesystem::exists(file, ignored)
             ? parse_yaml(read_source(file, largest_spec), unheard)
             : nullptr;
}

const std::string& text_under(const Node& map, std::string_view key) {
  static const std::string nothing;
  const Node::Entry* entry = map.find(key);
  return entry == nullptr ? nothing : entry->value->text;
}

std::vector<BuiltInList> load_lists(const std::string& language) {
  std::vector<BuiltInList> lists;
  const NodePtr file = words_file(language);
  if (!file) return lists;
  for (const Node::Entry& entry : file->entries) {
    TitledList list{
        text_under(*entry.value, "title"), {}, text_under(*entry.value, "children") == "true"};
    for (const std::string_view word : split(text_under(*entry.value, "words"), ','))
      list.words.push_back({std::string(trimmed(word))});
    lists.push_back({entry.key, std::make_shared<const TitledList>(std::move(list))});
  }
  return lists;
}

}  // namespace

const std::vector<BuiltInList>& built_in_lists(const std::string& language) {
  static std::mutex mutex;
  static std::map<std::string, std::vector<BuiltInList>> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(language)) known[language] = load_lists(language);
  return known[language];
}

const BuiltInList* find_built_in_list(const std::string& language, const std::string& name) {
  const std::string wanted = replace_all(replace_all(lower_case(name), " ", "_"), "-", "_");
  const std::vector<BuiltInList>& lists = built_in_lists(language);
  auto found = std::ranges::find(lists, wanted, &BuiltInList::name);
  if (found == lists.end())
    found = std::ranges::find(lists, lower_case(name),
                              [](const BuiltInList& each) { return lower_case(each.list->title); });
  return found == lists.end() ? nullptr : &*found;
}

std::shared_ptr<const Lexicon> lexicon_of(const std::string& language) {
  static const NodePtr all = words_file("alphabets");
  const Node& english = *all->find("en")->value;
  const Node& own = all->find(language) != nullptr ? *all->find(language)->value : english;
  Lexicon lexicon{.language = language,
                  .drops_accents = text_under(own, "drops_accents") == "true"};
  for (const Node::Entry& letter : own.find("letters")->value->entries)
    lexicon.letters.push_back({letter.key, std::stoi(letter.value->text)});
  const std::string rude =
      text_under(english, "rude") + " " + (&own == &english ? "" : text_under(own, "rude"));
  for (const std::string_view word : words_between(rude, " ")) lexicon.rude.emplace_back(word);
  return std::make_shared<const Lexicon>(std::move(lexicon));
}

std::string language_in(const std::string& locale) {
  return lower_case(locale.substr(0, locale.find_first_of("_-@")));
}

}  // namespace bookgen
