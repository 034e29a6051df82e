#include "layout/inserts/own_pages.hpp"

#include <cmath>

#include "engine/puzzle/overloaded.hpp"
#include "layout/parts/answers.hpp"
#include "layout/tiles/composed_pages.hpp"

namespace bookgen {
namespace {

Element whole_page(std::function<void(Frame&, const Rect&)> draw) {
  return Element([paint = std::move(draw)](const Regions& regions) {
    return Blocks{{regions.later, [paint, size = regions.whole_page()](Frame& frame, Point corner) {
                     paint(frame, Rect::at(corner, size));
                   }}};
  });
}

// A picture of the page's shape runs off its edges, where the book has bleed. So does a page that
// is inked up to them.
bool bleeds(const Picture& picture, const PageSetup& page) {
  const double shape =
      picture.size.width / picture.size.height / (page.size.width / page.size.height);
  return page.bleed && std::abs(shape - 1) < 0.04 &&
         !Rect::at({}, picture.size).inset(2_pt).holds(picture.ink);
}

Chapter picture_pages(const Kit& kit, const std::vector<PicturePtr>& pictures,
                      const Occasion& occasion) {
  const PageSetup& setup = occasion.design.page;
  const bool is_bare = pictures[0]->sort == Picture::Sort::page || bleeds(*pictures[0], setup);
  std::vector<Element> pages;
  pages.reserve(pictures.size());
  for (const PicturePtr& picture : pictures) {
    pages.push_back(whole_page([picture, &setup, bleed = occasion.printer.bleed,
                                in_colour = kit.look.in_colour](Frame& frame, const Rect& area) {
      const Size own = picture->size;
      if (bleeds(*picture, setup) && picture->with_bleed) {
        const double times = has_size_of(*picture, setup.size)
                                 ? 1
                                 : std::max(area.width() / own.width, area.height() / own.height);
        const Point corner = area.centring({own.width * times, own.height * times}).corner();
        const Rect& sheet = picture->bleed_area;
        return frame.add(Image{picture->with_bleed,
                               Rect::at(corner + sheet.corner() * times,
                                        {sheet.width() * times, sheet.height() * times}),
                               in_colour, Role::background});
      }
      if (bleeds(*picture, setup)) {
        const Rect sheet = area.inset(-bleed);
        const double times = std::max(sheet.width() / own.width, sheet.height() / own.height);
        return frame.add(Image{picture, area.centring({own.width * times, own.height * times}),
                               in_colour, Role::background});
      }
      frame.add(Image{
          picture,
          area.centring(has_size_of(*picture, setup.size) ? own
                                                          : picture->size_within(area.size())),
          in_colour});
    }));
  }
  return {"", stack(std::move(pages)), {}, is_bare ? Chapter::Head::bare : Chapter::Head::none};
}

Chapter designed_page(Kit& kit, OwnPage::Design design, const std::string& given,
                      const Occasion& occasion) {
  const auto title = [&](const char* key) { return given.empty() ? kit.phrases(key) : given; };
  switch (design) {
    case OwnPage::Design::belongs_to:
      return {
          given, belongs_to_page(kit, occasion, title("own.belongs_to")), {}, Chapter::Head::none};
    case OwnPage::Design::certificate:
      return {given,
              certificate_page(kit, occasion, title("own.certificate")),
              {},
              Chapter::Head::none};
    case OwnPage::Design::tracker:
      return {title("own.tracker"), tracker(kit, occasion.records.size())};
    case OwnPage::Design::notes:
      return {title("heading.notes"), ruled_lines(kit)};
    case OwnPage::Design::blank:
      break;
  }
  return {given, space({}), {}, given.empty() ? Chapter::Head::bare : Chapter::Head::title};
}

Chapter solutions_chapter(Kit& kit, Records records) {
  return {earlier_solutions_title(kit.phrases, records),
          well_filled(answer_scales, [&kit, records](double scale) {
            return answer_rows(kit, records,
                               {.number_of =
                                    [&kit, records](const Record& record) {
                                      return earlier_label(kit.phrases, record, records);
                                    },
                                .roominess = scale,
                                .shows_held_back = true});
          })};
}

}  // namespace

bool has_something_to_show(const OwnPage& page, Records previous) {
  if (const auto* composition = std::get_if<Composition>(&page.content))
    return has_tiles_to_show(*composition, previous);
  const auto* earlier = std::get_if<EarlierSolutions>(&page.content);
  return earlier == nullptr || earlier->records || !previous.empty();
}

bool has_size_of(const Picture& page, Size trim) {
  const auto is_close = [](Length own, Length wanted) {
    return own > wanted - 2_pt && own < wanted + 0.27_in;
  };
  return page.sort == Picture::Sort::page && is_close(page.size.width, trim.width) &&
         is_close(page.size.height, trim.height);
}

Chapter own_chapter(Kit& kit, const OwnPage& page, const Occasion& occasion) {
  Chapter chapter = std::visit(
      Overloaded{
          [&](OwnPage::Design design) { return designed_page(kit, design, page.title, occasion); },
          [&](const std::vector<PicturePtr>& pictures) {
            return picture_pages(kit, pictures, occasion);
          },
          [&](const Composition& composition) {
            return Chapter{"",
                           composed_pages(kit, composition, {.previous = occasion.previous}),
                           {},
                           page.title.empty() ? Chapter::Head::running : Chapter::Head::title};
          },
          [&](const EarlierSolutions& earlier) {
            return solutions_chapter(kit, earlier.records ? *earlier.records : occasion.previous);
          },
          [&](Prose text) {
            const std::string title =
                page.title.empty() ? take_title(text).value_or("") : page.title;
            return Chapter{title,
                           prose(kit, std::move(text)),
                           {},
                           title.empty() ? Chapter::Head::running : Chapter::Head::title};
          }},
      page.content);
  if (!page.title.empty()) chapter.title = page.title;
  chapter.origin.own_page = page.number;
  return chapter;
}

Element ruled_lines(Kit& kit) {
  return Element([&kit](const Regions& regions) {
    return Blocks{{regions.first, [&kit, regions](Frame& frame, Point corner) {
                     const Length pitch = kit.em() * 2.4;
                     Stroke lines{{}, kit.rule_width(0.4_pt), Role::ornament, Ink::tint(0.45)};
                     for (Length y = pitch; y < regions.first; y += pitch)
                       lines.path.line(corner + Point{{}, y}, corner + Point{regions.width, y});
                     frame.add(std::move(lines));
                   }}};
  });
}

}  // namespace bookgen
