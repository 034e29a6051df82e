#include "app/studio/studio.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/machine.hpp"
#include "app/project/own_folder.hpp"
#include "app/project/project.hpp"
#include "app/studio/catalogue.hpp"
#include "app/studio/class_list.hpp"
#include "app/studio/downloads.hpp"
#include "engine/farm/parallel.hpp"
#include "layout/pictures/pictures.hpp"

namespace bookgen::studio {
namespace {

constexpr std::size_t largest_call = 8 * megabyte;
constexpr int deepest_call = 40;

Json parse_call(const std::string& body) {
  return Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest_call) throw Refusal("this request is nested too deep");
    return true;
  });
}

Reply download(std::string bytes, const std::filesystem::path& file, std::string_view ending = "") {
  const std::string name = (ending.empty() ? file.filename() : file.stem()).string().append(ending);
  return {std::move(bytes), "application/octet-stream", name};
}

}  // namespace

Studio::Studio(std::string spec, int jobs, std::string spare_seed)
    : first_spec_(std::move(spec)), threads_(jobs), workshop_(folder_, std::move(spare_seed)) {
  if (!first_spec_.empty()) folder_.open(first_spec_);
}

std::size_t Studio::most_bytes(std::string_view method, std::string_view path) {
  if (method == "PUT" && (path.starts_with("sheet/") || path.starts_with("encoding/")))
    return largest_spreadsheet;
  if (method == "PUT") return path.starts_with("project/") ? largest_project : largest_picture_file;
  return method == "POST" ? largest_call : 0;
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
            {"draft", folder_.stamp_of_draft(with.at("name"))},
            {"inputs", workshop_.stamp_of_inputs(with.at("name"))}};
  if (what == "save") {
    const std::optional<std::string> stamp =
        folder_.save(with.at("name"), with.at("text"), with.at("stamp"));
    return stamp ? Json(*stamp) : Json();
  }
  if (what == "read") return workshop_.read(with);
  if (what == "keep")
    return folder_.keep_draft(with.at("name"), with.at("draft"),
                              with.at("after").get<std::string>());
  if (what == "class-list") {
    const std::filesystem::path file =
        (folder_.spec_file(with.at("name")).parent_path() / with.at("file").get<std::string>())
            .lexically_normal();
    folder_.fence().require_inside(file);
    return class_list_readings(read_bytes(file, largest_spreadsheet),
                               {with.at("sheet"), with.at("encoding")});
  }
  if (what == "classes") return workshop_.classes(with);
  if (what == "phrases") return workshop_.phrases(with);
  if (what == "archive") return workshop_.archive(with);
  if (what == "versions") return workshop_.versions(with);
  if (what == "spec-of-build") return workshop_.spec_of_build(with);
  if (what == "preview") return workshop_.preview(with);
  if (what == "page") return workshop_.page(with);
  if (what == "preflight") return workshop_.preflight(with);
  if (what == "build") return workshop_.build(with);
  if (what == "progress") return workshop_.jobs.progress_of(with.at("job"));
  if (what == "show-outputs")
    return open_on_desktop(folder_.fence().folder() /
                           outputs_of(folder_.spec_file(with.at("name"))));
  if (what == "rename") {
    folder_.rename(with.at("name"), with.at("to"));
  } else if (what == "unlock") {
    workshop_.unlock(with);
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

std::optional<Reply> Studio::take(const std::string& what, const std::string& name,
                                  const std::string& bytes) {
  const std::filesystem::path path = name;
  if (what == "text") return Reply{text_of(Json(decode_text(bytes)))};
  if (what == "sheet" || what == "encoding")
    return Reply{text_of(
        class_list_readings(bytes, what == "sheet" ? TableChoice{name} : TableChoice{"", name}))};
  if (what == "beside")
    return Reply{text_of(Json(folder_.take_upload(path.parent_path(), path.filename(), bytes)))};
  if (what != "project") return std::nullopt;
  auto [spec, notes] = open_project(bytes, name, ".");
  for (Message& note : folder_.set_aside_overtaken_drafts()) notes.push_back(std::move(note));
  Json reply{{"spec", spec.string()}, {"notes", Json::array()}};
  for (const Message& note : notes) reply["notes"].push_back(json_of(note));
  return Reply{text_of(reply)};
}

std::optional<Reply> Studio::give(const std::string& what, const std::string& name) {
  if (what == "print" && name.ends_with(".pdf"))
    return Reply{output_in(folder_, name), std::string(Reply::shown_type),
                 std::filesystem::path(name).filename()};
  if (what == "download" || what == "print") return download(output_in(folder_, name), name);
  if (what == "project") return download(project_zip(folder_, name), name, project_ending);
  if (what == "everything") return download(zip_of_everything(folder_), "bookgen", project_ending);
  return std::nullopt;
}

std::optional<Reply> Studio::answer(std::string_view method, const std::string& path,
                                    const std::string& body) {
  const std::string first = path.substr(0, path.find('/'));
  const std::string rest = path.substr(std::min(first.size() + 1, path.size()));
  Diagnostics diagnostics;
  try {
    if (body.size() > most_bytes(method, path))
      throw Refusal(worded("this is over the limit of {} MB", most_bytes(method, path) / megabyte));
    if (method == "PUT") return take(first, rest, body);
    if (method == "GET") return give(first, rest);
    if (method != "POST") return std::nullopt;
    const Json with = parse_call(body);
    if (path == "all") {
      const std::string spec = with.at("name");
      return download(zip_of_all(folder_, spec, with.at("files")), spec, ".zip");
    }
    Json result;
    with_threads(threads_, [&] { result = call(path, with); });
    return Reply{text_of(result)};
  } catch (const Json::exception&) {
    diagnostics.error({}, "this request is not well formed");
  } catch (const std::exception&) {
    diagnostics.report_failure();
  }
  return Reply{.body = text_of(problems_of(diagnostics)), .is_refusal = true};
}

}  // namespace bookgen::studio
