#include "layout/pictures/converters.hpp"

#include <algorithm>
#include <filesystem>
#include <future>
#include <memory>

#include <fmt/format.h>
#include <gio/gio.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen {
namespace {

using Bytes = std::unique_ptr<GBytes, decltype(&g_bytes_unref)>;

std::string taken(GBytes* bytes) {
  if (bytes == nullptr) return {};
  const Bytes owner(bytes, g_bytes_unref);
  gsize size = 0;
  const void* data = g_bytes_get_data(bytes, &size);
  return size == 0 ? std::string() : std::string(static_cast<const char*>(data), size);
}

// Runs a program on the input, and gives its output.
std::string convert(const std::vector<std::string>& command, std::string_view input,
                    const std::string& name) {
  constexpr std::chrono::seconds patience{seconds_to_draw};
  std::vector<const char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return word.c_str(); });
  constexpr unsigned pipes = unsigned{G_SUBPROCESS_FLAGS_STDIN_PIPE} |
                             G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE;
  const std::unique_ptr<GSubprocess, decltype(&g_object_unref)> process(
      g_subprocess_newv(arguments.data(), static_cast<GSubprocessFlags>(pipes), nullptr),
      g_object_unref);
  if (!process) {
    throw Refusal(worded("{} needs the program {}, which cannot be started", name, command[0]),
                  "install the packages librsvg2-bin and poppler-utils, or use a PNG");
  }
  std::future<std::pair<std::string, std::string>> outputs = std::async(std::launch::async, [&] {
    const Bytes given(g_bytes_new_static(input.data(), input.size()), g_bytes_unref);
    GBytes* out = nullptr;
    GBytes* err = nullptr;
    g_subprocess_communicate(process.get(), given.get(), nullptr, &out, &err, nullptr);
    g_subprocess_wait(process.get(), nullptr, nullptr);
    return std::pair{taken(out), taken(err)};
  });
  if (outputs.wait_for(patience) == std::future_status::timeout) {
    g_subprocess_force_exit(process.get());
    refuse_slow_drawing(name);
  }
  auto [out, err] = outputs.get();
  require_all_drawn(err, name);
  if (g_subprocess_get_successful(process.get()) == FALSE) refuse_to_draw(err, name);
  return std::move(out);
}

// For a program that can only write to a file, which it names from its last argument and this
// ending.
std::string convert_through_file(std::vector<std::string> command, std::string_view ending,
                                 std::string_view input, const std::string& name) {
  const auto remove = [](gchar* path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
    g_free(path);
  };
  const std::unique_ptr<gchar, decltype(remove)> folder(g_dir_make_tmp("bookgen-XXXXXX", nullptr),
                                                        remove);
  gchar* bytes = nullptr;
  gsize size = 0;
  if (folder) {
    command.push_back(fmt::format("{}/page", folder.get()));
    convert(command, input, name);
    g_file_get_contents(command.back().append(ending).c_str(), &bytes, &size, nullptr);
  }
  if (bytes == nullptr)
    throw Refusal("cannot write a temporary file", "the disk that holds /tmp may be full");
  return taken(g_bytes_new_take(bytes, size));
}

// What comes on standard input has no address, so librsvg lets it refer to nothing outside itself.
// Its limits on size guard against entities, of which ours have none left.
std::vector<std::string> librsvg_for(const std::optional<SvgView>& view) {
  if (!view)
    return {"rsvg-convert", "--unlimited", fmt::format("--width={}", usual_svg_side),
            fmt::format("--height={}", usual_svg_side), "--keep-aspect-ratio"};
  return {"rsvg-convert",
          "--unlimited",
          fmt::format("--page-width={:.3f}", view->page_width),
          fmt::format("--page-height={:.3f}", view->page_height),
          fmt::format("--width={:.3f}", view->width),
          fmt::format("--height={:.3f}", view->height),
          fmt::format("--left={:.3f}", view->left),
          fmt::format("--top={:.3f}", view->top)};
}

}  // namespace

std::string svg_as_pdf(const PrintableSvg& svg, const std::optional<SvgView>& view,
                       const std::string& name) {
  std::vector<std::string> command = librsvg_for(view);
  command.emplace_back("--format=pdf");
  std::string text = svg.text;
  if (svg.has_filters_or_masks)
    text.insert(std::min(text.rfind("</"), text.size()),
                "<style xmlns='http://www.w3.org/2000/svg'>"
                "*{filter:none !important;mask:none !important}</style>");
  return convert(command, text, name);
}

std::string svg_as_png(const PrintableSvg& svg, const SvgView& view, const std::string& name) {
  return convert(librsvg_for(view), svg.text, name);
}

std::string pdf_page_as(PageImage image, const std::vector<std::string>& options,
                        std::string_view pdf, const std::string& name) {
  std::vector<std::string> command{"pdftoppm"};
  command.insert(command.end(), options.begin(), options.end());
  command.emplace_back("-");
  return image == PageImage::rgb_ppm ? convert(command, pdf, name)
                                     : convert_through_file(command, ".jpg", pdf, name);
}

}  // namespace bookgen
