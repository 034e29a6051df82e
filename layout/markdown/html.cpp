#include "layout/markdown/html.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "engine/text/words.hpp"

namespace bookgen::markdown {
namespace {

[[noreturn]] void refuse_mark(const Tag& tag, const std::string& mark) {
  throw LineRefusal(tag.line, worded("{} cannot be set", mark),
                    "take it out, or make the page a PDF; to print a < or a [, put \\ before it");
}

// Its attributes, with the properties of its style among them.
Tag with_style_read(Tag tag) {
  // Those on the second line change nothing on paper.
  constexpr std::string_view known =
      "class style src href title width height align colspan rowspan start type "
      "id name lang dir alt role custom-style fig-alt target rel scope valign border loading";
  for (const char* change :
       {"insertion", "deletion", "comment-start", "paragraph-insertion", "paragraph-deletion"}) {
    if (tag.has_class(change))
      throw LineRefusal(tag.line, "this is a tracked change or a comment",
                        "accept or reject it in the document, and convert that again");
  }
  for (const auto& [name, value] : tag.attributes) {
    if (!is_listed(name, known) && !name.starts_with("data-") && !name.starts_with("aria-"))
      refuse_mark(tag, fmt::format("{}=\"{}\"", name, value));
  }
  const std::string style = lower_case(tag["style"]);
  for (const std::string_view property : words_between(style, ";")) {
    const std::size_t colon = std::min(property.find(':'), property.size() - 1);
    const std::string name(trimmed(property.substr(0, colon)));
    const std::string value(trimmed(property.substr(colon + 1)));
    if (name == "width" || name == "height" || name == "text-align") {
      tag.attributes[name == "text-align" ? "align" : name] = value;
    } else if (is_listed(fmt::format("{}:{}", name, value),
                         "text-decoration:underline text-decoration:line-through "
                         "font-variant:small-caps font-weight:bold font-style:italic")) {
      tag.attributes["class"].append(" ").append(value);
    } else if (!name.empty()) {
      refuse_mark(tag, fmt::format("the style \"{}\"", trimmed(property)));
    }
  }
  return tag;
}

Effect effect_of(const Tag& tag) {
  const std::string& name = tag.name;
  const std::string align = lower_case(name == "center" ? name : tag["align"]);
  Effect effect{
      .bold = is_listed(name, "b strong") || tag.has_class("bold"),
      .italic = is_listed(name, "i em cite") || tag.has_class("italic"),
      .underlined = is_listed(name, "u ins") || tag.has_class("underline") || tag.has_class("ul"),
      .struck = is_listed(name, "s del strike") || tag.has_class("line-through"),
      // pandoc's arrow from a note back to its place is for screens.
      .hidden = tag.has_class("footnote-back"),
      .address = replace_all(std::string(tag["href"]), "&amp;", "&")};
  if (tag.has_class("smallcaps") || tag.has_class("small-caps"))
    effect.position = Span::Position::small_capitals;
  if (name == "sup") effect.position = Span::Position::raised;
  if (name == "sub") effect.position = Span::Position::lowered;
  if (align == "left") effect.align = Align::left;
  if (align == "center") effect.align = Align::centre;
  if (align == "right") effect.align = Align::right;
  return effect;
}

int count_in(const Tag& tag, std::string_view attribute) {
  const std::string_view text = tag[attribute];
  int count = 1;
  std::from_chars(text.data(), text.data() + text.size(), count);
  return std::clamp(count, 1, 100'000);
}

void read_size(const Tag& tag, Illustration& picture) {
  constexpr auto points_in = std::to_array<std::pair<std::string_view, double>>(
      {{"", 0.75}, {"px", 0.75}, {"pt", 1}, {"in", 72}, {"cm", 72 / 2.54}, {"mm", 72 / 25.4}});
  for (const auto& [name, length] :
       {std::pair{"width", &picture.width}, {"height", &picture.height}}) {
    const std::string_view text = tag[name];
    if (text.empty() || text == "auto") continue;
    const std::string figures(text.substr(0, text.find_first_not_of("0123456789.")));
    char* end = nullptr;
    const double amount = std::strtod(figures.c_str(), &end);
    const std::string_view unit = text.substr(end - figures.c_str());
    const auto known =
        std::ranges::find(points_in, unit, &std::pair<std::string_view, double>::first);
    const bool is_share = unit == "%" && length == &picture.width;
    if (!(amount > 0 && amount < 100'000) || (known == points_in.end() && !is_share))
      throw LineRefusal(tag.line, worded("a picture's {} cannot be {}", name, text),
                        "give a number and one of in, cm, mm, pt or px");
    if (is_share) {
      picture.share_of_column = std::max(amount, 1.0) / 100;
    } else {
      *length = Length::from_points(std::max(1.0, amount * known->second));
    }
  }
}

std::string roman_numeral(int number) {
  constexpr auto values = std::to_array<std::pair<int, std::string_view>>({{100, "c"},
                                                                           {90, "xc"},
                                                                           {50, "l"},
                                                                           {40, "xl"},
                                                                           {10, "x"},
                                                                           {9, "ix"},
                                                                           {5, "v"},
                                                                           {4, "iv"},
                                                                           {1, "i"}});
  std::string numeral;
  for (const auto& [value, letters] : values) {
    for (; number >= value; number -= value) numeral += letters;
  }
  return numeral;
}

std::string item_marker(const std::string& type, int number) {
  if (type.empty()) return "•";
  std::string count = is_listed(type, "a A") && number <= 26
                          ? std::string(1, static_cast<char>('a' + number - 1))
                      : is_listed(type, "i I") && number < 400 ? roman_numeral(number)
                                                               : std::to_string(number);
  for (char& c : count) {
    if (is_listed(type, "A I") && is_letter(c)) c = static_cast<char>(c - 'a' + 'A');
  }
  return count + ".";
}

}  // namespace

bool needs_no_closing(std::string_view tag_name) {
  return is_listed(tag_name, "br hr wbr col li table tr td th");
}

Illustration HtmlReader::picture_at(std::string_view address) const {
  const Tag* tag = tags_.take(address);
  if (tag != nullptr) return {.file = "", .bytes = tags_.data_of(*tag)};
  return {std::string(address)};
}

bool HtmlReader::read_own(const Tag& tag) {
  if (tag.name == marker_tag) {
    builder_.set_marker(std::string(tag["text"]));
  } else if (tag.name == caption_tag) {
    builder_.start(Paragraph::Style::caption);
  } else if (tag.name == size_tag) {
    if (Illustration* picture = builder_.last_picture()) read_size(with_style_read(tag), *picture);
  } else if (tag.name == data_tag) {
    throw LineRefusal(tag.line, "this line holds a picture, but nothing says where to print it",
                      "write ![](data:...) on a line of its own, or export the document again");
  } else {
    return false;
  }
  return true;
}

bool HtmlReader::read_block(const Tag& tag) {
  using enum Paragraph::Style;
  if (!is_listed(tag.name, "p div section center blockquote figure figcaption h1 h2 h3 h4 h5 h6"))
    return false;
  // pandoc numbers these from 1 again, so that two notes would have the same number.
  if (tag.has_class("footnotes"))
    throw LineRefusal(tag.line, "a table that is written in HTML has footnotes of its own",
                      "in the document, move them out of the table, or split its merged cells and "
                      "convert it without -t gfm");
  if (tag.closes || tag.name == "p") builder_.close(tag.name);
  if (!tag.closes) builder_.open(tag.name, effect_of(tag));
  if (tag.name == "blockquote") builder_.indent(tag.closes ? -1 : 1);
  builder_.start(tag.closes                 ? body
                 : tag.name == "figcaption" ? caption
                 : tag.name == "h1"         ? heading
                 : tag.name == "h2"         ? subheading
                 : tag.name[0] == 'h'       ? minor_heading
                                            : body);
  return true;
}

bool HtmlReader::read_list(const Tag& tag) {
  if (!is_listed(tag.name, "ul ol li")) return false;
  if (tag.name != "li" && !tag.closes) {
    if (std::ssize(lists_) >= deepest_prose) refuse_depth(tag.line);
    const std::string_view type = tag["type"].empty() ? "1" : tag["type"];
    lists_.push_back({std::string(tag.name == "ul" ? "" : type), count_in(tag, "start")});
    return true;
  }
  if (lists_.empty()) lists_.emplace_back();
  List& list = lists_.back();
  if (std::exchange(list.has_item, false)) builder_.indent(-1);
  if (tag.name != "li") {
    lists_.pop_back();
  } else if (!tag.closes) {
    builder_.start_item(item_marker(list.type, list.next++));
    builder_.indent(1);
    list.has_item = true;
  }
  return true;
}

bool HtmlReader::read_table(const Tag& tag) {
  if (!is_listed(tag.name, "table caption colgroup col thead tbody tfoot tr td th")) return false;
  if (tag.name == "table") {
    tag.closes ? builder_.end_table() : builder_.start_table();
  } else if (tag.closes) {
    builder_.end_cell();
  } else if (tag.name == "tr") {
    builder_.start_row();
  } else if (tag.name == "td" || tag.name == "th") {
    builder_.start_cell(tag.name == "th", count_in(tag, "colspan"), count_in(tag, "rowspan"),
                        effect_of(tag).align.value_or(Align::left));
  }
  return true;
}

bool HtmlReader::read_single(const Tag& tag) {
  if (tag.name == "br") builder_.add_exactly("\n");
  if (tag.name == "hr" && !tag.closes) builder_.add_rule();
  if (tag.name == "img" && !tag.closes) {
    // Its alt text is for those who cannot see it, and no program shows that as a caption.
    Illustration picture = picture_at(replace_all(std::string(tag["src"]), "&amp;", "&"));
    read_size(tag, picture);
    builder_.start_picture(std::move(picture));
    builder_.end_picture();
    builder_.add_description(tag["alt"]);
  }
  return is_listed(tag.name, "br hr img wbr");
}

void HtmlReader::read(const Tag& given) {
  if (given.line > 0) builder_.line = given.line;
  if (read_own(given)) return;
  constexpr std::string_view styles =
      "a span b strong i em cite u ins s del strike sup sub mark code kbd abbr";
  const Tag tag = with_style_read(given);
  if (read_block(tag) || read_list(tag) || read_table(tag) || read_single(tag)) return;
  if (!is_listed(tag.name, styles))
    refuse_mark(tag, fmt::format("the HTML tag <{}{}>", tag.closes ? "/" : "", tag.name));
  tag.closes ? builder_.close(tag.name) : builder_.open(tag.name, effect_of(tag));
}

}  // namespace bookgen::markdown
