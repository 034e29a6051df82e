#include "app/spec/pupils_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/class_list.hpp"
#include "app/input/names.hpp"
#include "app/input/table_file.hpp"
#include "app/spec/data_files.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

constexpr std::size_t longest_name = 500;

// As it must be typed between YAML's brackets.
std::string typed_in_yaml(const std::string& text) {
  return text.find_first_of(",:#[]{}'\"*&!|>%@") == std::string::npos
             ? text
             : "'" + replace_all(text, "'", "''") + "'";
}

Message choosing(const Message& hint) {
  return hint.with_fix({.action = Fix::Action::choose_columns});
}

// A name, or {name, group}.
NamedPupil read_listed_pupil(const Value& item) {
  Fields fields(item.is_map() ? item
                              : Value(nullptr, item.name(), item.place(), item.diagnostics()));
  const Value name = item.is_map() ? fields["name"] : item;
  const std::optional<std::string> typed = name.text();
  if (!name || typed == "") item.error("this name is empty");
  NamedPupil pupil{first_name_first(typed.value_or("")), fields["group"].text().value_or(""),
                   item.place()};
  fields.refuse_others();
  return pupil;
}

class ClassFile {
 public:
  explicit ClassFile(const Value& value) : file_(value) {
    if (!value.is_map()) return;
    Fields fields(value);
    file_ = fields["file"];
    if (!file_) value.error("pupils names no file", "add file: class.csv");
    for (const Value& column : fields["name"].items())
      chosen.name.push_back(column.text().value_or(""));
    chosen.group = fields["group"].text().value_or("");
    choice_.sheet = fields["sheet"].text().value_or("");
    choice_.encoding = fields["encoding"].parsed(parse_encoding).value_or("");
    fields.refuse_others();
  }

  std::vector<NamedPupil> read(std::vector<std::string>& notes) {
    const std::optional<std::filesystem::path> path = file_.path();
    const std::optional<TableFile> table = path ? table_at(*path) : std::nullopt;
    if (!table) return {};
    source_ = table->source;
    try {
      const ClassList list = parse_class_list(table->rows(), chosen, list_words());
      std::vector<NamedPupil> pupils = placed(list.pupils);
      notes.push_back(
          fmt::format("read {} pupil{} from {}{}: {}{}", pupils.size(),
                      pupils.size() == 1 ? "" : "s", path->string(),
                      table->sheets.size() > 1 ? fmt::format(", sheet \"{}\"", table->sheet) : "",
                      pupils.front().name, pupils.size() == 1 ? "" : " to " + pupils.back().name));
      if (!list.left_out.empty())
        notes.push_back(fmt::format("note: left out, as they are not pupils: \"{}\"",
                                    fmt::join(list.left_out, "\", \"")));
      if (table->hidden_rows > 0)
        notes.push_back(
            fmt::format("note: left out {} row{} that the spreadsheet hides or filters out",
                        table->hidden_rows, table->hidden_rows == 1 ? "" : "s"));
      return pupils;
    } catch (const ColumnRefusal& why) {
      file_.diagnostics().error(Place::of_line(source_, why.line), why.message(),
                                choosing(columns_hint(why)));
    } catch (const LineRefusal& why) {
      file_.diagnostics().error(Place::of_line(source_, why.line), why);
    }
    return {};
  }

  ChosenColumns chosen;

 private:
  std::optional<TableFile> table_at(const std::filesystem::path& path) const {
    std::string bytes;
    try {
      bytes = read_bytes(path, largest_spreadsheet);
    } catch (const Refusal& why) {
      file_.error(why.message(),
                  "pupils takes a number, a list such as [Ana, Ben], or the path of a class list");
      return std::nullopt;
    }
    const auto report = [&](const Refusal& why, const Message& hint) {
      file_.error(worded("cannot read {}: {}", path.string(), why.message()), hint);
    };
    try {
      return TableFile(bytes, path, choice_);
    } catch (const SheetRefusal& why) {
      report(why, choosing(worded("choose the sheet, by name or by number, for example:  {}",
                                  settled_with({"1", ""}))));
    } catch (const WrongEncoding& why) {
      report(why,
             choosing(worded("save it as CSV UTF-8, or give its encoding, for example:  {}  ({})",
                             settled_with({"", "windows-1252"}), usual_encodings)));
    } catch (const Refusal& why) {
      report(why, why.hint());
    }
    return std::nullopt;
  }

  // The key as it would be with these choices.
  std::string settled_with(const TableChoice& choice, const std::string& columns = {}) const {
    const auto entry = [](const std::string& key, const std::string& value) {
      return value.empty() ? "" : fmt::format(", {}: {}", key, typed_in_yaml(value));
    };
    return fmt::format("pupils: {{file: {}{}{}{}}}", typed_in_yaml(file_.node()->text),
                       entry("sheet", choice.sheet), entry("encoding", choice.encoding),
                       columns.empty() ? "" : ", name: [" + columns + "]");
  }

  Message columns_hint(const ColumnRefusal& why) const {
    std::vector<std::string> headings(why.headings.size());
    std::ranges::transform(why.headings, headings.begin(), typed_in_yaml);
    return worded(
        "choose the columns of the name, with the first name first, in this form:  {}{}",
        settled_with(choice_, joined(headings, ", ")),
        why.numbers.empty()
            ? ""
            : fmt::format("  If this row is a pupil and no header, give numbers:  name: [{}]",
                          joined(why.numbers, ", ")));
  }

  std::vector<NamedPupil> placed(const std::vector<ListedPupil>& listed) const {
    std::vector<NamedPupil> pupils;
    Place place{source_};
    int line = 1;
    for (const ListedPupil& each : listed) {
      if (each.name.size() + each.group.size() > longest_name)
        throw LineRefusal(each.line,
                          worded("this name is over the limit of {} bytes", longest_name),
                          "put one name on each line");
      place = place.lines_below(each.line - std::exchange(line, each.line));
      pupils.push_back({each.name, each.group, place});
    }
    return pupils;
  }

  Value file_;
  TableChoice choice_;
  SourcePtr source_;
};

}  // namespace

void require_few_enough(std::size_t pupils, const Value& value) {
  if (pupils <= most_pupils) return;
  value.error(worded("there are over {} pupils", most_pupils), "make a spec for each year group");
  throw Reported();
}

Pupils read_pupils(const Value& value, PrintedText& printed, std::vector<std::string>& notes) {
  Pupils pupils;
  if (value.is_list()) {
    for (const Value& item : value.items()) pupils.all.push_back(read_listed_pupil(item));
    pupils.has_chosen_groups = true;
    if (pupils.all.empty())
      value.error("the list of pupils is empty",
                  worded("leave pupils out for one sheet to photocopy").with_fix(".", ""));
  } else if (value && !value.is_map() &&
             trimmed(value.node()->text).find_first_not_of("0123456789.,+-") ==
                 std::string_view::npos) {
    pupils.all.resize(value.number(1, most_pupils).value_or(0), {"", "", value.place()});
  } else if (value) {
    ClassFile file(value);
    pupils = {file.read(notes), !file.chosen.group.empty()};
  }
  require_few_enough(pupils.all.size(), value);
  for (const NamedPupil& pupil : pupils.all)
    printed.try_out(pupil.place, value.diagnostics(), Face::bold, plain(pupil.name));
  return pupils;
}

}  // namespace bookgen
