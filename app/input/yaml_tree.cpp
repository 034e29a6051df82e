// yaml-cpp's own tree keeps the first of two equal keys, ignores a second document and guesses at
// the types of scalars, all in silence. So only its parser is used.
#include "app/input/yaml_tree.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::size_t deepest_nesting = 32;
constexpr std::size_t most_values = 200'000;

struct SyntaxFault {
  Place place;
  Message what;
  Message hint;
};

std::string_view line_around(const Place& place) {
  const std::string_view text = place.source->text;
  const std::size_t at = std::min(place.offset, text.size());
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  return text.substr(start, text.find('\n', at) - start);
}

// yaml-cpp gives the escapes \_ and \N as the bytes A0 and 85, without the C2 that UTF-8 puts
// first.
std::string with_whole_characters(std::string_view scalar) {
  std::string text;
  for (std::size_t at = 0; at < scalar.size();) {
    const int length = std::countl_one(static_cast<unsigned char>(scalar[at]));
    if (length == 1) text += '\xC2';
    text += scalar.substr(at, std::max(length, 1));
    at += std::max(length, 1);
  }
  return text;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(SourcePtr source, Diagnostics& diagnostics)
      : source_(std::move(source)), diagnostics_(diagnostics) {}

  void OnDocumentStart(const YAML::Mark& mark) override { document_ = place_of(mark); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The parser puts an empty value at whatever follows it.
    const bool after_key = !open_.empty() && open_.back().key;
    if (after_key && open_.back().in_braces) require_colon_after(*open_.back().key);
    add(std::make_shared<Node>(
            Node{Node::Type::empty, after_key ? open_.back().key->place : place_of(mark)}),
        anchor, 1);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw SyntaxFault{place_of(mark), "this alias refers to the value that it is part of", ""};
    count(found->second.second, mark);
    add(found->second.first, 0, found->second.second);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org"))
      throw SyntaxFault{place_of(mark), "YAML takes text that starts with ! for a tag",
                        "put the text in quotes"};
    count(1 + value.size() / 256, mark);
    add(std::make_shared<Node>(
            Node{Node::Type::scalar, place_of(mark), with_whole_characters(value), tag == "?"}),
        anchor, 1 + value.size() / 256);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Type::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Type::map, mark, anchor);
    open_.back().in_braces = style == YAML::EmitterStyle::Flow;
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  Place place_of(const YAML::Mark& mark) const {
    return {source_, static_cast<std::size_t>(std::max(0, mark.pos))};
  }
  NodePtr root;

 private:
  struct Open {
    std::shared_ptr<Node> node;
    YAML::anchor_t anchor = 0;
    std::size_t size = 1;
    NodePtr key = {};
    std::map<std::string, Place> keys = {};
    std::vector<NodePtr> merged = {};
    bool in_braces = false;
  };

  // YAML takes any words between two commas for a key.
  void require_colon_after(const Node& key) const {
    const std::string_view text = source_->text;
    const std::size_t next = text.find_first_not_of(' ', key.place.offset + key.text.size());
    if (!key.plain || (next < text.size() && text[next] == ':')) return;
    if (key.text.find(':') != std::string::npos)
      throw SyntaxFault{key.place, "a key's colon needs a space after it", ""};
    throw SyntaxFault{
        key.place, fmt::format("\"{}\" has no key: within {{ }}, a comma ends a value", key.text),
        "put a value that holds a comma in quotes, and a list in [ ]"};
  }

  void count(std::size_t values, const YAML::Mark& mark) {
    values_ += values;
    if (values_ > most_values)
      throw SyntaxFault{
          place_of(mark),
          fmt::format("with its aliases written out, the file holds over {} values", most_values),
          ""};
  }

  void open(Node::Type type, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == deepest_nesting)
      throw SyntaxFault{place_of(mark),
                        fmt::format("this is nested more than {} deep", deepest_nesting), ""};
    count(1, mark);
    open_.push_back({std::make_shared<Node>(Node{type, place_of(mark)}), anchor});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const NodePtr& source : done.merged) {
      if (source->type != Node::Type::map)
        throw SyntaxFault{source->place, "<< can merge only mappings",
                          "write <<: *name, where &name marks a mapping"};
      for (const Node::Entry& entry : source->entries) {
        if (done.keys.emplace(lower_case(entry.key), entry.place).second)
          done.node->entries.push_back(entry);
      }
    }
    add(done.node, done.anchor, done.size);
  }

  void add(const NodePtr& node, YAML::anchor_t anchor, std::size_t size) {
    if (anchor != 0) anchors_[anchor] = {node, size};
    if (open_.empty()) {
      if (root && node->type != Node::Type::empty)
        throw SyntaxFault{document_, "a second YAML document starts here",
                          "a file holds one; remove the --- line, or split the file"};
      if (node->type != Node::Type::empty) root = node;
      return;
    }
    Open& parent = open_.back();
    parent.size += size;
    if (parent.node->type == Node::Type::list) {
      count(node->type == Node::Type::empty ? 1 : 0, {});
      parent.node->items.push_back(node);
    } else if (!parent.key) {
      if (node->type != Node::Type::scalar)
        throw SyntaxFault{node->place, "a key must be a plain word",
                          "put text that starts with { [ ? or : in quotes"};
      parent.key = node;
    } else {
      add_entry(parent, *std::exchange(parent.key, nullptr), node);
    }
  }

  void add_entry(Open& map, const Node& key, const NodePtr& value) {
    if (key.text == "<<") {
      const std::vector<NodePtr> sources =
          value->type == Node::Type::list ? value->items : std::vector{value};
      map.merged.insert(map.merged.end(), sources.begin(), sources.end());
    } else if (const auto [first, is_new] = map.keys.emplace(lower_case(key.text), key.place);
               is_new) {
      map.node->entries.push_back({key.text, key.place, value});
    } else if (!diagnostics_.flooded()) {
      diagnostics_.error(key.place,
                         worded("the key {} is repeated: it is already given on line {}", key.text,
                                first->second.line()),
                         "keep one of the two; a new section starts with \"- \"");
    }
  }

  SourcePtr source_;
  Diagnostics& diagnostics_;
  Place document_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, std::pair<NodePtr, std::size_t>> anchors_;
  std::size_t values_ = 0;
};

// Where a no-break space stands for the plain one that must follow a dash, or a key's colon.
std::size_t false_space_in(std::string_view line) {
  const std::size_t first = line.find("\u00A0");
  if (first == std::string_view::npos || line.find_first_not_of(" -") == first) return first;
  const std::size_t colon = line.find(":\u00A0");
  if (colon == std::string_view::npos || colon == 0) return std::string_view::npos;
  const std::size_t key = line.find_last_not_of("abcdefghijklmnopqrstuvwxyz_", colon - 1) + 1;
  const bool is_key = key < colon && (line.find_first_not_of(" -") == key || line.find('{') < key);
  return is_key ? colon + 1 : std::string_view::npos;
}

// What text picks up from an editor or a web page, and the parser would blame on something else. A
// line inside a block of text may start with a tab; there it follows the block's own spaces.
void refuse_stray_characters(const SourcePtr& source) {
  std::size_t offset = 0;
  for (const std::string_view line : split(source->text, '\n')) {
    const std::string_view content = trimmed(line);
    if (!content.empty() && content[0] != '#') {
      if (line[0] == '\t')
        throw SyntaxFault{
            {source, offset}, "this line is indented with a tab", "YAML indents with spaces only"};
      if (line.starts_with("```"))
        throw SyntaxFault{{source, offset},
                          "this line is a Markdown code fence, not YAML",
                          "remove the lines that start with ```"};
      if (const std::size_t at = false_space_in(line); at != std::string_view::npos)
        throw SyntaxFault{
            {source, offset + at},
            "this is a no-break space, where YAML needs a plain one",
            "it often comes with text copied from a web page; retype the spaces on this line"};
    }
    offset += line.size() + 1;
  }
}

SyntaxFault explained(const Place& place, const std::string& message) {
  const std::string_view line = line_around(place);
  const Message what = worded("this is not valid YAML: {}", message);
  if (line.find('\t') < line.find_first_not_of(" \t-"))
    return {place, "this line is indented with a tab", "YAML indents with spaces only"};
  if (lower_case(line).find("operations") != std::string::npos) {
    return {
        place, what,
        R"(signs need quotes: ["+", "-", "*", "/"]; or write [add, subtract, multiply, divide])"};
  }
  if (line.find(": ") != line.rfind(": "))
    return {place, what, "put text that holds a colon in quotes"};
  return {place, what, "check the indents, and put text with any of : # * & [ { \" in quotes"};
}

}  // namespace

const Node::Entry* Node::find(std::string_view key) const {
  const auto found = std::ranges::find_if(entries, [&](const Entry& entry) {
    return entry.key.size() == key.size() && lower_case(entry.key) == key;
  });
  return found == entries.end() ? nullptr : &*found;
}

NodePtr parse_yaml(const SourcePtr& source, Diagnostics& diagnostics) {
  TreeBuilder builder(source, diagnostics);
  try {
    refuse_stray_characters(source);
    try {
      std::istringstream stream(source->text);
      YAML::Parser parser(stream);
      // Some stray characters make the parser yield empty documents for ever.
      constexpr int most_documents = 4;
      for (int documents = 1; parser.HandleNextDocument(builder); ++documents) {
        if (documents == most_documents)
          throw SyntaxFault{
              {source},
              "this is not valid YAML: there is a stray comma, or a row of empty documents",
              ""};
      }
    } catch (const YAML::Exception& error) {
      throw explained(builder.place_of(error.mark), error.msg);
    }
    if (!builder.root)
      throw SyntaxFault{
          {source}, "the file is empty", "`bookgen new book` prints a spec to start from"};
    return builder.root;
  } catch (const SyntaxFault& fault) {
    diagnostics.error(fault.place, fault.what, fault.hint);
    throw Reported();
  }
}

NodePtr overlaid(const NodePtr& lower, const NodePtr& upper) {
  if (!lower || lower->type != Node::Type::map || upper->type != Node::Type::map) return upper;
  auto both = std::make_shared<Node>(*upper);
  for (Node::Entry& entry : both->entries) {
    if (const Node::Entry* under = lower->find(lower_case(entry.key)))
      entry.value = overlaid(under->value, entry.value);
  }
  for (const Node::Entry& entry : lower->entries) {
    if (upper->find(lower_case(entry.key)) == nullptr) both->entries.push_back(entry);
  }
  return both;
}

NodePtr scalar_node(std::string text, Place place) {
  return std::make_shared<Node>(Node{Node::Type::scalar, std::move(place), std::move(text)});
}

}  // namespace bookgen
