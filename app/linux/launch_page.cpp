#include "app/linux/launch_page.hpp"

#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/puzzle/refusal.hpp"
#include "layout/render/render.hpp"

namespace bookgen::studio {
namespace {

// Gives the new file, or an empty path where the folder cannot take it or keep it private.
std::filesystem::path write_private_page(const std::filesystem::path& folder,
                                         std::string_view page) {
  constexpr std::string_view ending = ".html";
  std::string name = fmt::format("{}{}", (folder / "bookgen-studio-XXXXXX").string(), ending);
  const int file = mkostemps(name.data(), static_cast<int>(ending.size()), O_CLOEXEC);
  if (file < 0) return {};
  // Some network drives and memory sticks ignore the mode that a file is made with.
  struct stat status {};
  const bool is_private = fstat(file, &status) == 0 && (status.st_mode & 077U) == 0;
  const bool is_written = is_private && ::write(file, page.data(), page.size()) == std::ssize(page);
  if (close(file) == 0 && is_written) return name;
  unlink(name.c_str());
  return {};
}

}  // namespace

LaunchPage::LaunchPage(const std::string& address) {
  const std::string page = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={0}">
<title>bookgen studio</title>
<p><a href="{0}">Open the studio</a></p>
</html>
)",
                                       escape_markup(address));
  // The home comes first, and the name has no dot, because a browser from a snap can read neither
  // hidden files nor the system's temporary folder.
  for (const char* folder : {g_get_home_dir(), g_get_user_runtime_dir(), g_get_tmp_dir()}) {
    file_ = write_private_page(folder, page);
    if (!file_.empty()) return;
  }
  throw Refusal("no private file can be written to start the browser with");
}

LaunchPage::~LaunchPage() {
  unlink(file_.c_str());
}

}  // namespace bookgen::studio
