#pragma once

#include <atomic>
#include <optional>

#include "app/studio/workshop.hpp"

namespace bookgen::studio {

struct Reply {
  // Only a PDF is ever shown, since the script of an HTML or SVG file could make calls of its own.
  static constexpr std::string_view shown_type = "application/pdf";

  std::string body;
  std::string type = "application/json";
  // Of a download.
  std::string file_name = {};
  // The body is then a list of problems.
  bool is_refusal = false;
};

// Answers the page's requests about the process's own folder, whether HTTP or a Worker carries
// them. Threads may share it.
class Studio {
 public:
  // The spec is the one to open first, or empty for the gallery. The seed is for specs that have
  // none.
  Studio(std::string spec, int jobs, std::string spare_seed = draw_fresh_seed());

  // Of a request's body.
  static std::size_t most_bytes(std::string_view method, std::string_view path);
  // Nothing for a request that is not one of its own.
  std::optional<Reply> answer(std::string_view method, const std::string& path,
                              const std::string& body);

  Jobs& jobs() { return workshop_.jobs; }
  bool is_quitting() const { return is_quitting_; }

 private:
  Json call(const std::string& what, const Json& with);
  std::optional<Reply> take(const std::string& what, const std::string& name,
                            const std::string& bytes);
  std::optional<Reply> give(const std::string& what, const std::string& name);

  const std::string first_spec_;
  const int threads_;
  Folder folder_;
  Workshop workshop_;
  std::atomic<bool> is_quitting_ = false;
};

}  // namespace bookgen::studio
