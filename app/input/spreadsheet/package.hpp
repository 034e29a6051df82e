#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "app/input/source.hpp"

struct zip;

namespace bookgen {

// The zip archive that an office document is. Everything here throws Refusal, and stays within
// fixed limits of time and memory, whatever sizes the archive claims.
class Package {
 public:
  // The bytes must outlive it.
  explicit Package(std::string_view bytes);

  bool has(const std::string& part) const;
  std::string bytes_of(const std::string& part);
  // Its names lose their prefixes, which differ from one program to the next.
  pugi::xml_document xml_of(const std::string& part);

 private:
  static constexpr std::size_t most_unpacked = 20 * megabyte;

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::size_t unpacked_ = 0;
};

[[noreturn]] void refuse_damaged(std::string_view how);
[[noreturn]] void refuse_too_large(std::string_view limit);
[[noreturn]] void refuse_password();

}  // namespace bookgen
