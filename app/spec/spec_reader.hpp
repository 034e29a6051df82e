#pragma once

#include "app/spec/printed_text.hpp"
#include "app/spec/spec.hpp"

namespace bookgen {

// Reports every problem that it finds, and goes on as far as it can. The spec is fit to build only
// if no error was added.
Spec read_spec(const SourcePtr& source, const Overrides& overrides, Diagnostics& diagnostics);

// The parts of read_spec(), each in a file of its own.
void read_book_keys(Fields& fields, Fields& page, Spec& spec, BookSpec& book, PrintedText& printed);
void read_worksheet_keys(Fields& fields, Fields& page, Spec& spec, WorksheetSpec& sheet,
                         PrintedText& printed);
void read_daily_keys(Fields& fields, Fields& page, Spec& spec, DailySpec& daily,
                     PrintedText& printed, const Overrides& overrides);
void read_series_keys(Fields& fields, SectionSpec& section);

// Adds them to the spec's sections, and gives their indices.
std::vector<std::size_t> read_sections(const Value& value, Spec& spec, PrintedText& printed);

void read_lessons_and_answers(Fields& fields, PagedDesign& design);

// The keys of `page` for anything with a trim and margins.
void read_page_setup(Fields& page, Spec& spec, PageSetup& setup);

}  // namespace bookgen
