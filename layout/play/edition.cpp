#include "layout/play/edition.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/farm/parallel.hpp"
#include "engine/puzzle/fingerprint.hpp"
#include "engine/text/json_string.hpp"
#include "engine/text/words.hpp"
#include "layout/figures/band_marks.hpp"
#include "layout/figures/prize_cells.hpp"
#include "layout/parts/lessons.hpp"
#include "layout/play/figure_json.hpp"
#include "layout/play/sketch_json.hpp"
#include "layout/play/web_font.hpp"
#include "layout/play/words_json.hpp"
#include "layout/render/render.hpp"
#include "layout/text/data_url.hpp"

namespace bookgen {
namespace {

std::string name_in_a_daily(const Record& record, const Phrases& say) {
  const Posting& posting = record.posting;
  std::string name = posting.section;
  if (posting.running_number > 0)
    name += " " + say("title.issue", {{"issue", std::to_string(posting.running_number)}});
  const std::string title = posting.title.empty() ? title_of(record) : posting.title;
  if (!title.empty()) name += " · " + title;
  if (!posting.author.empty()) name += " · " + say("daily.byline", {{"author", posting.author}});
  return name;
}

// With a space before it; empty without a prize.
std::string prize_sentence(const Phrases& say, const Record& record) {
  const int border = record.graded.puzzle.grid().border;
  std::vector<std::string> places;
  places.reserve(record.posting.prize_cells.size());
  for (const Cell cell : record.posting.prize_cells)
    places.push_back(say("prize.place", {{"letter", prize_letter(places.size())},
                                         {"row", cell.row + 1 - border},
                                         {"column", cell.col + 1 - border}}));
  return places.empty() ? "" : " " + say("prize.places", {{"places", say.all_of(places)}});
}

std::string entry_json(const Record& record, int number, std::size_t topic, const Look& look,
                       const PlayOptions& options, const std::vector<PicturePtr>& pictures,
                       bool is_daily) {
  const GradedPuzzle& graded = record.graded;
  const Puzzle& puzzle = graded.puzzle;
  const Posting& posting = record.posting;
  const Grid board = puzzle.grid();
  const std::string title = title_of(record);
  const Figure figure = puzzle.family().figure(puzzle, {});
  const std::string heading = is_daily || !posting.sheet.empty() ? "" : posting.section;
  const std::string name =
      is_daily ? name_in_a_daily(record, look.phrases)
               : fmt::format("{} · {}",
                             posting.date.empty() ? std::to_string(number)
                                                  : label_in_book(look.phrases, record),
                             title.empty() ? kind_and_size(look.phrases, puzzle) : title);
  std::string json = fmt::format(
      R"({{"id":"{}","sheet":{},"pupil":{},"kind":"{}","heading":{},"name":{},"title":{},"band":{},"band_name":{},"topic":{},"rows":{},"cols":{},{},{})",
      puzzle_id(puzzle), json_string(posting.sheet),
      json_string(options.names ? posting.pupil : ""), puzzle.kind(), json_string(heading),
      json_string(name), json_string(title),
      options.shows_bands ? static_cast<int>(graded.grade.band) : 0,
      json_string(options.shows_bands ? band_word(look.phrases, graded.grade.band) : ""), topic,
      board.rows, board.cols,
      puzzle.family().play_rules(record, {look.phrases, look.theme.divide_sign}),
      figure.ground.empty() ? R"("sketch":)" + sketch_json(figure, FigureContent::of(look, record),
                                                           look.phrases, pictures)
                            : R"("figure":)" + figure_json(figure, look.theme, look.phrases));
  if (options.answers && !posting.is_held_back)
    json += "," + puzzle.family().play_help(record, voice_of(look, record), options.hints);
  return json + "}";
}

std::string image_json(const Sketch& drawing, Length side) {
  Frame frame{{side, side}};
  drawing(frame, Rect::at({}, frame.size).inset(1_pt));
  return json_string(data_url("image/svg+xml", render_svg(frame, "")));
}

// A screen has colour, whatever the pages have.
std::string picture_json(const PicturePtr& picture) {
  const auto draw = [&](Frame& frame, const Rect& square) {
    frame.add(Image{.picture = picture,
                    .rect = square.centring(picture->size_within(square.size())),
                    .in_colour = true,
                    .most_dpi = 200});
  };
  return image_json(draw, 72_pt);
}

// Each symbol as a label, and where it is a drawing as an image too.
std::string symbols_json(const Symbols* symbols) {
  std::vector<std::string> labels;
  std::vector<std::string> images;
  if (symbols != nullptr) {
    std::ranges::transform(symbols->labels, std::back_inserter(labels), json_string);
    for (const Sketch& drawing : symbols->given) images.push_back(image_json(drawing, 24_pt));
  }
  return fmt::format(R"("labels":[{}],"images":[{}])", fmt::join(labels, ","),
                     fmt::join(images, ","));
}

// Adds the item unless it is there already, and gives its place.
template <class T>
std::size_t place_in(std::vector<T>& list, const T& item) {
  const auto place = static_cast<std::size_t>(std::ranges::find(list, item) - list.begin());
  if (place == list.size()) list.push_back(item);
  return place;
}

// With its comma, since only a daily's page has this member.
std::string day_json(const Phrases& say, const PlayDay& day) {
  const auto other = [](std::string_view name, const std::optional<PlayDay::Other>& each) {
    return each ? fmt::format(R"("{}":{{"date":"{}","file":{}}},)", name, each->iso_date,
                              json_string(each->file))
                : "";
  };
  return fmt::format(R"("day":{{"date":"{}","notice":{},{}{}"index":{},"hasIndex":{}}},)",
                     day.iso_date, json_string(say("daily.opens_on", {{"date", day.in_words}})),
                     other("before", day.before), other("after", day.after), json_string(day.index),
                     day.has_index);
}

std::string edition_json(const Look& look, const PlayOptions& options,
                         const std::optional<PlayDay>& day, Records records) {
  std::vector<const Phrases*> wordings{&look.phrases};
  std::vector<std::pair<std::string, const Phrases*>> known;
  std::vector<std::string> topics;
  std::vector<std::size_t> topic_of;
  std::vector<int> numbers;
  std::vector<PicturePtr> pictures;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Topic topic = topics_of(look, records.subspan(i, 1))[0];
    const Phrases* wording = &topic.phrases(look);
    std::string rules = replace_all(
        fmt::format("{}", fmt::join(rule_sentences(look, topic, Wording::full), " ")), "*", "");
    rules += prize_sentence(look.phrases, records[i]);
    topic_of.push_back(place_in(known, {rules, wording}));
    if (topic_of.back() == topics.size()) {
      topics.push_back(fmt::format(R"({{"rules":{},"wording":{},{}}})", json_string(rules),
                                   place_in(wordings, wording), symbols_json(topic.symbols)));
    }
    for (const auto& mark : FigureContent::of(look, records[i]).pictures)
      place_in(pictures, mark.second);
    // Each pupil's sheet counts from 1, as in print.
    numbers.push_back(
        i > 0 && records[i].posting.sheet == records[i - 1].posting.sheet ? numbers.back() + 1 : 1);
  }
  std::vector<std::string> words(wordings.size());
  std::ranges::transform(wordings, words.begin(),
                         [](const Phrases* say) { return words_json(*say); });
  std::vector<std::string> entries(records.size());
  in_parallel(records.size(), [&](std::size_t i) {
    entries[i] =
        entry_json(records[i], numbers[i], topic_of[i], look, options, pictures, day.has_value());
  });
  std::vector<std::string> images(pictures.size());
  std::ranges::transform(pictures, images.begin(), picture_json);
  const std::string json = fmt::format(
      R"({{"divide":{},{}"wordings":[{}],"topics":[{}],"pictures":[{}],"puzzles":[{}]}})",
      json_string(look.theme.divide_sign), day ? day_json(look.phrases, *day) : "",
      fmt::join(words, ","), fmt::join(topics, ","), fmt::join(images, ","),
      fmt::join(entries, ",\n"));
  // No text can then close the script element, or open a comment in it.
  return replace_all(json, "<", "\\u003c");
}

std::string theme_css(const Theme& theme, const std::string& text) {
  std::string css = fmt::format(":root {{ --border-weight: {:g}; --corner: {}; }}\n",
                                theme.border_weight, theme.corner_radius > 0 ? "round" : "square");
  for (const Face face : {Face::text, Face::display, Face::clue, Face::given}) {
    const auto index = static_cast<std::size_t>(face);
    css += fmt::format("@font-face {{ font-family: bookgen-{}; src: url({}); }}\n",
                       face_names[index], font_data_url(theme.fonts[index], text));
  }
  return css;
}

}  // namespace

// In one pass, so that a title that looks like a hole stays a title.
std::string filled(std::string_view page, const std::map<std::string_view, std::string>& holes) {
  std::string html;
  for (std::size_t open = page.find("{{"); open != std::string_view::npos; open = page.find("{{")) {
    const std::size_t close = page.find("}}", open);
    html.append(page.substr(0, open)).append(holes.at(page.substr(open + 2, close - open - 2)));
    page.remove_prefix(close + 2);
  }
  return html.append(page);
}

std::string play_edition(const PlayerSource& player, const Look& look, const PlayOptions& options,
                         const PlayHeading& heading, Records records) {
  const auto& [title, credit, day] = heading;
  std::string edition = edition_json(look, options, day, records);
  const std::string style = theme_css(look.theme, title + credit + edition) + player.style;
  return filled(player.page,
                {{"language", escape_markup(replace_all(look.phrases.locale(), "_", "-"))},
                 {"title", escape_markup(title)},
                 {"credit", escape_markup(credit)},
                 {"style", style},
                 {"noscript", escape_markup(look.phrases("play.needs_script"))},
                 {"edition", std::move(edition)},
                 {"script", player.script}});
}

}  // namespace bookgen
