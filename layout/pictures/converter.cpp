#include "layout/pictures/converter.hpp"

#include <algorithm>
#include <filesystem>
#include <future>
#include <memory>

#include <fmt/format.h>
#include <gio/gio.h>

#include "engine/puzzle/refusal.hpp"
#include "engine/text/words.hpp"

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

}  // namespace

std::string convert(const std::vector<std::string>& command, std::string_view input,
                    const std::string& name) {
  constexpr std::chrono::seconds patience{30};
  std::vector<const char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), &std::string::c_str);
  constexpr unsigned pipes = unsigned{G_SUBPROCESS_FLAGS_STDIN_PIPE} |
                             G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE;
  const std::unique_ptr<GSubprocess, decltype(&g_object_unref)> process(
      g_subprocess_newv(arguments.data(), static_cast<GSubprocessFlags>(pipes), nullptr),
      g_object_unref);
  if (!process) {
    throw Refusal(fmt::format("{} needs the program {}, which cannot be started", name, command[0]),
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
    throw Refusal(fmt::format("{} takes over {} seconds to draw", name, patience.count()),
                  "simplify it, or export it as a PNG");
  }
  auto [out, err] = outputs.get();
  // Poppler leaves out what it cannot draw, and says so only here.
  const std::size_t left_out = err.find("Syntax Error");
  if (left_out != std::string::npos) err.erase(0, left_out);
  if (g_subprocess_get_successful(process.get()) == FALSE || left_out != std::string::npos) {
    throw Refusal(fmt::format("{} cannot be drawn: {}", name,
                              trimmed(err.substr(0, std::min<std::size_t>(err.find('\n'), 200)))),
                  "export it again");
  }
  return std::move(out);
}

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

}  // namespace bookgen
