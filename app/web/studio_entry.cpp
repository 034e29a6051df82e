// The studio in a Worker.
#include "app/studio/studio.hpp"
#include "app/web/outside.hpp"

// Fetches one request from outside, and hands over its reply.
extern "C" void answer_request() {
  using namespace bookgen;
  static studio::Studio studio("", 0, web::ask("spareSeed"));
  studio.jobs().watcher = [](std::string_view label, std::size_t done, std::size_t total) {
    return web::ask("goesOn", {{"label", label}, {"done", done}, {"total", total}}) == "yes";
  };
  const nlohmann::json request = nlohmann::json::parse(web::ask("request"));
  const studio::Reply reply =
      studio.answer(request.at("method").get<std::string>(), request.at("path"), web::ask("body"))
          .value();
  web::ask("reply",
           {{"type", reply.type}, {"fileName", reply.file_name}, {"isRefusal", reply.is_refusal}},
           reply.body);
}
