#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/program.hpp"

// Pictures and pages, as other programs might write them.
namespace bookgen {

// Blue, with the top left quarter red as it is stored.
std::string jpeg_of(int width, int height, int orientation = 1);
// Of one colour, given as the ink on each plate.
std::string cmyk_jpeg_of(std::array<std::uint8_t, 4> ink);

// 100 units square.
std::string svg_of(const std::string& drawing);

struct PdfParts {
  std::string content = {};
  std::string resources = {};
  std::string page = {};
  std::string catalogue = {};
  // Numbered from 5.
  std::vector<std::string> objects = {};
  std::string media_box = "0 0 432 648";
};
std::string pdf_of(const PdfParts& parts);
std::string pdf_of(const std::string& content, const std::string& resources = {});
std::string pdf_stream(const std::string& entries, const std::string& content);

// One of those in tests/brought/files.
std::string real_file(const std::string& name);

class BookWithPictures : public ProjectTest {
 public:
  static std::string book(const std::string& keys);
  std::string images() const;
  // Of its pages and forms.
  std::string drawing() const;
};

}  // namespace bookgen
