#include "layout/pictures/printable_svg.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"
#include "layout/pictures/bitmap.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/pictures/svg_features.hpp"
#include "layout/pictures/svg_styles.hpp"
#include "layout/text/data_url.hpp"

namespace bookgen {
namespace {

using XmlNode = pugi::xml_node;

// Illustrator names its namespaces and styles in the document's type, which pugixml passes over.
std::string with_entities_written_out(std::string_view text, const std::string& name) {
  constexpr std::string_view opening = "<!ENTITY";
  std::map<std::string_view, std::string_view> entities;
  for (std::size_t at = text.find(opening); at != std::string_view::npos;
       at = text.find(opening, at)) {
    at += opening.size();
    const std::size_t open = text.find_first_of("\"'", at);
    const std::size_t close = open < text.size() ? text.find(text[open], open + 1) : open;
    if (close == std::string_view::npos) break;
    entities.emplace(trimmed(text.substr(at, open - at)), text.substr(open + 1, close - open - 1));
    at = close;
  }
  std::string whole;
  for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
    constexpr std::size_t longest_name = 64;
    const std::string_view entity =
        text.substr(at + 1, text.substr(at + 1, longest_name).find(';'));
    const auto known = entity.size() < longest_name ? entities.find(entity) : entities.end();
    whole.append(text.substr(0, at)).append(known == entities.end() ? "&" : known->second);
    text.remove_prefix(
        std::min(text.size(), at + (known == entities.end() ? 1 : entity.size() + 2)));
    if (whole.size() > largest_picture_file)
      throw Refusal(worded("{} unfolds to over 100 MB", name), "export it again, as plain SVG");
  }
  return whole.append(text);
}

std::string_view local_part(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

// A drawing program keeps its own notes in elements of other namespaces.
bool is_svg_element(XmlNode node) {
  const std::string_view name = node.name();
  const std::size_t colon = name.find(':');
  const std::string declaration =
      colon == std::string_view::npos ? "xmlns" : fmt::format("xmlns:{}", name.substr(0, colon));
  for (; !node.empty(); node = node.parent()) {
    if (const pugi::xml_attribute space = node.attribute(declaration.c_str()))
      return std::string_view(space.value()) == "http://www.w3.org/2000/svg";
  }
  return colon == std::string_view::npos;
}

bool is_words(XmlNode node) {
  return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

bool has_words(XmlNode node) {
  return !node.find_node(
                  [](XmlNode each) { return is_words(each) && !trimmed(each.value()).empty(); })
              .empty();
}

// As the element itself sets it, and not a style sheet.
std::string own_setting(XmlNode node, const char* property) {
  std::string value = node.attribute(property).value();
  for (const CssDeclaration& each : css_declarations(node.attribute("style").value())) {
    if (each.property == property) value = each.value;
  }
  return value;
}

std::string words_in(XmlNode node) {
  std::string words;
  for (const XmlNode each : node.children()) words += each.value();
  return words;
}

// librsvg does not know this filter, but it knows the five that define it.
void spell_out_drop_shadow(XmlNode shadow, int number) {
  const auto take = [&](const char* name, const char* otherwise) {
    std::string value = shadow.attribute(name).as_string(otherwise);
    shadow.remove_attribute(name);
    return value;
  };
  const auto add = [&](XmlNode before, const char* sort,
                       std::initializer_list<std::pair<const char*, std::string>> attributes) {
    XmlNode added = before.parent().insert_child_after(sort, before);
    for (const auto& [name, value] : attributes) {
      if (!value.empty()) added.append_attribute(name) = value.c_str();
    }
    return added;
  };
  const std::string source = fmt::format("bookgen-source-{}", number);
  const std::string shape = fmt::format("bookgen-shape-{}", number);
  XmlNode last = add(shadow, "feOffset", {{"in", take("in", "")}, {"result", source}});
  last = add(last, "feGaussianBlur", {{"stdDeviation", take("stdDeviation", "2")}});
  last =
      add(last, "feOffset", {{"dx", take("dx", "2")}, {"dy", take("dy", "2")}, {"result", shape}});
  const std::string result = take("result", "");
  // What is left of it gives the colour.
  shadow.set_name("feFlood");
  shadow.parent().insert_move_after(shadow, last);
  last = add(shadow, "feComposite", {{"in2", shape}, {"operator", "in"}});
  XmlNode merge = add(last, "feMerge", {{"result", result}});
  merge.append_child("feMergeNode");
  merge.append_child("feMergeNode").append_attribute("in") = source.c_str();
}

class SvgRewriter {
 public:
  SvgRewriter(std::string_view bytes, const std::string& name)
      : name_(name), text_(with_entities_written_out(bytes, name)) {}

  PrintableSvg rewritten() {
    const pugi::xml_parse_result parsed = document_.load_buffer(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    if (!parsed)
      throw Refusal(worded("{} is damaged at line {}: {}", name_, line_at(text_, parsed.offset),
                           lower_case(parsed.description())),
                    "export it again");
    const XmlNode root = document_.document_element();
    if (local_part(root.name()) != "svg")
      throw Refusal(worded("{} is not an SVG picture, whatever its name says", name_),
                    "if it is a web page, download the picture itself");
    note_references(root, 0);
    prune(root);
    for (const XmlNode node : elements_) learn_from(node);
    for (const XmlNode node : elements_) {
      try {
        rewrite(node);
      } catch (const Undrawable& fault) {
        throw Refusal(
            worded("{} would not print as it looks: line {} has {}", name_,
                   line_at(text_, std::max<std::ptrdiff_t>(node.offset_debug(), 0)), fault.what),
            std::string(fault.remedy));
      }
    }
    std::ostringstream out;
    root.print(out, "", pugi::format_raw, pugi::encoding_utf8);
    return {std::move(out).str(), has_filters_or_masks_};
  }

 private:
  void note_references(XmlNode node, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest)
      throw Refusal(worded("{} has groups nested over 200 deep", name_), "ungroup them");
    const auto note = [&](std::string_view text) {
      for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at)) {
        const std::size_t start = at + 1;
        at = text.find_first_of("\"') ;#", start);
        referred_to_.emplace(text.substr(start, at - start));
      }
    };
    note(node.value());
    for (const pugi::xml_attribute each : node.attributes()) note(each.value());
    for (const XmlNode child : node.children()) note_references(child, depth + 1);
  }

  bool is_never_drawn(XmlNode node) const {
    const std::string_view name = local_part(node.name());
    if (!is_svg_element(node) || sort_of_svg_element(name) == SvgElement::never_shown) return true;
    // Inkscape leaves empty text frames behind, and Illustrator has a branch for itself alone.
    if ((name == "flowRoot" || name == "text") && !has_words(node)) return true;
    if (std::string_view(node.attribute("requiredExtensions").value())
            .starts_with("http://ns.adobe.com"))
      return true;
    const auto is_needed = [&](XmlNode each) {
      return local_part(each.name()) == "style" ||
             (!each.attribute("id").empty() && referred_to_.contains(each.attribute("id").value()));
    };
    return own_setting(node, "display") == "none" && !is_needed(node) &&
           node.find_node(is_needed).empty();
  }

  void prune(XmlNode node) {
    elements_.push_back(node);
    for (XmlNode child = node.first_child(), next; !child.empty(); child = next) {
      next = child.next_sibling();
      if (child.type() != pugi::node_element) continue;
      if (is_never_drawn(child))
        node.remove_child(child);
      else
        prune(child);
    }
  }

  void learn_from(XmlNode node) {
    const std::string_view name = local_part(node.name());
    has_text_ = has_text_ || name == "text";
    styles_.learn_variables(node.attribute("style").value(), node == elements_[0]);
    if (name != "style") return;
    for (const CssRule& rule : css_rules(words_in(node))) {
      if (!rule.head.starts_with('@'))
        styles_.learn_variables(rule.body, rule.head == ":root" || rule.head == "svg");
    }
  }

  void rewrite(XmlNode node) {
    const std::string name(local_part(node.name()));
    if (sort_of_svg_element(name) == SvgElement::unknown) {
      const std::string what = fmt::format("a <{}>", name);
      throw has_words(node) ? Undrawable{"text in " + what, outline_the_text} : Undrawable{what};
    }
    for (const pugi::xml_attribute each : node.attributes()) rewrite_attribute(name, each);
    if (name == "style") {
      // Its content is replaced, and a tag that went with it would still be among the elements.
      if (!node.find_child([](XmlNode each) { return each.type() == pugi::node_element; }).empty())
        throw Undrawable{"a tag inside a <style>"};
      const std::string sheet = styles_.plain_sheet(words_in(node), has_text_);
      note_filters_in(sheet);
      node.remove_children();
      node.text() = sheet.c_str();
    }
    if (name == "text" || name == "tspan") rewrite_text(node);
    if (name == "clipPath") require_one_shape(node);
    if (name == "feDropShadow") spell_out_drop_shadow(node, ++shadows_);
    has_filters_or_masks_ = has_filters_or_masks_ || name == "filter" || name == "mask";
  }

  void note_filters_in(std::string_view styles) {
    has_filters_or_masks_ = has_filters_or_masks_ ||
                            styles.find("blur(") != std::string_view::npos ||
                            styles.find("drop-shadow(") != std::string_view::npos;
  }

  void rewrite_attribute(const std::string& element, pugi::xml_attribute attribute) {
    const std::string_view name = attribute.name();
    const std::string_view value = attribute.value();
    if (local_part(name) == "href") {
      if (element == "a" || value.starts_with('#')) return;
      if (!value.starts_with("data:") || element == "use")
        throw Undrawable{"a link to another file",
                         "embed that file in the SVG; nothing is fetched"};
      return rewrite_picture(attribute);
    }
    if (name.find(':') != std::string_view::npos) return;
    const std::string plain = name == "style"         ? styles_.plain_block(value, has_text_)
                              : is_svg_property(name) ? styles_.plain_value(value)
                                                      : std::string(value);
    require_drawable_attribute(element, name, plain, has_text_);
    note_filters_in(plain);
    attribute = plain.c_str();
  }

  // librsvg leaves out a picture that it cannot read, and knows nothing of profiles or orientation.
  void rewrite_picture(pugi::xml_attribute address) const {
    const std::string bytes = bytes_of_data_url(address.value());
    const std::optional<BitmapFormat> format = bitmap_format_of(bytes);
    if (!format)
      throw Undrawable{"a picture that is not a PNG, JPEG or WebP", "embed it as one of those"};
    Bitmap bitmap = decode_bitmap(bytes, "a picture in " + name_, std::numeric_limits<int>::max());
    const bool is_plain_jpeg = format == BitmapFormat::jpeg && bitmap.orientation == 1 &&
                               !bitmap.was_converted && !bitmap.has_plates;
    address = (is_plain_jpeg ? data_url("image/jpeg", bytes)
                             : data_url("image/png", as_plain_png(std::move(bitmap))))
                  .c_str();
  }

  static void rewrite_text(XmlNode node) {
    bool shows_words = false;
    for (XmlNode each : node.children()) {
      if (!is_words(each)) continue;
      // A browser takes the end of a line for a space, and librsvg for nothing.
      each.set_value(replace_all(each.value(), "\n", " ").c_str());
      shows_words = shows_words || !trimmed(each.value()).empty();
    }
    for (; shows_words && !node.empty(); node = node.parent()) {
      const std::string families = own_setting(node, "font-family");
      if (!families.empty() && families != "inherit") return require_installed_family(families);
    }
  }

  // librsvg joins a clip's shapes into one path, in which their overlaps can cancel, and it does
  // not clip a clip.
  static void require_one_shape(XmlNode clip) {
    const auto is_clipped = [](XmlNode node) {
      return own_setting(node, "clip-path").starts_with("url");
    };
    const auto count = [&](auto test) { return std::count_if(clip.begin(), clip.end(), test); };
    const auto shapes = count([](XmlNode each) { return each.type() == pugi::node_element; });
    // These all run the same way round, unless they are mirrored.
    const auto regular = count([](XmlNode each) {
      const std::string_view name = local_part(each.name());
      return (name == "rect" || name == "circle" || name == "ellipse") &&
             each.attribute("transform").empty();
    });
    if (is_clipped(clip) || count(is_clipped) > 0 || (shapes > 1 && regular < shapes))
      throw Undrawable{"a clip of several shapes",
                       "unite them into one path, or export the picture as a large PNG"};
  }

  const std::string& name_;
  std::string text_;
  pugi::xml_document document_;
  std::set<std::string> referred_to_;
  // Those that may be drawn, each before its children.
  std::vector<XmlNode> elements_;
  SvgStyles styles_;
  bool has_text_ = false;
  bool has_filters_or_masks_ = false;
  int shadows_ = 0;
};

}  // namespace

PrintableSvg printable_svg(std::string_view bytes, const std::string& name) {
  return SvgRewriter(bytes, name).rewritten();
}

}  // namespace bookgen
