#pragma once

#include <span>
#include <string>
#include <vector>

#include "layout/frame/frame.hpp"

// Frames to the bytes of files. The same frame gives the same bytes, on any thread and any day.
namespace bookgen {

// In RGB, and so not for a press.
std::string render_pdf(std::span<const Frame> pages, Size size);

enum class Ground : std::uint8_t { paper, none };

// Its ids follow from its drawing and its name, so that no two files share one.
std::string render_svg(const Frame& frame, const std::string& title,
                       std::string_view file_name = {}, Ground ground = Ground::paper);
// With a bounding box of exactly the frame. Its pictures are plates, held to `most_ink`.
std::string render_eps(const Frame& frame, double most_ink);
// Grey unless the frame has colour. Refuses an image too large to hold in memory.
std::string render_png(const Frame& frame, int dpi, Ground ground = Ground::paper);
void require_png_size(Size size, int dpi);

// Every file that bookgen draws names it in its first bytes, where most editors do not keep it.
inline constexpr std::size_t bytes_with_makers_mark = 8192;
bool has_makers_mark(std::string_view file_start);

// For text in XML and HTML, inside or outside quotes.
std::string escape_markup(std::string_view text);
// For one part of a web address.
std::string escape_address(const std::string& text);

}  // namespace bookgen
