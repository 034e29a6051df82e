#include "layout/play/day_index.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/text/json_string.hpp"
#include "engine/text/words.hpp"
#include "layout/render/render.hpp"

namespace bookgen {

std::string day_index(const PlayerSource& source, const Phrases& say, const std::string& title,
                      const std::string& file, std::span<const IndexEntry> days) {
  std::vector<std::string> entries;
  for (const IndexEntry& day : days)
    entries.push_back(fmt::format(R"({{"date":"{}","name":{},"file":{}}})", day.iso_date,
                                  json_string(day.name), json_string(day.file)));
  return filled(source.page,
                {{"language", escape_markup(replace_all(say.locale(), "_", "-"))},
                 {"title", escape_markup(title)},
                 {"style", source.style},
                 {"earlier", escape_markup(say("daily.index_earlier"))},
                 {"streak", escape_markup(say("play.streak", {{"need", "{need}"}}))},
                 {"partly", escape_markup(say("play.day_partly"))},
                 {"solved", escape_markup(say("play.day_solved"))},
                 {"embed", escape_markup(say("play.embed"))},
                 {"late", escape_markup(say("daily.index_late"))},
                 {"empty", escape_markup(say("daily.index_empty"))},
                 {"noscript", escape_markup(say("play.needs_script"))},
                 {"days", replace_all(fmt::format(R"({{"index":{},"days":[{}]}})",
                                                  json_string(file), fmt::join(entries, ",\n")),
                                      "<", "\\u003c")},
                 {"script", source.script}});
}

}  // namespace bookgen
