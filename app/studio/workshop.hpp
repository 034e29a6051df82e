#pragma once

#include <deque>
#include <map>

#include "app/studio/folder.hpp"
#include "app/studio/jobs.hpp"
#include "app/studio/view.hpp"
#include "engine/farm/memory.hpp"

namespace bookgen::studio {

// The studio's previews and builds. Threads may share it.
class Workshop {
 public:
  Workshop(Folder& folder, std::string spare_seed)
      : folder_(folder), spare_seed_(std::move(spare_seed)) {}

  // The text after the edits, as a tree; and the tree of one version, with the levels on offer.
  Json read(const Json& call) const;
  Json preview(const Json& call);
  Json page(const Json& call);
  Json preflight(const Json& call);
  // Of the saved spec, into the folder for outputs.
  Json build(const Json& call);
  Json archive(const Json& call) const;
  Json versions(const Json& call) const;
  // The text of the spec that one version was made from.
  Json spec_of_build(const Json& call) const;
  void unlock(const Json& call) const;
  // The phrases of the spec's language, without its own.
  Json phrases(const Json& call) const;
  // Those of the folder's other worksheets.
  Json classes(const Json& call) const;
  // Changes with any file that the spec named when it was last previewed.
  std::string stamp_of_inputs(const std::string& name);

  Jobs jobs;

 private:
  struct Kept {
    std::string id;
    std::shared_ptr<const View> view;
  };

  SourcePtr source_for(const Json& call) const;
  // Refuses a spec that has an error.
  Json in_archive(const Json& call, Archive::Access access,
                  const std::function<Json(const Series&, Archive&)>& work) const;
  std::shared_ptr<const View> view_for(const Json& call);

  Folder& folder_;
  FarmMemory memory_;
  // A spec without a seed keeps its puzzles while the studio runs.
  const std::string spare_seed_;
  // In each view's id, so that a page never gets another run's view for one that it knew.
  const std::string run_ = draw_fresh_seed();
  std::mutex mutex_;
  std::deque<Kept> views_;
  std::size_t views_made_ = 0;
  std::map<std::string, std::vector<NamedPath>> inputs_;
};

}  // namespace bookgen::studio
