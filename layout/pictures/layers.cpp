#include "layout/pictures/layers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

std::set<QPDFObjGen> identities_in(const PdfObject& list) {
  std::set<QPDFObjGen> all;
  for (const PdfObject& each : elements_of(list)) all.insert(each.getObjGen());
  return all;
}

// The layers that a viewer switches by their own settings when it shows or prints.
std::set<QPDFObjGen> switched_at(const PdfObject& settings, const char* event) {
  std::set<QPDFObjGen> all;
  for (const PdfObject& rule : elements_of(entry(settings, "/AS"))) {
    if (name_in(entry(rule, "/Event")) == event) all.merge(identities_in(entry(rule, "/OCGs")));
  }
  return all;
}

}  // namespace

Layers::Layers(QPDF& pdf, const std::string& name) {
  PdfObject properties = entry(pdf.getRoot(), "/OCProperties");
  if (!properties.isDictionary()) return;
  const PdfObject settings = entry(properties, "/D");
  const std::set<QPDFObjGen> on = identities_in(entry(settings, "/ON"));
  const std::set<QPDFObjGen> off = identities_in(entry(settings, "/OFF"));
  const std::set<QPDFObjGen> at_viewing = switched_at(settings, "/View");
  const std::set<QPDFObjGen> at_printing = switched_at(settings, "/Print");
  PdfObject left_out = PdfObject::newArray();
  for (PdfObject& layer : elements_of(entry(properties, "/OCGs"))) {
    if (!layer.isDictionary() || !layer.isIndirect()) continue;
    const QPDFObjGen id = layer.getObjGen();
    const std::string viewing =
        name_in(entry(entry(entry(layer, "/Usage"), "/View"), "/ViewState"));
    const std::string printing =
        name_in(entry(entry(entry(layer, "/Usage"), "/Print"), "/PrintState"));
    const bool shows =
        at_viewing.contains(id) && !viewing.empty()
            ? viewing != "/OFF"
            : !off.contains(id) &&
                  (on.contains(id) || name_in(entry(settings, "/BaseState")) != "/OFF");
    if (!shows && printing == "/ON" && at_printing.contains(id)) {
      PdfObject title = entry(layer, "/Name");
      throw Refusal(worded("{} has a layer, \"{}\", that is hidden but set to print", name,
                           title.isString() ? title.getUTF8Value() : ""),
                    "show that layer or delete it, and save the file again");
    }
    layer.removeKey("/Usage");
    if (shows && printing != "/OFF") continue;
    off_.insert(id);
    left_out.appendItem(layer);
  }
  properties.replaceKey("/D", PdfObject::newDictionary({{"/OFF", left_out}}));
}

bool Layers::print(PdfObject membership) const {
  if (name_in(entry(membership, "/Type")) != "/OCMD") return !off_.contains(membership.getObjGen());
  // An expression can hold itself.
  int steps_left = 200;
  if (entry(membership, "/VE").isArray()) return holds(entry(membership, "/VE"), steps_left);
  const std::vector<PdfObject> layers = elements_of(entry(membership, "/OCGs"));
  // Poppler heeds the policy only for a list.
  if (membership.isDictionary()) membership.replaceKey("/OCGs", PdfObject::newArray(layers));
  const auto off = std::ranges::count_if(
      layers, [&](const PdfObject& layer) { return off_.contains(layer.getObjGen()); });
  const auto on = std::ssize(layers) - off;
  const std::string policy = name_in(entry(membership, "/P"));
  return layers.empty() || (policy == "/AllOn"    ? off == 0
                            : policy == "/AllOff" ? on == 0
                            : policy == "/AnyOff" ? off > 0
                                                  : on > 0);
}

bool Layers::holds(PdfObject expression, int& steps_left) const {
  if (--steps_left < 0) throw std::runtime_error("its layers depend on each other without end");
  if (!expression.isArray()) return !off_.contains(expression.getObjGen());
  const int terms = expression.getArrayNItems() - 1;
  int holding = 0;
  for (int i = 1; i <= terms; ++i) holding += holds(element(expression, i), steps_left) ? 1 : 0;
  const std::string joined_by = name_in(element(expression, 0));
  return joined_by == "/Not" ? holding == 0 : joined_by == "/And" ? holding == terms : holding > 0;
}

}  // namespace bookgen
