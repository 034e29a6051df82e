#pragma once

#include <map>
#include <vector>

#include "layout/frame/frame.hpp"
#include "layout/pdf/qpdf.hpp"
#include "layout/press/printer.hpp"

namespace bookgen {

// By name: every picture once, in grey or in four plates, and without transparency.
std::map<std::string, QPDFObjectHandle> embed_images(QPDF& pdf,
                                                     const std::vector<std::vector<Image>>& by_page,
                                                     const Printer& printer);

}  // namespace bookgen
