#include <algorithm>

#include "app/spec/data_files.hpp"
#include "app/spec/spec_reader.hpp"
#include "engine/kinds/kinds.hpp"
#include "engine/text/words.hpp"

namespace bookgen {
namespace {

PicturePtr built_in_picture(std::string_view name, const Value& value, PrintedText& printed) {
  return printed.pictures.picture(
      data_folder() / "templates/pictures" / (std::string(name) + ".svg"), value.place(),
      value.diagnostics());
}

// A null one stands for the figure's own mark.
PicturePtr read_mark(const Value& item, PrintedText& printed) {
  const std::string name = lower_case(item.scalar().value_or("arrow"));
  const std::vector<std::string_view> built_in = item.key().option_names();
  if (name == "arrow") return nullptr;
  if (std::ranges::count(built_in, name) > 0) return built_in_picture(name, item, printed);
  if (name.find_first_of("./") != std::string::npos) return printed.pictures.picture(item);
  item.error(worded("there is no {} \"{}\"", own_word("picture"), name),
             worded("{} (or give the path of a file of your own)", suggestion(name, built_in)));
  return nullptr;
}

std::vector<PicturePtr> read_marks(const Value& value, Band band, PrintedText& printed) {
  std::vector<PicturePtr> pictures;
  for (const Value& item : value.items()) pictures.push_back(read_mark(item, printed));
  if (value || band != Band::kids) return pictures;
  for (const std::string_view name : words_between(value.key().usual_for_kids, ", "))
    pictures.push_back(built_in_picture(name, value, printed));
  return pictures;
}

}  // namespace

void read_trimmings(Fields& fields, const GradedPuzzle& like, PrintedText& printed) {
  Look::SectionSymbols::Trimmed read{like.puzzle.kind(), like.grade.band, like.puzzle.grid(), {}};
  for (const Key& key : kind_of(like.puzzle).keys()) {
    if (!key.is_only_for_looks) continue;
    const Value value = fields[key.name];
    if (key.type == Key::Type::flag) {
      read.trimmings.lower_case = value.is_on();
    } else if (auto pictures = read_marks(value, read.band, printed); !pictures.empty()) {
      read.trimmings.pictures[std::string(key.name)] = std::move(pictures);
    }
  }
  std::vector<Look::SectionSymbols::Trimmed>& all = printed.look.symbols.back().trimmed;
  const auto twin = std::ranges::find_if(all, [&](const auto& each) {
    return each.kind == read.kind && each.band == read.band && each.grid == read.grid;
  });
  if (twin == all.end()) return all.push_back(std::move(read));
  if (twin->trimmings != read.trimmings)
    fields.value().error("this has the kind, size and level of an earlier entry, but another look",
                         "give it a section of its own");
}

}  // namespace bookgen
