#include "app/studio/workshop.hpp"

#include <sstream>

#include "app/archive/owner.hpp"
#include "app/input/watch.hpp"
#include "app/project/own_folder.hpp"
#include "app/spec/look_reader.hpp"
#include "app/spec/spec_reader.hpp"
#include "app/studio/catalogue.hpp"
#include "app/studio/edit.hpp"
#include "app/studio/history.hpp"
#include "app/write/build.hpp"

namespace bookgen::studio {
namespace {

SourcePtr source_of(const std::string& name, const std::string& text) {
  std::istringstream stream(text);
  return read_source(stream, name, largest_spec);
}

// Gives the problems, however the work ends. The work sets the tree that they are about.
Json problems_in(const Fence& fence, const std::function<void(Diagnostics&, NodePtr&)>& work) {
  Diagnostics diagnostics(fence);
  NodePtr tree;
  try {
    work(diagnostics, tree);
  } catch (const std::exception&) {
    diagnostics.report_failure();
  }
  return problems_of(diagnostics, tree);
}

Version version_in(const Json& call) {
  return {call.value("issue", ""), call.value("edition", "")};
}

std::optional<std::string> word_in(const Json& call, const char* name) {
  return call.contains(name) ? std::optional(call.at(name).get<std::string>()) : std::nullopt;
}

std::optional<DateRange> dates_in(const Json& call) {
  const std::optional<std::string> dates = word_in(call, "dates");
  return dates ? std::optional(parse_dates(*dates)) : std::nullopt;
}

}  // namespace

SourcePtr Workshop::source_for(const Json& call) const {
  return source_of(folder_.spec_file(call.at("name")), call.at("text"));
}

Json Workshop::read(const Json& call) const {
  Json reply{{"tree", nullptr}, {"view", nullptr}, {"offers", Json::array()}, {"refusal", nullptr}};
  std::string text = call.at("text");
  const auto carry_out = [&](const Json& edits) {
    constexpr std::size_t most_edits = 200;
    if (edits.size() > most_edits) throw Refusal("there are over 200 changes at once");
    for (const Json& edit : edits) {
      try {
        text = edited(source_of(call.at("name"), text)->text, edit);
      } catch (const Refusal& why) {
        reply["refusal"] = {{"what", json_of(why.message())}, {"hint", json_of(why.hint())}};
      }
    }
  };
  carry_out(call.at("edits"));
  reply["held"] = text;
  carry_out(call.value("cleared", Json::array()));
  reply["text"] = text;
  // The preview tells of any problem.
  problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    tree = parse_yaml(source_of(call.at("name"), text), diagnostics);
    if (tree->type != Node::Type::map) return;
    reply["tree"] = json_of(*tree);
    const NodePtr view = tree_of_version(tree, version_in(call), diagnostics);
    if (view != tree) reply["view"] = json_of(*view);
    reply["offers"] = offers_in(view, diagnostics);
  });
  return reply;
}

Json Workshop::preview(const Json& call) {
  Jobs::Job job(jobs, call.at("job"));
  Json reply{{"outline", nullptr}};
  reply["problems"] = problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    tree = parse_yaml(source_for(call), diagnostics);
    Series series = read_series(tree, {{}, {}, {}, dates_in(call)}, diagnostics);
    {
      const std::scoped_lock lock(mutex_);
      inputs_[call.at("name")] = diagnostics.paths();
    }
    const auto view = std::make_shared<const View>(
        std::make_unique<const Preview>(
            std::move(series), version_in(call),
            Request{.spare_seed = spare_seed_, .is_preview = true, .memory = &memory_}, diagnostics,
            &job),
        tree);
    Json outline = view->outline(version_in(call.value("edited", Json::object())));
    constexpr std::size_t most_views = 4;
    const std::scoped_lock lock(mutex_);
    views_.push_back({run_ + std::to_string(++views_made_), view});
    outline["id"] = views_.back().id;
    if (views_.size() > most_views) views_.pop_front();
    reply["outline"] = std::move(outline);
  });
  reply["isCancelled"] = job.is_cancelled();
  reply["inputs"] = stamp_of_inputs(call.at("name"));
  return reply;
}

std::shared_ptr<const View> Workshop::view_for(const Json& call) {
  const std::scoped_lock lock(mutex_);
  const auto kept = std::ranges::find(views_, call.at("view").get<std::string>(), &Kept::id);
  return kept == views_.end() ? nullptr : kept->view;
}

Json Workshop::page(const Json& call) {
  const std::shared_ptr<const View> view = view_for(call);
  return view ? view->page(call.at("part"), call.at("index")) : Json();
}

Json Workshop::preflight(const Json& call) {
  Jobs::Job job(jobs, call.at("job"));
  const std::shared_ptr<const View> view = view_for(call);
  const Json report = view ? view->preflight(job) : Json();
  return job.is_cancelled() ? Json() : report;
}

Json Workshop::build(const Json& call) {
  Jobs::Job job(jobs, call.at("job"));
  Json reply{{"files", nullptr}};
  reply["problems"] = problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    const std::string name = call.at("name");
    const SourcePtr source = read_source(folder_.spec_file(name), largest_spec);
    if (folder_.stamp_of(name) != call.at("stamp").get<std::string>())
      throw Refusal(worded("{} has changed on the disk", name),
                    "look at it again before you make its files");
    const std::filesystem::path out = outputs_of(name);
    folder_.fence().require_inside(out);
    tree = parse_yaml(source, diagnostics);
    Overrides overrides{{}, word_in(call, "issue"), {}, dates_in(call)};
    Series series = read_series(tree, overrides, diagnostics);
    if (call.value("needsPdf", false) && diagnostics.errors() == 0 &&
        !series[0].formats.contains(Format::pdf)) {
      overrides.formats = {Format::pdf};
      series = read_series(tree, overrides, diagnostics);
    }
    Request request{.out = out,
                    .publish = call.value("publish", false),
                    .replace = call.value("replace", false),
                    .withdraw = call.value("withdraw", false),
                    .spare_seed = spare_seed_,
                    .only = word_in(call, "only"),
                    .is_from_studio = true,
                    .replaces_only_edits = !call.value("all", false),
                    .spec_text = source->text,
                    .memory = &memory_};
    if (call.contains("number")) {
      const std::unique_ptr<Archive> kept =
          open_archive(series[0], Archive::Access::read, diagnostics);
      diagnostics.stop_on_errors();
      request.from = kept->folder() /
                     build_numbered(call.at("number"), entry_named(call.at("key"), *kept)).file;
      folder_.fence().require_inside(*request.from);
    }
    const Summary summary = bookgen::build(series, request, diagnostics, &job);
    reply["files"] = summary.files;
    reply["folder"] = out.string();
    reply["remarks"] = Json::array();
    for (const Message& remark : summary.remarks) reply["remarks"].push_back(json_of(remark));
    reply["toSendAgain"] = summary.to_send_again;
    reply["toCallBack"] = summary.to_call_back;
    reply["days"] = Json::object();
    for (const auto& [file, block] : summary.days)
      reply["days"][file] = {{"date", iso_date(block.date)}, {"edition", block.edition}};
    reply["notices"] = summary.notices;
  });
  reply["isCancelled"] = job.is_cancelled() && reply["files"].is_null();
  return reply;
}

Json Workshop::in_archive(const Json& call, Archive::Access access,
                          const std::function<Json(const Series&, Archive&)>& work) const {
  Diagnostics diagnostics(folder_.fence());
  try {
    const Series series = read_series(parse_yaml(source_for(call), diagnostics), {}, diagnostics);
    const std::unique_ptr<Archive> kept = open_archive(series[0], access, diagnostics);
    diagnostics.stop_on_errors();
    return work(series, *kept);
  } catch (const Reported&) {
    throw Refusal("one of the settings has a problem", "mend the problem first");
  }
}

Json Workshop::archive(const Json& call) const {
  return in_archive(call, Archive::Access::read, entries_of);
}

Json Workshop::versions(const Json& call) const {
  return in_archive(call, Archive::Access::read, [&](const Series& /*series*/, Archive& kept) {
    return versions_of(entry_named(call.at("key"), kept), kept);
  });
}

Json Workshop::spec_of_build(const Json& call) const {
  return in_archive(call, Archive::Access::read, [&](const Series& /*series*/, Archive& kept) {
    const Entry& entry = entry_named(call.at("key"), kept);
    return Json(kept.spec_of(entry, build_numbered(call.at("number"), entry)));
  });
}

void Workshop::unlock(const Json& call) const {
  in_archive(call, Archive::Access::publish, [&](const Series& series, Archive& kept) {
    const std::string key = call.contains("key")
                                ? call.at("key").get<std::string>()
                                : key_of_issue(spec_of_version(series, version_in(call)), kept);
    kept.unlock(entry_named(key, kept));
    kept.commit([] {});
    return Json();
  });
}

Json Workshop::phrases(const Json& call) const {
  Json patterns = Json::object();
  problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    tree =
        tree_of_version(parse_yaml(source_for(call), diagnostics), version_in(call), diagnostics);
    patterns = read_language(Fields({tree, "a spec", {}, diagnostics})["language"],
                             {nullptr, "phrases", {}, diagnostics})
                   .patterns();
  });
  return patterns;
}

Json Workshop::classes(const Json& call) const {
  Json all = Json::array();
  for (const Json& listed : folder_.specs()) {
    const std::string name = listed.at("name");
    problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
      const std::string text = folder_.latest_text(name);
      if (name == call.at("name").get<std::string>() || text.find("pupils") == std::string::npos)
        return;
      tree = parse_yaml(source_of(name, text), diagnostics);
      const Series series = read_series(tree, {}, diagnostics);
      all.push_back({{"spec", name}, {"tree", json_of(*tree)}, {"pupils", pupils_of(series[0])}});
    });
  }
  return all;
}

std::string Workshop::stamp_of_inputs(const std::string& name) {
  Watch watch;
  const std::scoped_lock lock(mutex_);
  if (inputs_.contains(name)) watch.add(inputs_[name]);
  return std::to_string(watch.stamp());
}

}  // namespace bookgen::studio
