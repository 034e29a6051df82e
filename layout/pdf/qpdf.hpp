#pragma once

#include <memory>
#include <vector>

#include <qpdf/DLL.h>

// qpdf 11's JSON.hh makes Clang compile the destructor of a vector of an incomplete type,
// which C++20 forbids. We never destroy such a vector, so declaring that destructor is enough.
#if defined(__clang__) && defined(__GLIBCXX__) && QPDF_MAJOR_VERSION == 11
class JSON;
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-inline"
#pragma clang diagnostic ignored "-Wdtor-name"
template <>
constexpr std::vector<JSON>::~vector() noexcept;  // NOLINT(bugprone-std-namespace-modification)
#pragma clang diagnostic pop
#endif

#include <qpdf/Buffer.hh>
#include <qpdf/BufferInputSource.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFLogger.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
#include <qpdf/QPDFTokenizer.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

namespace bookgen {

// It keeps its warnings to itself.
std::unique_ptr<QPDF> new_pdf();

}  // namespace bookgen
