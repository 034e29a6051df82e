// The studio over HTTP, for those who have its address.
#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "app/host/files.hpp"
#include "app/host/machine.hpp"
#include "app/linux/http_server.hpp"
#include "app/linux/launch_page.hpp"
#include "app/linux/studio_keys.hpp"
#include "app/spec/data_files.hpp"
#include "app/studio/studio.hpp"
#include "layout/render/render.hpp"

namespace bookgen::studio {
namespace {

// In the same time wherever they differ.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  unsigned difference = text.size() < secret.size() ? 1 : 0;
  for (std::size_t i = 0; i < std::min(text.size(), secret.size()); ++i)
    difference |= static_cast<unsigned>(text[i] ^ secret[i]);
  return difference == 0;
}

// The page's own files, which come with the program.
HttpReply page_file(const std::string& name) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".json", "application/json"},
                                                        {".svg", "image/svg+xml"},
                                                        {".ttf", "font/ttf"}};
  const std::string ending = std::filesystem::path(name).extension();
  const std::filesystem::path file =
      data_folder() / (ending == ".ttf" ? "fonts" : "templates/studio") / name;
  const std::string_view folder = ending == ".json" ? "words/" : "";
  if (!name.starts_with(folder) || name.find('/', folder.size()) != std::string::npos ||
      !types.contains(ending) || !std::filesystem::exists(file))
    return {.status = 404};
  return {200, types.at(ending), first_bytes(file, largest_spec)};
}

HttpReply http_reply_of(Reply reply) {
  HttpReply sent{reply.is_refusal ? 400 : 200, std::move(reply.type), std::move(reply.body)};
  if (reply.file_name.empty()) return sent;
  const bool is_shown = sent.type == Reply::shown_type;
  sent.headers["Content-Disposition"] =
      fmt::format("{}; filename*=UTF-8''{}", is_shown ? "inline" : "attachment",
                  escape_address(reply.file_name));
  // The browser's own viewer is an embedded object with styles.
  if (is_shown) sent.headers["Content-Security-Policy"] = "frame-ancestors 'self'";
  return sent;
}

class Gate {
 public:
  Gate(Studio& studio, std::string host) : studio_(studio), host_(std::move(host)) {}

  std::string address() const { return "http://" + host_ + root_; }

  // False where no browser could be started.
  bool open_in_browser() {
    try {
      if (open_on_desktop(launch_page_.emplace(address()).file())) return true;
    } catch (const Refusal&) {
      return false;
    }
    launch_page_.reset();
    return false;
  }

  HttpService service() {
    return {[this](const HttpRequest& request) { return admit(request); },
            [this](const HttpRequest& request) { return answer(request); },
            {{"Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src "
              "'self' blob:; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action "
              "'none'; "
              "frame-ancestors 'none'"},
             {"Cross-Origin-Resource-Policy", "same-origin"},
             {"Referrer-Policy", "same-origin"},
             {"X-Content-Type-Options", "nosniff"},
             {"Cache-Control", "no-store"},
             {"Bookgen-Run", keys_.run}}};
  }

  bool should_stop() {
    if (is_visited_) launch_page_.reset();
    if (!studio_.is_quitting() && caught_signal() == 0) return false;
    studio_.jobs().cancel_all();
    return true;
  }

 private:
  std::optional<std::size_t> admit(const HttpRequest& request) const {
    const auto& headers = request.headers;
    if (!starts_with_secret(request.path, root_) || !headers.contains("host") ||
        headers.at("host") != host_ ||
        (headers.contains("origin") && headers.at("origin") != "http://" + host_))
      return std::nullopt;
    return Studio::most_bytes(request.method, request.path.substr(root_.size()));
  }

  HttpReply answer(const HttpRequest& request) {
    is_visited_ = true;
    const std::string path = request.path.substr(root_.size());
    if (request.method == "POST" && path == "secret") return {.body = keys_.secret};
    if (std::optional<Reply> reply = studio_.answer(request.method, path, request.body))
      return http_reply_of(std::move(*reply));
    if (request.method != "GET") return {.status = 405};
    return page_file(path.empty() ? "index.html" : path);
  }

  Studio& studio_;
  const std::string host_;
  const StudioKeys keys_{host_};
  const std::string root_ = "/" + keys_.key + "/";
  // It is kept until a browser has arrived.
  std::optional<LaunchPage> launch_page_;
  std::atomic<bool> is_visited_ = false;
};

// A browser keeps what was typed by the port, so the same one is tried first.
std::unique_ptr<HttpServer> listen_on(std::optional<int> port) {
  constexpr std::uint16_t usual_port = 8642;
  try {
    return std::make_unique<HttpServer>(port.value_or(usual_port));
  } catch (const Refusal&) {
    if (port) throw;
    return std::make_unique<HttpServer>(0);
  }
}

}  // namespace
}  // namespace bookgen::studio

void bookgen::serve_studio(
    const StudioSettings& settings,
    const std::function<void(const std::string& address, bool is_opened)>& on_listening) {
  const std::unique_ptr<studio::HttpServer> server = studio::listen_on(settings.port);
  studio::Studio studio(settings.spec, settings.jobs);
  studio::Gate gate(studio, server->host());
  on_listening(gate.address(), settings.opens_browser && gate.open_in_browser());
  server->serve(gate.service(), [&] { return gate.should_stop(); });
}
