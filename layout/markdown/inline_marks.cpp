#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "engine/text/words.hpp"
#include "layout/markdown/html.hpp"
#include "layout/markdown/passes.hpp"
#include "layout/text/prose.hpp"

namespace bookgen::markdown {
namespace {

constexpr std::size_t none = std::string_view::npos;
// Every search ahead is bounded, or a long paragraph would take time by its square.
constexpr std::size_t longest_label = 200;
constexpr std::size_t longest_address = 2000;

bool is_gap_letter(char c) {
  return c == ' ' || c == '\n' || c == '\t';
}

bool is_sign(char c) {
  return c > ' ' && c < 127 && !is_letter(c) && !is_figure(c);
}

// The "[label]" that starts the text, or nothing.
std::string_view label_at(std::string_view text) {
  const std::size_t end = text.substr(0, longest_label).find_first_of("[]", 1);
  return text.starts_with('[') && end != none && text[end] == ']' ? text.substr(0, end + 1) : "";
}

// What the meaning of a mark depends on, elsewhere in the text.
struct Survey {
  std::set<std::string> closed_tags;
  // Labels are in lower case, with their brackets.
  std::set<std::string> defined;
  std::set<std::string> mentioned;
  // As in [words][label] or ![label].
  std::set<std::string> linked;

  explicit Survey(const Lines& lines) {
    for (const Line& line : lines) {
      const std::string_view text = line.is_code ? std::string_view() : line.text;
      for (std::size_t at = 0; (at = text.find_first_of("[<", at)) != none; ++at) {
        std::string_view rest = text.substr(at);
        if (rest.starts_with("</")) {
          if (const std::optional<Tag> tag = take_html_tag(rest)) closed_tags.insert(tag->name);
        }
        const std::string label = lower_case(label_at(text.substr(at)));
        if (label.empty()) continue;
        const bool defines =
            text.substr(at + label.size()).starts_with(':') && text.find_first_not_of(" >") == at;
        (defines ? defined : mentioned).insert(label);
        if (at > 0 && is_one_of(text[at - 1], "]!")) linked.insert(label);
      }
    }
  }
};

// Reads lines that have no blank one among them.
class InlineReader {
 public:
  InlineReader(std::span<const Line> lines, const Survey& survey, Tags& tags)
      : lines_(lines), survey_(survey), tags_(tags), numbers_{lines[0].number} {
    for (const Line& line : lines)
      text_.append(&line == lines.data() ? "" : "\n").append(line.text);
  }

  void read_into(Lines& result) {
    while (at_ < text_.size()) {
      if (!(in_html_ ? read_in_html() : read_mark())) copy(1);
      if (at_ >= script_end_) end_script();
    }
    auto number = numbers_.begin();
    for (const std::string_view line : split(out_, '\n'))
      result.push_back({std::string(line), *number++});
  }

 private:
  // A bracket that is still open.
  struct Bracket {
    std::size_t in_out = 0;
    bool is_picture = false;
  };

  std::string_view rest() const { return std::string_view(text_).substr(at_); }
  char before() const { return at_ == 0 ? '\n' : text_[at_ - 1]; }
  char ahead(std::size_t by) const { return at_ + by < text_.size() ? text_[at_ + by] : '\n'; }
  int line() const { return lines_[row_].number; }
  // Nothing stands before it on its line but the marks of quotations.
  bool starts_line() const {
    const std::size_t last = at_ == 0 ? none : text_.find_last_not_of(" >", at_ - 1);
    return last == none || text_[last] == '\n';
  }
  std::size_t run_length() const {
    return std::min(rest().find_first_not_of(ahead(0)), rest().size());
  }

  // These return true, for "the mark has been read".
  bool skip(std::size_t count) {
    row_ += std::ranges::count(rest().substr(0, count), '\n');
    at_ += count;
    return true;
  }
  bool copy(std::size_t count) {
    for (const char c : rest().substr(0, count)) {
      out_ += c;
      ++at_;
      if (c == '\n') numbers_.push_back(lines_[++row_].number);
    }
    return true;
  }
  bool escape() {
    out_ += '\\';
    return copy(1);
  }
  bool skip_to(std::string_view left) { return skip(rest().size() - left.size()); }
  std::string token(Tag tag) {
    tag.line = line();
    return tags_.add(std::move(tag));
  }

  // Its second mark may have gone by within a link or code, and then it ends after that.
  void end_script() {
    out_ += token({text_[script_end_] == '^' ? "sup" : "sub", true});
    if (at_ == std::exchange(script_end_, none)) skip(1);
  }

  bool read_mark() {
    switch (ahead(0)) {
      case '\\':
        return read_backslash();
      case '`':
        return read_code();
      case '<':
        return read_angle();
      case '[':
        return read_open_bracket();
      case ']':
        return read_close_bracket();
      case '{':
        return read_heading_braces();
      case '*':
        return is_figure(before()) && is_figure(ahead(1)) ? escape() : read_run();
      case '~':
        return run_length() > 1 ? read_run() : read_script() || escape();
      case '^':
        return read_script();
      case '$':
        refuse_any_equation();
        return false;
      case ':':
        if (rest().starts_with("://") && address_end_ <= at_)
          address_end_ = text_.find_first_of(" \n", at_);
        return false;
      default:
        return false;
    }
  }

  // Within a table in HTML, nothing is Markdown.
  bool read_in_html() {
    if (ahead(0) == '<') return read_angle();
    if (ahead(0) == ' ' && before() == '\n') return skip(run_length());
    if (ahead(0) == '&') {
      const std::size_t end = rest().substr(0, 12).find_first_of("; \n<");
      if (end != none && ahead(end) == ';') return copy(end + 1);
    }
    return is_sign(ahead(0)) && escape();
  }

  bool read_backslash() {
    if (ahead(1) == ' ' && script_end_ != none) {
      out_ += "\u00A0";
      return skip(2);
    }
    // pandoc also writes the line break that ends a paragraph.
    if (rest().size() == 1 && before() != ':') return skip(1);
    return copy(is_sign(ahead(1)) ? 2 : 1);
  }

  bool read_code() {
    const std::size_t length = run_length();
    std::size_t end = unmatched_ticks_.contains(length) ? none : rest().find('`', length);
    while (end != none) {
      const std::size_t after = std::min(rest().find_first_not_of('`', end), rest().size());
      if (after - end == length) break;
      end = rest().find('`', after);
    }
    if (end == none) {
      unmatched_ticks_.insert(length);
      return copy(length);
    }
    constexpr std::string_view html = "{=html}";
    if (rest().substr(end + length).starts_with(html)) {
      skip(length);
      const std::size_t stop = at_ + end - length;
      while (at_ < stop) {
        if (!read_in_html()) copy(1);
      }
      return at_ > stop || skip(length + html.size());
    }
    copy(end + length);
    if (std::string_view left = rest(); take_braces(left)) skip_to(left);
    return true;
  }

  // As in <https://example.org> or <ann@example.org>. 0 where there is none.
  std::size_t address_in_angles() const {
    const std::size_t end = rest().substr(0, longest_address).find_first_of("<> \n", 1);
    if (end == none || ahead(end) != '>') return 0;
    const std::string_view address = rest().substr(1, end - 1);
    return is_web_address(address) || address.find('.', address.find('@')) != none ? end + 1 : 0;
  }

  bool read_angle() {
    if (rest().starts_with("<!--")) {
      const std::size_t end = rest().find("-->");
      if (end == none) refuse_open_comment(line());
      out_ += filler;
      return skip(end + 3);
    }
    std::string_view left = rest();
    const std::optional<Tag> tag = take_html_tag(left);
    // "<name>" is text, since nothing closes it.
    if (tag && (tag->closes || !tag->attributes.empty() || needs_no_closing(tag->name) ||
                survey_.closed_tags.contains(tag->name))) {
      if (tag->name == "table" || tag->name == "figure" || tag->name == "section")
        in_html_ = !tag->closes;
      out_ += token(*tag);
      return skip_to(left);
    }
    const std::size_t length = address_in_angles();
    return length > 0 ? copy(length) : escape();
  }

  // Whether "[label]: ..." gives an address. "[1]: Smith" is text.
  bool is_definition(const std::string& label) const {
    const std::string_view target = trimmed(rest().substr(label.size() + 1, longest_address));
    const std::string_view address = target.substr(target.starts_with('<') ? 1 : 0);
    return address.starts_with(token_start) || survey_.linked.contains(label) ||
           (survey_.mentioned.contains(label) &&
            (is_web_address(address) || address.starts_with('#')));
  }

  bool read_note_label(const std::string& label) {
    if (survey_.defined.contains(label)) return copy(label.size());
    if (!std::all_of(label.begin() + 2, label.end() - 1,
                     [](char c) { return is_letter(c) || is_figure(c) || is_one_of(c, "-_"); }))
      return false;
    throw LineRefusal(line(), worded("the footnote {} has no text", label),
                      worded("add a line that starts with {}: and gives it", label));
  }

  bool read_open_bracket() {
    const std::string label = lower_case(label_at(rest()));
    if (label.size() > 3 && label[1] == '^' && read_note_label(label)) return true;
    if (!label.empty() && ahead(label.size()) == ':') {
      const bool starts = starts_line();
      if (starts && is_definition(label)) return copy(std::min(rest().find('\n'), rest().size()));
      if (starts || before() == ' ') return escape();
    }
    if (std::ssize(brackets_) == deepest_prose) brackets_.erase(brackets_.begin());
    brackets_.push_back({out_.size(), before() == '!' && !out_.ends_with("\\!")});
    return copy(1);
  }

  // The length of the "(address)" that starts the rest, or 0.
  std::size_t address_in_brackets() const {
    int depth = 0;
    const std::string_view some = rest().substr(0, longest_address);
    for (std::size_t i = 0; i < some.size() && !some.substr(i).starts_with("]("); ++i) {
      depth += some[i] == '(' ? 1 : some[i] == ')' ? -1 : 0;
      if (depth == 0) return i == 0 ? 0 : i + 1;
      if (some[i] == '\\') ++i;
    }
    return 0;
  }

  // What follows a link's words: its address, or the label that stands for that.
  bool read_target(bool is_picture) {
    if (const std::size_t length = address_in_brackets(); length > 0) {
      const std::string_view address = trimmed(rest().substr(1, length - 2));
      // pandoc allows a space in a file's name, where CommonMark wants angle brackets.
      if (!is_picture || address.find(' ') == none || address.find_first_of("<\"\n") != none ||
          address.ends_with('\''))
        return copy(length);
      out_ += fmt::format("(<{}>)", address);
      return skip(length);
    }
    const std::string label = lower_case(label_at(rest()));
    if (label.size() < 3 || label[1] == '^') return false;
    if (survey_.defined.contains(label)) return copy(label.size());
    if (!is_picture) return false;
    throw LineRefusal(line(), worded("the picture {} is not in this text", label),
                      "Google Docs puts pictures at the end of the file, so keep those lines");
  }

  bool read_close_bracket() {
    if (brackets_.empty()) return false;
    const Bracket open = brackets_.back();
    brackets_.pop_back();
    std::string_view left = rest().substr(1);
    std::optional<Attributes> attributes = take_braces(left);
    if (attributes) {
      out_.replace(open.in_out, 1, token({"span", false, std::move(*attributes)}));
      out_ += token({"span", true});
      return skip_to(left);
    }
    copy(1);
    if (!read_target(open.is_picture)) return true;
    left = rest();
    attributes = take_braces(left);
    if (attributes && open.is_picture) out_ += token({size_tag, false, std::move(*attributes)});
    return skip_to(left);
  }

  // As in "# Foreword {#foreword}". Elsewhere, braces are text.
  bool read_heading_braces() {
    std::string_view left = rest();
    if (!is_one_of(ahead(1), "#.-") || !take_braces(left)) return false;
    const std::size_t after = std::min(left.find_first_not_of(" #"), left.size());
    // Google Docs also gives an anchor to a heading within a table.
    if (ahead(1) == '#' && !is_figure(ahead(2)) && left.starts_with(" |")) return skip_to(left);
    if (after < left.size() && left[after] != '\n') return false;
    const std::string_view own = lines_[row_].text;
    const std::string_view next = left.substr(after);
    const bool is_heading = own.substr(0, 30).find("# ") != none ||
                            trimmed(own).starts_with(token_start) || next.starts_with("\n==") ||
                            next.starts_with("\n--");
    return is_heading && skip_to(left);
  }

  // CommonMark does not let **Note:**word close, though Word and Google Docs have it bold. It does
  // between two letters, which the filler counts as.
  bool read_run() {
    const std::size_t length = run_length();
    const char after = ahead(length);
    const bool follows_break = row_ > 0 && lines_[row_ - 1].text.ends_with('\\') && starts_line();
    const auto is_sum = [](char c) { return is_figure(c) || is_one_of(c, "()"); };
    const bool is_enclosed = !is_gap_letter(before()) && !is_gap_letter(after) && !starts_line() &&
                             (length > 1 || (!is_sum(before()) && !is_sum(after)));
    if (is_enclosed || (follows_break && (length > 1 || after != ' '))) out_ += filler;
    copy(length);
    if (is_enclosed || (follows_break && !is_gap_letter(after))) out_ += filler;
    return true;
  }

  // The length of the 2^nd^ or H~2~O that starts here, up to its second mark, or 0.
  std::size_t script_length() const {
    const std::string_view some = rest().substr(0, longest_label);
    std::size_t end = 1;
    while (end < some.size() && some[end] != some[0] && !is_one_of(some[end], " \t\n|"))
      end += some[end] == '\\' ? 2 : 1;
    if (end == 1 || end >= some.size() || some[end] != some[0]) return 0;
    // In "2^3+2^4", "a^n+b^n" and "~5/~6", each mark stands by itself. "^_^" is a face.
    const std::string_view inner = some.substr(1, end - 1);
    const char next = ahead(end + 1);
    const bool is_text = is_figure(next) || inner == "_" || is_one_of(next, "$(") ||
                         (is_letter(next) && inner.find_first_of("+-*/=,", 1) != none);
    return is_text ? 0 : end;
  }

  bool read_script() {
    if (at_ < address_end_ || script_end_ != none) return false;
    const std::size_t length = script_length();
    if (length == 0) {
      if (!rest().starts_with("^[") || ahead(2) == '^' ||
          label_at(rest().substr(1)).find(' ') == none)
        return false;
      throw LineRefusal(line(), "a footnote cannot be written within its sentence",
                        "write [^1] here, and its text on a line that starts with [^1]:");
    }
    if (ahead(0) == '~' && is_gap_letter(before())) {
      const std::string_view inner = rest().substr(1, length - 1);
      throw LineRefusal(line(), worded("~{}~ could be struck out or lowered", inner),
                        worded("write ~~{0}~~ to strike it out, <sub>{0}</sub> to lower it, or "
                               "\\~{0}\\~ to print the signs",
                               inner));
    }
    script_end_ = at_ + length;
    out_ += token({ahead(0) == '^' ? "sup" : "sub"});
    return skip(1);
  }

  // pandoc writes Word's equations between dollar signs. Prices have no sums between theirs.
  void refuse_any_equation() const {
    const std::size_t marks = rest().starts_with("$$") ? 2 : 1;
    const std::string_view some = rest().substr(marks, longest_address);
    const std::size_t end = some.find('$');
    if (at_ < address_end_ || end == none || end == 0 || is_letter(before()) ||
        is_figure(before()) || is_figure(ahead(marks + end + 1)))
      return;
    const std::string_view inner = some.substr(0, end);
    if (marks == 2
            ? ahead(marks + end + 1) != '$'
            : is_gap_letter(inner.front()) || is_gap_letter(inner.back()) || inner.back() == '\\')
      return;
    if (inner.find_first_of("\\^_=+") == none && !(inner.size() == 1 && is_letter(inner[0])))
      return;
    throw LineRefusal(
        line(), "an equation between dollar signs cannot be set",
        "type it as ordinary text or put in a picture of it; for a dollar sign, write \\$");
  }

  std::span<const Line> lines_;
  const Survey& survey_;
  Tags& tags_;
  std::string text_;
  std::size_t at_ = 0;
  std::size_t row_ = 0;
  std::string out_;
  // Of the lines of the output.
  std::vector<int> numbers_;
  std::vector<Bracket> brackets_;
  std::set<std::size_t> unmatched_ticks_;
  std::size_t script_end_ = none;
  // Where the bare web address ends that is being read.
  std::size_t address_end_ = 0;
  bool in_html_ = false;
};

}  // namespace

Lines with_inline_marks_read(const Lines& lines, Tags& tags) {
  const Survey survey(lines);
  const auto stands_apart = [](const Line& line) { return line.is_code || is_blank(line.text); };
  Lines result;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if(first, lines.end(), stands_apart);
    if (end == first) {
      result.push_back(*first++);
    } else {
      InlineReader({first, end}, survey, tags).read_into(result);
      first = end;
    }
  }
  return result;
}

}  // namespace bookgen::markdown
