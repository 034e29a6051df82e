#pragma once

#include <string>
#include <vector>

#include "layout/pdf/qpdf.hpp"

// For somebody else's PDF, in which any object may be missing or of the wrong type.
namespace bookgen {

using PdfObject = QPDFObjectHandle;

// Of a dictionary or of a stream's. Null if there is none.
inline PdfObject entry(PdfObject owner, const std::string& key) {
  if (owner.isStream()) owner = owner.getDict();
  return owner.isDictionary() ? owner.getKey(key) : PdfObject::newNull();
}

inline PdfObject element(PdfObject array, int index) {
  return array.isArray() && index < array.getArrayNItems() ? array.getArrayItem(index)
                                                           : PdfObject::newNull();
}

// One object may stand for a list of itself.
inline std::vector<PdfObject> elements_of(PdfObject list) {
  if (list.isArray()) return list.getArrayAsVector();
  return list.isNull() ? std::vector<PdfObject>() : std::vector{list};
}

inline double number_in(PdfObject object, double otherwise = 0) {
  return object.isNumber() ? object.getNumericValue() : otherwise;
}

// With its slash. Empty for anything but a name.
inline std::string name_in(PdfObject object) {
  return object.isName() ? object.getName() : std::string();
}

// Throws a std::runtime_error if it is broken or unpacks to over 50 MB.
std::string stream_contents(PdfObject stream);

// As a stream with /FlateDecode holds them.
std::string deflated(const std::string& bytes);

}  // namespace bookgen
