#include "app/studio/studio.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <glib.h>
#include <sys/random.h>

#include "app/host/files.hpp"
#include "app/host/interrupt.hpp"
#include "app/spec/data_files.hpp"
#include "app/studio/catalogue.hpp"
#include "app/studio/class_list.hpp"
#include "engine/farm/parallel.hpp"
#include "layout/pictures/pictures.hpp"
#include "layout/render/render.hpp"

namespace bookgen::studio {
namespace {

constexpr std::size_t largest_call = 8 * megabyte;
constexpr int deepest_call = 40;

std::string draw_key() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0) throw Refusal("this system gives no random key");
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

// In the same time wherever they differ.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  unsigned difference = text.size() < secret.size() ? 1 : 0;
  for (std::size_t i = 0; i < std::min(text.size(), secret.size()); ++i)
    difference |= static_cast<unsigned>(text[i] ^ secret[i]);
  return difference == 0;
}

HttpReply json_reply(const Json& json, int status = 200) {
  return {status, "application/json", text_of(json)};
}

Json parse_call(const std::string& body) {
  return Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest_call) throw Refusal("this request is nested too deep");
    return true;
  });
}

// The page's own files, which come with the program.
HttpReply page_file(const std::string& name) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".ttf", "font/ttf"}};
  const std::string ending = std::filesystem::path(name).extension();
  const std::filesystem::path file =
      data_folder() / (ending == ".ttf" ? "fonts" : "templates/studio") / name;
  if (name.find('/') != std::string::npos || !types.contains(ending) ||
      !std::filesystem::exists(file))
    return {.status = 404};
  return {200, types.at(ending), first_bytes(file, largest_call)};
}

// With whatever the desktop opens it with. False where nothing could be started.
bool open_on_desktop(const std::filesystem::path& path) {
  std::string program = "xdg-open";
  std::string argument = path;
  std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
  constexpr unsigned flags =
      unsigned{G_SPAWN_SEARCH_PATH} | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
  return g_spawn_async(nullptr, arguments.data(), nullptr, static_cast<GSpawnFlags>(flags), nullptr,
                       nullptr, nullptr, nullptr) != FALSE;
}

}  // namespace

Studio::Studio(std::string host, std::string spec, int jobs)
    : host_(std::move(host)),
      root_("/" + draw_key() + "/"),
      first_spec_(std::move(spec)),
      jobs_(jobs) {
  if (!first_spec_.empty()) folder_.open(first_spec_);
}

bool Studio::open_in_browser() {
  try {
    if (open_on_desktop(launch_page_.emplace(address()).file())) return true;
  } catch (const Refusal&) {
    return false;
  }
  launch_page_.reset();
  return false;
}

HttpService Studio::service() {
  return {
      [this](const HttpRequest& request) { return admit(request); },
      [this](const HttpRequest& request) { return answer(request); },
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' "
        "blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}}};
}

bool Studio::should_stop() {
  if (is_visited_) launch_page_.reset();
  if (!is_quitting_ && caught_signal() == 0) return false;
  workshop_.jobs.cancel_all();
  return true;
}

std::optional<std::size_t> Studio::admit(const HttpRequest& request) const {
  const auto& headers = request.headers;
  if (!starts_with_secret(request.path, root_) || !headers.contains("host") ||
      headers.at("host") != host_ ||
      (headers.contains("origin") && headers.at("origin") != "http://" + host_))
    return std::nullopt;
  return request.method == "PUT"    ? largest_picture_file
         : request.method == "POST" ? largest_call
                                    : 0;
}

HttpReply Studio::download(const std::string& output, bool to_look_at) {
  const std::string name = escape_address(std::filesystem::path(output).filename());
  // An HTML or SVG file is never shown from this address, where its script could use the key.
  const bool is_shown = to_look_at && output.ends_with(".pdf");
  HttpReply reply{200, is_shown ? "application/pdf" : "application/octet-stream",
                  workshop_.bytes_of(output)};
  reply.headers["Content-Disposition"] =
      fmt::format("{}; filename*=UTF-8''{}", is_shown ? "inline" : "attachment", name);
  // The browser's own viewer is an embedded object with styles.
  if (is_shown) reply.headers["Content-Security-Policy"] = "frame-ancestors 'none'";
  return reply;
}

Json Studio::call(const std::string& what, const Json& with) {
  if (what == "start")
    return {{"folder", folder_.fence().folder().string()},
            {"spec", first_spec_},
            {"catalogue", catalogue()}};
  if (what == "specs") return folder_.specs();
  if (what == "open") return folder_.open(with.at("name"));
  if (what == "stamps")
    return {{"spec", folder_.stamp_of(with.at("name"))},
            {"inputs", workshop_.stamp_of_inputs(with.at("name"))}};
  if (what == "save") {
    const std::optional<std::string> stamp =
        folder_.save(with.at("name"), with.at("text"), with.at("stamp"));
    return stamp ? Json(*stamp) : Json();
  }
  if (what == "read") return workshop_.read(with);
  if (what == "class-list") return class_list_choices(folder_, with);
  if (what == "preview") return workshop_.preview(with);
  if (what == "page") return workshop_.page(with);
  if (what == "preflight") return workshop_.preflight(with);
  if (what == "build") return workshop_.build(with);
  if (what == "progress") return workshop_.jobs.progress_of(with.at("job"));
  if (what == "show-outputs") return open_on_desktop(folder_.fence().folder() / Folder::outputs);
  if (what == "keep") {
    folder_.keep_draft(with.at("name"), with.at("text"), with.at("stamp"));
  } else if (what == "discard") {
    folder_.drop_draft(with.at("name"));
  } else if (what == "cancel") {
    workshop_.jobs.cancel(with.at("job"));
  } else if (what == "quit") {
    is_quitting_ = true;
  } else {
    throw Refusal("the studio has no such request");
  }
  return nullptr;
}

HttpReply Studio::answer(const HttpRequest& request) {
  is_visited_ = true;
  const std::string path = request.path.substr(root_.size());
  const std::string first = path.substr(0, path.find('/'));
  const std::string rest = path.substr(std::min(first.size() + 1, path.size()));
  Diagnostics diagnostics;
  try {
    if (request.method == "POST") {
      Json result;
      with_threads(jobs_, [&] { result = call(path, parse_call(request.body)); });
      return json_reply(result);
    }
    if (request.method == "PUT" && first == "text") return json_reply(decode_text(request.body));
    if (request.method == "PUT" && first == "beside") {
      const std::filesystem::path both = rest;
      return json_reply(folder_.take_upload(both.parent_path(), both.filename(), request.body));
    }
    if (request.method != "GET") return {.status = 405};
    if (first == "download" || first == "print") return download(rest, first == "print");
    return page_file(path.empty() ? "index.html" : path);
  } catch (const Json::exception&) {
    diagnostics.error({}, "this request is not well formed");
  } catch (const std::exception&) {
    diagnostics.report_failure();
  }
  return json_reply(problems_of(diagnostics), 400);
}

}  // namespace bookgen::studio
