#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "app/host/files.hpp"
#include "app/input/fence.hpp"
#include "app/studio/json.hpp"

namespace bookgen::studio {

// The one folder that the studio reads and writes. Names are relative to it, and it is the
// process's own. Each call refuses a name that leads out.
class Folder {
 public:
  Folder() : fence_(".") {}
  const Fence& fence() const { return fence_; }

  // Those that are saved, and those that are only drafts.
  Json specs() const;
  // Its text and stamp, and any draft with the stamp that it started from.
  Json open(const std::string& name) const;
  // Null where there is none.
  Json draft_of(const std::string& name) const;
  // Tells one version of the file from another; empty where there is none.
  std::string stamp_of(const std::string& name) const;
  // Gives the new stamp, or nothing where the file is no longer the one with that stamp.
  std::optional<std::string> save(const std::string& name, const std::string& text,
                                  const std::string& stamp);
  // Of its draft, or else of its file.
  std::string latest_text(const std::string& name) const;
  // Changes whenever its draft does.
  std::string stamp_of_draft(const std::string& name) const;
  // What is typed and not saved outlives the page and the server. The draft has a text, the stamp
  // that it started from, and whatever else the page needs. False where the latest text is no
  // longer the one that the draft goes on from, as after typing in another tab.
  bool keep_draft(const std::string& name, const Json& draft,
                  const std::optional<std::string>& after = {});
  // With its draft and its archive. Refuses a name that is taken.
  void rename(const std::string& name, const std::string& other);
  void drop_draft(const std::string& name);
  // After a project has been opened. A draft whose name now belongs to another text gets another
  // name, with the file that it started from if that was set aside. Gives a note for each.
  std::vector<Message> set_aside_overtaken_drafts();

  // Puts it in files/ beside the spec, under a name that no other file has. Gives its path from
  // the spec.
  std::string take_upload(const std::string& spec, const std::string& name, std::string_view bytes);

  std::filesystem::path spec_file(const std::string& name) const;

 private:
  std::filesystem::path draft_file(const std::string& name) const;
  void replace(const std::filesystem::path& file, std::string_view bytes,
               Readers readers = Readers::as_before) const;

  Fence fence_;
  std::mutex mutex_;
};

}  // namespace bookgen::studio
