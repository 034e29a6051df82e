#pragma once

#include <atomic>
#include <optional>

#include "app/studio/http/server.hpp"
#include "app/studio/launch_page.hpp"
#include "app/studio/workshop.hpp"

namespace bookgen::studio {

// Serves the process's own folder, to those who have its address.
class Studio {
 public:
  // The spec is the one to open first, or empty for the gallery.
  Studio(std::string host, std::string spec, int jobs);

  std::string address() const { return "http://" + host_ + root_; }
  // False where no browser could be started.
  bool open_in_browser();
  HttpService service();
  bool should_stop();

 private:
  std::optional<std::size_t> admit(const HttpRequest& request) const;
  HttpReply answer(const HttpRequest& request);
  HttpReply download(const std::string& output, bool to_look_at);
  Json call(const std::string& what, const Json& with);

  const std::string host_;
  // The key, between slashes.
  const std::string root_;
  const std::string first_spec_;
  const int jobs_;
  Folder folder_;
  Workshop workshop_{folder_};
  std::atomic<bool> is_quitting_ = false;
  // It is kept until a browser has arrived.
  std::optional<LaunchPage> launch_page_;
  std::atomic<bool> is_visited_ = false;
};

}  // namespace bookgen::studio
