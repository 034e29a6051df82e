#include "layout/pictures/redraw.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "layout/pdf/operators.hpp"
#include "layout/pdf/resources.hpp"
#include "layout/pictures/graphics_state.hpp"
#include "layout/pictures/layers.hpp"

namespace bookgen {
namespace {

constexpr double far_away = 1e6;
constexpr std::string_view pattern_reason = "gradients, patterns or spot colours";

std::string matrix_operator(const QPDFMatrix& m) {
  return fmt::format("{:.9f} {:.9f} {:.9f} {:.9f} {:.6f} {:.6f} cm\n", m.a, m.b, m.c, m.d, m.e,
                     m.f);
}

// What a page and all its forms share.
struct Redrawing {
  const Layers& layers;
  std::optional<double> most_ink;
  Length least_rule;
  RedrawnPage page = {};
  PageColourSpaces spaces = {};
  std::map<std::string, std::string> font_names = {};
  std::set<QPDFObjGen> patterns = {};
  // A form is written out wherever it is drawn, so a small file can hold a vast drawing.
  int objects_left = 5'000'000;
  std::size_t bytes_left = std::size_t{200} << 20U;
  // qpdf parses only streams, and these have been unpacked within a limit.
  std::unique_ptr<QPDF> scratch = new_pdf();
  std::map<QPDFObjGen, PdfObject> unpacked = {};
};

// Goes through one page, form or pattern.
class Redrawer : public PdfObject::ParserCallbacks {
 public:
  Redrawer(Redrawing& job, const PdfObject& resources, const GraphicsState& state, int depth)
      : job_(job), resources_(resources), states_{state}, start_(state.matrix), depth_(depth) {}

  void run(const PdfObject& contents) {
    constexpr int deepest = 30;
    if (depth_ > deepest) throw std::runtime_error("its parts are nested over 30 deep");
    const auto [known, is_new] = job_.unpacked.try_emplace(contents.getObjGen());
    if (is_new) {
      std::string joined;
      for (const PdfObject& part : elements_of(contents))
        joined.append(spent(stream_contents(part))).append("\n");
      known->second = PdfObject::newStream(job_.scratch.get(), joined);
    }
    PdfObject::parseContentStream(known->second, this);
    if (is_in_text_) write("ET\n");
    while (!marks_.empty()) end_mark();
    for (std::size_t open = 1; open < states_.size(); ++open) write("Q\n");
  }

  using PdfObject::ParserCallbacks::handleObject;
  void contentSize(std::size_t size) override { spend(size); }
  void handleEOF() override {}
  void handleObject(PdfObject object) override {
    if (--job_.objects_left < 0) throw std::runtime_error("its drawing has over 5 million parts");
    if (!object.isOperator()) return operands_.push_back(object);
    name_ = object.getOperatorValue();
    const auto known = handlers().find(name_);
    if (known != handlers().end())
      (this->*known->second)();
    else if (optional_sections_ == 0)
      throw std::runtime_error("its drawing is damaged");
    operands_.clear();
  }

 private:
  using Handler = void (Redrawer::*)();
  using Paint = GraphicsState::Paint;
  struct Mark {
    // It does so itself, or lies within one that does.
    bool hides = false;
    bool is_written = false;
  };

  // All the operators of PDF.
  static const std::map<std::string_view, Handler>& handlers() {
    static const std::map<std::string_view, Handler> all = [] {
      std::map<std::string_view, Handler> table;
      const auto add = [&](Handler handler, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) table[name] = handler;
      };
      add(&Redrawer::change_state, {"q", "Q", "cm", "w", "J", "j", "M", "d", "gs"});
      add(&Redrawer::change_colour,
          {"g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"});
      add(&Redrawer::extend_path, {"m", "l", "c", "v", "y", "re", "h", "W", "W*"});
      add(&Redrawer::paint_path, {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n"});
      add(&Redrawer::change_text, {"Tc", "Tw", "Tz", "TL", "Tf", "Tr", "Ts"});
      add(&Redrawer::move_text, {"BT", "ET", "Td", "TD", "Tm", "T*"});
      add(&Redrawer::show_text, {"Tj", "TJ", "'", "\""});
      add(&Redrawer::mark, {"BMC", "BDC", "EMC", "BX", "EX"});
      add(&Redrawer::draw_object, {"Do"});
      add(&Redrawer::draw_gradient, {"sh"});
      add(&Redrawer::draw_inline_picture, {"ID"});
      add(&Redrawer::pass_over, {"ri", "i", "MP", "DP", "BI", "EI", "d0", "d1"});
      return table;
    }();
    return all;
  }

  GraphicsState& state() { return states_.back(); }
  PdfObject operand(std::size_t index) const {
    return index < operands_.size() ? operands_[index] : PdfObject::newNull();
  }
  double number(std::size_t index) const { return number_in(operand(index)); }
  PdfObject resource(const char* sort, const PdfObject& name) const {
    return entry(entry(resources_, sort), name_in(name));
  }
  bool is_hidden() const { return !marks_.empty() && marks_.back().hides; }
  void needs_pixels(std::string_view reason) { job_.page.beyond_vectors = reason; }
  void spend(std::size_t bytes) {
    if (bytes > job_.bytes_left)
      throw std::runtime_error("its drawing is over the limit of 200 MB");
    job_.bytes_left -= bytes;
  }
  std::string spent(std::string bytes) {
    spend(bytes.size());
    return bytes;
  }
  void write(std::string_view text) { job_.page.content += text; }
  std::string as_given() {
    std::string text;
    for (PdfObject& each : operands_) text.append(each.unparse()).append(" ");
    return text.append(name_).append("\n");
  }
  void note_least(std::optional<Length>& least, double units) {
    const Length length = Length::from_points(std::abs(units) * magnification(state().matrix));
    least = std::min(length, least.value_or(length));
  }

  void pass_over() {}

  void change_state() {
    constexpr std::size_t most_saved = 1000;
    if (name_ == "gs") return write(state().apply(resource("/ExtGState", operand(0))));
    if (name_ == "q") {
      if (states_.size() > most_saved) throw std::runtime_error("its drawing is nested too deep");
      states_.push_back(state());
    }
    if (name_ == "Q") {
      if (states_.size() == 1) return;
      states_.pop_back();
    }
    if (name_ == "cm") state().matrix.concat(matrix_of(operands_));
    if (name_ == "w") state().line_width = number(0);
    write(as_given());
  }

  void change_colour() {
    const bool fills = name_[0] >= 'a';
    Paint& paint = fills ? state().fill : state().stroke;
    const char sort = static_cast<char>(fills ? name_[0] : name_[0] - 'A' + 'a');
    if (sort != 's') {
      const char* device = sort == 'g' ? "/DeviceGray" : sort == 'r' ? "/DeviceRGB" : "/DeviceCMYK";
      paint.space =
          job_.spaces.find(sort == 'c' ? operand(0) : PdfObject::newName(device), resources_);
    }
    std::vector<double> levels;
    for (PdfObject& each : operands_) {
      if (each.isNumber()) levels.push_back(std::clamp(each.getNumericValue(), 0.0, 1.0));
    }
    paint.pattern = sort == 's' && !operands_.empty() ? resource("/Pattern", operands_.back())
                                                      : PdfObject::newNull();
    paint.is_grey = levels.size() == 3 && levels[0] == levels[1] && levels[1] == levels[2];
    paint.ink = paint.space.ink_for(levels, job_.most_ink);
    write(ink_operator(paint.ink, paint.ink.is_grey(), fills) + "\n");
  }

  void note_family(PageColourSpace::Family family) {
    job_.page.has_plates |= family == PageColourSpace::Family::plates;
    job_.page.has_light |= family == PageColourSpace::Family::light;
  }

  void note_colours_of(const PdfObject& object) {
    note_family(job_.spaces.find(entry(object, "/ColorSpace"), resources_).family);
  }

  // For each use of a paint that can be seen.
  void use(Paint paint) {
    if (!paint.is_grey) note_family(paint.space.family);
    if (!paint.space.is_plain) needs_pixels(pattern_reason);
    if (state().is_transparent(paint)) needs_pixels("transparency");
    if (state().has_transfer_curve) needs_pixels("a transfer curve");
    if (paint.pattern.isDictionary()) note_colours_of(entry(paint.pattern, "/Shading"));
    if (!paint.pattern.isStream() || !job_.patterns.insert(paint.pattern.getObjGen()).second)
      return;
    // A tile may hold pictures and type too.
    GraphicsState tile{start_, {-far_away, -far_away, far_away, far_away}};
    tile.matrix.concat(matrix_of(elements_of(entry(paint.pattern, "/Matrix"))));
    const auto thinnest = std::pair{job_.page.thinnest_line, job_.page.thinnest_rule};
    Redrawer(job_, entry(paint.pattern, "/Resources"), tile, depth_ + 1).run(paint.pattern);
    std::tie(job_.page.thinnest_line, job_.page.thinnest_rule) = thinnest;
  }

  void extend_path() {
    if (name_[0] == 'W') {
      clip_operator_ = name_;
      return;
    }
    const auto reach = [&](double x, double y) {
      const PdfBox so_far = path_box_.value_or(PdfBox{x, y, x, y});
      path_box_ = {std::min(so_far.llx, x), std::min(so_far.lly, y), std::max(so_far.urx, x),
                   std::max(so_far.ury, y)};
    };
    for (std::size_t i = 0; i + 1 < operands_.size(); i += 2) {
      const bool is_extent = name_ == "re" && i > 0;
      reach(number(i) + (is_extent ? number(0) : 0), number(i + 1) + (is_extent ? number(1) : 0));
    }
    path_ += as_given();
  }

  void paint_path() {
    const std::string path = std::exchange(path_, {});
    const std::string clip = std::exchange(clip_operator_, {});
    const std::optional<PdfBox> box = std::exchange(path_box_, {});
    if (!box) return;
    const bool strokes = name_.find_first_of("SsBb") == 0;
    const bool fills = name_.find_first_of("FfBb") == 0;
    // A mitred corner reaches further than half the line's width.
    const double reach = strokes ? std::abs(state().line_width) * 2 : 0;
    const bool shows =
        (strokes || fills) && !is_hidden() &&
        state().shows({box->llx - reach, box->lly - reach, box->urx + reach, box->ury + reach});
    if (shows && fills) use(state().fill);
    // A word processor draws underlines and a table's rules by itself, as thin as it pleases.
    const bool is_rule = !fills && (box->llx == box->urx || box->lly == box->ury);
    if (shows && strokes) use(state().stroke);
    // An outline in a shape's own colour is only a part of the shape.
    if (shows && strokes && (!fills || state().fill.ink != state().stroke.ink))
      note_least(is_rule ? job_.page.thinnest_rule : job_.page.thinnest_line, state().line_width);
    const double least = job_.least_rule.points() / magnification(state().matrix);
    const bool is_widened = shows && is_rule && std::isfinite(least) && state().line_width < least;
    if (is_widened) write(fmt::format("{:.6f} w\n", least));
    if (shows || !clip.empty()) write(fmt::format("{}{} {}\n", path, clip, shows ? name_ : "n"));
    if (is_widened) write(fmt::format("{:.6f} w\n", state().line_width));
    if (!clip.empty())
      state().clip = common_part(state().clip, state().matrix.transformRectangle(*box));
  }

  void change_text() {
    if (name_ == "Tf") {
      state().font = resource("/Font", operand(0));
      state().font_size = number(1);
      return;
    }
    if (name_ == "TL") state().leading = number(0);
    if (name_ == "Ts") state().rise = number(0);
    if (name_ == "Tr") state().text_mode = static_cast<int>(std::clamp(number(0), 0.0, 7.0));
    write(as_given());
  }

  void move_text() {
    if (name_ == "BT" || name_ == "ET") is_in_text_ = name_ == "BT";
    if (name_ == "BT" || name_ == "Tm") line_ = matrix_of(operands_);
    if (name_ == "TD") state().leading = -number(1);
    if (name_ == "Td" || name_ == "TD") line_.translate(number(0), number(1));
    if (name_ == "T*") line_.translate(0, -state().leading);
    has_gap_in_line_ = false;
    write(as_given());
  }

  void show_text() {
    if (name_ == "\"") write(fmt::format("{:.5f} Tw {:.5f} Tc\n", number(0), number(1)));
    if (name_[0] != 'T') {
      line_.translate(0, -state().leading);
      has_gap_in_line_ = false;
      write("T*\n");
    }
    const int mode = state().text_mode;
    const bool is_type_3 = name_in(entry(state().font, "/Subtype")) == "/Type3";
    // Without the font's widths, all that is known is which line the words are on. A Type 3 font
    // has its size in units of its own, and a line may run downwards.
    const bool may_be_anywhere =
        is_type_3 || name_in(entry(state().font, "/Encoding")).ends_with('V');
    const double reach = may_be_anywhere ? far_away : std::abs(state().font_size);
    const PdfBox line = line_.transformRectangle(
        {-far_away, state().rise - reach / 2, far_away, state().rise + reach});
    constexpr int unseen = 3;
    const bool clips = mode > unseen;
    if (operands_.empty() || (!clips && (is_hidden() || !state().shows(line))) ||
        (mode == unseen && !is_embedded(state().font))) {
      has_gap_in_line_ = true;
      return;
    }
    if (has_gap_in_line_ || (clips && is_hidden())) needs_pixels("a line that is partly hidden");
    if (mode % 4 == 0 || mode % 4 == 2) use(state().fill);
    if (mode % 4 == 1 || mode % 4 == 2) use(state().stroke);
    // Browsers make Type 3 fonts on a fine grid of one em, as other fonts are. TeX's are not.
    const bool has_size =
        !is_type_3 ||
        magnification(matrix_of(elements_of(entry(state().font, "/FontMatrix")))) < 0.002;
    if (mode != unseen && has_size)
      note_least(job_.page.smallest_type, state().font_size * magnification(line_));
    if (is_type_3) return needs_pixels("a Type 3 font");
    write_font();
    write(operands_.back().unparse() + (name_ == "TJ" ? " TJ\n" : " Tj\n"));
  }

  void write_font() {
    PdfObject font = state().font;
    if (!is_embedded(font))
      job_.page.font_not_embedded = entry(font, "/BaseFont").isName()
                                        ? entry(font, "/BaseFont").unparseResolved().substr(1)
                                        : "of some of the text";
    const std::string& name =
        job_.font_names.try_emplace(font.unparse(), fmt::format("/F{}", job_.font_names.size()))
            .first->second;
    job_.page.fonts.emplace(name, font);
    const std::string choice = fmt::format("{} {:.5f} Tf\n", name, state().font_size);
    if (std::exchange(state().written_font, choice) != choice) write(choice);
  }

  void mark() {
    if (name_.ends_with('X')) {
      optional_sections_ = std::max(0, optional_sections_ + (name_ == "BX" ? 1 : -1));
      return;
    }
    if (name_ == "EMC") return end_mark();
    const PdfObject properties =
        operand(1).isName() ? resource("/Properties", operand(1)) : operand(1);
    // This is what a reader copies in place of a ligature.
    PdfObject words = entry(properties, "/ActualText");
    const Mark begun{
        (name_in(operand(0)) == "/OC" && !job_.layers.print(properties)) || is_hidden(),
        words.isString() && !is_hidden()};
    if (begun.is_written)
      write(fmt::format("/Span<</ActualText{}>>BDC\n", words.unparseResolved()));
    marks_.push_back(begun);
  }

  void end_mark() {
    if (marks_.empty()) return;
    if (marks_.back().is_written) write("EMC\n");
    marks_.pop_back();
  }

  void draw_gradient() {
    if (is_hidden() || !state().shows({-far_away, -far_away, far_away, far_away})) return;
    note_colours_of(resource("/Shading", operand(0)));
    needs_pixels(pattern_reason);
  }

  void draw_picture(const PdfObject& picture) {
    if (is_hidden() || !state().shows({0, 0, 1, 1})) return;
    if (entry(picture, "/ImageMask").unparseResolved() == "true")
      use(state().fill);
    else
      note_colours_of(picture);
    needs_pixels("pictures");
    const double across = number_in(entry(picture, "/Width"));
    const double down = number_in(entry(picture, "/Height"));
    // A few pixels, stretched, are how some programs draw a fill or a gradient.
    constexpr int fewest = 8;
    if (std::min(across, down) < fewest) return;
    const QPDFMatrix& m = state().matrix;
    const Length pixel =
        Length::from_points(std::max(std::hypot(m.a, m.b) / across, std::hypot(m.c, m.d) / down));
    job_.page.largest_pixel = std::max(pixel, job_.page.largest_pixel.value_or(pixel));
  }

  void draw_inline_picture() {
    static const std::map<std::string, std::string> in_full{
        {"/W", "/Width"}, {"/H", "/Height"}, {"/CS", "/ColorSpace"}, {"/IM", "/ImageMask"}};
    std::map<std::string, PdfObject> picture;
    for (std::size_t i = 0; i + 1 < operands_.size(); i += 2) {
      const std::string key = name_in(operands_[i]);
      picture[in_full.contains(key) ? in_full.at(key) : key] = operands_[i + 1];
    }
    draw_picture(PdfObject::newDictionary(picture));
  }

  void draw_object() {
    PdfObject object = resource("/XObject", operand(0));
    if (is_hidden() || !job_.layers.print(entry(object, "/OC"))) return;
    const std::string sort = name_in(entry(object, "/Subtype"));
    if (sort == "/Image") return draw_picture(object);
    if (sort != "/Form" || !object.isStream() || !entry(object, "/BBox").isRectangle())
      throw std::runtime_error("a part of its drawing is missing");
    const QPDFMatrix matrix = matrix_of(elements_of(entry(object, "/Matrix")));
    const PdfBox box = entry(object, "/BBox").getArrayAsRectangle();
    GraphicsState inner = state();
    inner.matrix.concat(matrix);
    if (!inner.shows(box)) return;
    inner.clip = common_part(inner.clip, inner.matrix.transformRectangle(box));
    // A group is made transparent as a whole, whatever it sets for its own parts.
    if (entry(object, "/Group").isDictionary() && inner.is_transparent(inner.fill))
      needs_pixels("transparency");
    write(fmt::format("q {}{:.4f} {:.4f} {:.4f} {:.4f} re W n\n", matrix_operator(matrix), box.llx,
                      box.lly, box.urx - box.llx, box.ury - box.lly));
    PdfObject own = entry(object, "/Resources");
    Redrawer(job_, own.isDictionary() ? own : resources_, inner, depth_ + 1).run(object);
    write("Q\n");
  }

  Redrawing& job_;
  PdfObject resources_;
  std::vector<GraphicsState> states_;
  // Patterns are laid out from here.
  QPDFMatrix start_;
  int depth_;

  std::string name_;
  std::vector<PdfObject> operands_;
  std::string path_;
  std::optional<PdfBox> path_box_;
  std::string clip_operator_;
  bool is_in_text_ = false;
  QPDFMatrix line_;
  // Words were left out, so any that follow on their line would be in the wrong place.
  bool has_gap_in_line_ = false;
  std::vector<Mark> marks_;
  // Within these, an unknown operator is to be passed over.
  int optional_sections_ = 0;
};

}  // namespace

QPDFMatrix to_upright_page(QPDFPageObjectHelper& page, Size size) {
  const PdfBox box = page.getMediaBox().getArrayAsRectangle();
  const double turns = std::fmod(number_in(page.getAttribute("/Rotate", false)) / 90, 4);
  // From the stored unit square to the upright one, for each quarter turn clockwise.
  const std::array<QPDFMatrix, 4> turned{
      {{1, 0, 0, 1, 0, 0}, {0, -1, 1, 0, 0, 1}, {-1, 0, 0, -1, 1, 1}, {0, 1, -1, 0, 1, 0}}};
  QPDFMatrix matrix(size.width.points(), 0, 0, size.height.points(), 0, 0);
  matrix.concat(turned.at((static_cast<int>(turns) + 4) % 4));
  matrix.scale(1 / (box.urx - box.llx), 1 / (box.ury - box.lly));
  matrix.translate(-box.llx, -box.lly);
  return matrix;
}

RedrawnPage redraw(QPDFPageObjectHelper& page, Size size, std::optional<double> most_ink,
                   Length least_rule) {
  const Layers layers(*page.getObjectHandle().getOwningQPDF(), {});
  Redrawing job{layers, most_ink, least_rule};
  const double width = size.width.points();
  const double height = size.height.points();
  const GraphicsState start{to_upright_page(page, size), {0, 0, width, height}};
  job.page.content =
      fmt::format("0 g 0 G 1 w 0 j {}{}", matrix_operator({1 / width, 0, 0, 1 / height, 0, 0}),
                  matrix_operator(start.matrix));
  Redrawer(job, page.getAttribute("/Resources", false), start, 0)
      .run(entry(page.getObjectHandle(), "/Contents"));
  return std::move(job.page);
}

}  // namespace bookgen
