#pragma once

#include "layout/markdown/prose_builder.hpp"
#include "layout/markdown/tags.hpp"

namespace bookgen::markdown {

// As <br> and <li> do not.
bool needs_no_closing(std::string_view tag_name);

// Carries out the tags that can be set, and refuses all others.
class HtmlReader {
 public:
  HtmlReader(ProseBuilder& builder, const Tags& tags) : builder_(builder), tags_(tags) {}

  void read(const Tag& given);
  // From a file's name, or from the token of a picture's bytes.
  Illustration picture_at(std::string_view address) const;

 private:
  struct List {
    // As in <ol type="a">, or empty for bullets.
    std::string type;
    int next = 1;
    bool has_item = false;
  };

  bool read_own(const Tag& tag);
  bool read_block(const Tag& tag);
  bool read_list(const Tag& tag);
  bool read_table(const Tag& tag);
  bool read_single(const Tag& tag);

  ProseBuilder& builder_;
  const Tags& tags_;
  std::vector<List> lists_;
};

}  // namespace bookgen::markdown
