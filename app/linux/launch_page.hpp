#pragma once

#include <filesystem>
#include <string>

#include "app/host/interrupt.hpp"

namespace bookgen::studio {

// A file that leads a browser on to an address, and that only its owner can read. Every user of a
// computer can read a program's arguments, so the browser is given this file and never the key.
class LaunchPage {
 public:
  // Refuses where no folder can keep the file private.
  explicit LaunchPage(const std::string& address);
  ~LaunchPage();
  LaunchPage(const LaunchPage&) = delete;
  LaunchPage& operator=(const LaunchPage&) = delete;

  const std::filesystem::path& file() const { return file_; }

 private:
  // Ctrl-C would otherwise leave the file behind.
  InterruptHold hold_;
  std::filesystem::path file_;
};

}  // namespace bookgen::studio
