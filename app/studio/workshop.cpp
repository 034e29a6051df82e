#include "app/studio/workshop.hpp"

#include <sstream>

#include "app/input/watch.hpp"
#include "app/project/own_folder.hpp"
#include "app/spec/spec_reader.hpp"
#include "app/studio/catalogue.hpp"
#include "app/studio/edit.hpp"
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

}  // namespace

SourcePtr Workshop::source_for(const Json& call) const {
  return source_of(folder_.spec_file(call.at("name")), call.at("text"));
}

Json Workshop::read(const Json& call) const {
  constexpr std::size_t most_edits = 200;
  const Json& edits = call.at("edits");
  if (edits.size() > most_edits) throw Refusal("there are over 200 changes at once");
  std::string text = call.at("text");
  Json reply{{"tree", nullptr}, {"offers", Json::array()}, {"refusal", nullptr}};
  for (const Json& edit : edits) {
    try {
      text = edited(source_of(call.at("name"), text)->text, edit);
    } catch (const Refusal& why) {
      reply["refusal"] = {{"what", why.what()}, {"hint", why.hint()}};
    }
  }
  reply["text"] = text;
  // The preview tells of any problem.
  problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    tree = parse_yaml(source_of(call.at("name"), text), diagnostics);
    if (tree->type == Node::Type::map) reply["tree"] = json_of(*tree);
    reply["offers"] = offers_in(tree);
  });
  return reply;
}

Json Workshop::preview(const Json& call) {
  Jobs::Job job(jobs, call.at("job"));
  Json reply{{"outline", nullptr}};
  reply["problems"] = problems_in(folder_.fence(), [&](Diagnostics& diagnostics, NodePtr& tree) {
    tree = parse_yaml(source_for(call), diagnostics);
    Series series = read_series(tree, {}, diagnostics);
    {
      const std::scoped_lock lock(mutex_);
      inputs_[call.at("name")] = diagnostics.paths();
    }
    const auto view = std::make_shared<const View>(
        std::make_unique<const Preview>(
            std::move(series), Preview::Choice{call.value("issue", ""), call.value("edition", "")},
            Request{.spare_seed = spare_seed_, .memory = &memory_}, diagnostics, &job),
        tree);
    Json outline = view->outline();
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
      throw Refusal(name + " has changed on the disk",
                    "look at it again before you make its files");
    const std::filesystem::path out = outputs_of(name);
    folder_.fence().require_inside(out);
    tree = parse_yaml(source, diagnostics);
    const Series series = read_series(tree, {}, diagnostics);
    const Summary summary = bookgen::build(series,
                                           {.out = out,
                                            .publish = call.value("publish", false),
                                            .spare_seed = spare_seed_,
                                            .follows_preview = true,
                                            .memory = &memory_},
                                           diagnostics, &job);
    reply["files"] = summary.files;
    reply["folder"] = out.string();
    reply["lines"] = summary.lines;
    reply["notices"] = summary.notices;
  });
  reply["isCancelled"] = job.is_cancelled() && reply["files"].is_null();
  return reply;
}

std::string Workshop::stamp_of_inputs(const std::string& name) {
  Watch watch;
  const std::scoped_lock lock(mutex_);
  if (inputs_.contains(name)) watch.add(inputs_[name]);
  return std::to_string(watch.stamp());
}

}  // namespace bookgen::studio
