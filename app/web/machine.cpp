#include "app/host/machine.hpp"

#include <algorithm>

#include "app/web/outside.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

namespace fs = std::filesystem;

bool says_yes(const char* service, const fs::path& path) {
  return web::ask(service, {{"path", fs::absolute(path).string()}}) == "yes";
}

struct LockOutside {
  explicit LockOutside(std::string given) : token(std::move(given)) {}
  ~LockOutside() {
    try {
      web::ask("unlock", {{"token", token}});
    } catch (const std::exception&) {
      return;  // it then ends with the process
    }
  }
  LockOutside(const LockOutside&) = delete;
  LockOutside& operator=(const LockOutside&) = delete;
  std::string token;
};

}  // namespace

// program.js has done it.
void prepare_process() {}

// The link puts it into the program.
fs::path find_data_folder() {
  return "/built-in";
}

bool may_write(const fs::path& existing) {
  return says_yes("mayWrite", existing);
}

bool sync_to_disk(const fs::path& path) {
  return says_yes("sync", path);
}

bool sync_drive_of(const fs::path& folder) {
  fs::recursive_directory_iterator files(folder);
  return std::all_of(begin(files), end(files), [](const fs::directory_entry& file) {
    return !file.is_regular_file() || file.path().filename().native().starts_with('.') ||
           sync_to_disk(file);
  });
}

// Neither Node.js nor a browser can reach a file's extended attributes.
void set_label(const fs::path& /*file*/, const std::string& /*label*/) {}

std::string label_of(const fs::path& /*file*/) {
  return {};
}

HeldLock take_lock(const fs::path& folder, std::string_view file) {
  try {
    std::string token = web::ask("lock", {{"path", fs::absolute(folder).string()}, {"file", file}});
    return token.empty() ? nullptr : std::make_shared<const LockOutside>(std::move(token));
  } catch (const web::FailedOutside&) {
    throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  }
}

void pause_for(std::chrono::milliseconds time) {
  web::ask("pause", {{"milliseconds", time.count()}});
}

bool open_on_desktop(const fs::path& /*path*/) {
  return false;
}

void serve_studio(
    const StudioSettings& /*settings*/,
    const std::function<void(const std::string& address, bool is_opened)>& /*on_listening*/) {
  throw Refusal(
      "under Node.js there is no studio to start",
      "open bookgen.html or bookgen's site in your browser, and work in this folder there");
}

}  // namespace bookgen
