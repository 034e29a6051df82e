#pragma once

#include "app/plan/plan.hpp"

// The plan for one issue of a book or a worksheet.
namespace bookgen {

// For a message: "issue 3", or the name of a book that stands alone.
Message name_of_issue(const Spec& spec);

// Whether the spec says what --replace is to change in this issue.
bool names_changes(const Spec& spec, const Entry& entry, Archive& archive);

// An issue that the run only avoids is planned with a request and diagnostics of its own.
void plan_issue(Planning& run, Plan& plan, Request request, Diagnostics& diagnostics);

// For an issue that is out of view, whose lock would stop the build all the same.
void require_as_published(Planning& run, const Spec& spec, const std::string& key);

}  // namespace bookgen
