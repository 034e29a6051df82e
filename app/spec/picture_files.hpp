#pragma once

#include <map>

#include "app/input/value.hpp"
#include "layout/frame/picture.hpp"

namespace bookgen {

// By its ending. A PDF has pages, and is not one.
bool is_picture_file(const std::filesystem::path& file);

// Reads each of a spec's pictures once. Each call gives nothing where it has reported an error.
class PictureFiles {
 public:
  // A picture, or the pages of a PDF. Where a picture is used twice, this is its largest use.
  std::vector<PicturePtr> pages(const std::filesystem::path& file, const Place& place,
                                Diagnostics& diagnostics);
  PicturePtr picture(const std::filesystem::path& file, const Place& place,
                     Diagnostics& diagnostics);
  PicturePtr picture(const Value& value);
  // With the sheet of paper that a drawing was made on.
  PicturePtr whole_picture(const Value& value);
  // One that a text holds within itself.
  PicturePtr embedded(const std::string& bytes, const Place& place, Diagnostics& diagnostics);

  const std::map<const Picture*, Place>& places() const { return places_; }

 private:
  std::vector<PicturePtr> read(const std::filesystem::path& file, const Place& place,
                               Diagnostics& diagnostics, const std::string* bytes = nullptr);

  std::map<std::filesystem::path, std::vector<PicturePtr>> known_;
  std::map<const Picture*, Place> places_;
};

}  // namespace bookgen
