#include "app/spec/pupils_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/class_list.hpp"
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
    encoding_ = fields["encoding"].parsed(parse_encoding).value_or("");
    fields.refuse_others();
  }

  std::vector<NamedPupil> read(std::vector<std::string>& notes) {
    const std::optional<std::filesystem::path> path = file_.path();
    try {
      if (!path) return {};
      source_ = read_source(*path, megabyte, encoding_);
      const ClassList list = parse_class_list(source_->text, chosen);
      std::vector<NamedPupil> pupils = placed(list.pupils);
      warn(list, pupils);
      notes.push_back(fmt::format("read {} pupil{} from {}: {}{}", pupils.size(),
                                  pupils.size() == 1 ? "" : "s", path->string(),
                                  pupils.front().name,
                                  pupils.size() == 1 ? "" : " to " + pupils.back().name));
      if (!list.left_out.empty())
        notes.push_back(fmt::format("note: left out, as they are not pupils: \"{}\"",
                                    fmt::join(list.left_out, "\", \"")));
      return pupils;
    } catch (const ColumnRefusal& why) {
      file_.diagnostics().error(
          Place::of_line(source_, why.line), fmt::format("{}; {}", why.what(), why.hint()),
          "name the columns, by heading or by number, first name first, for example:  " +
              settled_with("name: [2, 1]"));
    } catch (const LineRefusal& why) {
      file_.diagnostics().error(Place::of_line(source_, why.line), why);
    } catch (const UnknownEncoding& why) {
      file_.error(why.what(), encoding_hint());
    } catch (const Refusal& why) {
      file_.error(
          why.what(),
          why.hint().empty()
              ? "pupils takes a number, a list such as [Ana, Ben], or the path of a class list"
              : why.hint());
    }
    return {};
  }

  ChosenColumns chosen;

 private:
  std::string settled_with(const std::string& key) const {
    return fmt::format("pupils: {{file: {}, {}}}", typed_in_yaml(file_.node()->text), key);
  }
  std::string encoding_hint() const {
    return fmt::format("save it as CSV UTF-8, or write  {}  ({})",
                       settled_with("encoding: windows-1252"), usual_encodings);
  }

  std::vector<NamedPupil> placed(const std::vector<ListedPupil>& listed) const {
    std::vector<NamedPupil> pupils;
    Place place{source_};
    int line = 1;
    for (const ListedPupil& each : listed) {
      if (each.name.size() + each.group.size() > longest_name)
        throw LineRefusal(each.line,
                          fmt::format("this name is over the limit of {} bytes", longest_name),
                          "put one name on each line");
      place = place.lines_below(each.line - std::exchange(line, each.line));
      pupils.push_back({first_name_first(each.name), each.group, place});
    }
    return pupils;
  }

  void warn(const ClassList& list, const std::vector<NamedPupil>& pupils) const {
    Diagnostics& diagnostics = file_.diagnostics();
    std::vector<std::string> columns(list.name_columns.size());
    std::ranges::transform(list.name_columns, columns.begin(), typed_in_yaml);
    for (const Doubt& doubt : list.doubts) {
      diagnostics.warning(Place::of_line(source_, doubt.line),
                          doubt.is_of_columns ? doubt.what + "; " + list.columns : doubt.what,
                          doubt.is_of_columns ? "name the columns, by heading or by number, first "
                                                "name first. As it is now read:  " +
                                                    settled_with(fmt::format(
                                                        "name: [{}]", fmt::join(columns, ", ")))
                                              : "if that is wrong, fill the row in or remove it");
    }
    std::vector<std::string> affected;
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 128; };
    for (const NamedPupil& pupil : pupils) {
      if (source_->is_guess && !std::ranges::all_of(pupil.name, is_ascii))
        affected.push_back(pupil.name);
    }
    if (!affected.empty())
      diagnostics.warning(
          file_.place(),
          "this list is not Unicode and names no encoding, so these names are a guess:",
          encoding_hint(), affected);
  }

  Value file_;
  std::string encoding_;
  SourcePtr source_;
};

}  // namespace

void require_few_enough(std::size_t pupils, const Value& value) {
  if (pupils <= most_pupils) return;
  value.error(fmt::format("there are over {} pupils", most_pupils),
              "make a spec for each year group");
  throw Reported();
}

Pupils read_pupils(const Value& value, PrintedText& printed, std::vector<std::string>& notes) {
  Pupils pupils;
  if (value.is_list()) {
    for (const Value& item : value.items()) {
      const std::optional<std::string> name = item.text();
      if (name == "") item.error("this name is empty");
      pupils.all.push_back({first_name_first(name.value_or("")), "", item.place()});
    }
    if (pupils.all.empty())
      value.error("the list of pupils is empty", "leave pupils out for one sheet to photocopy");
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
