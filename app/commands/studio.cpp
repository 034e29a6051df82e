#include <ostream>

#include "app/commands/command_line.hpp"
#include "app/host/machine.hpp"
#include "app/project/project.hpp"

namespace bookgen {
namespace {

// Gives the name of the spec there, if one is named.
std::string enter_folder_of(const std::filesystem::path& named) {
  namespace fs = std::filesystem;
  if (!named.has_filename()) fs::create_directories(named);
  if (fs::is_directory(named)) {
    fs::current_path(named);
    return {};
  }
  read_source(named, largest_spec);
  if (named.has_parent_path()) fs::current_path(named.parent_path());
  return named.filename();
}

void run_studio(const Invocation& call) {
  StudioSettings settings{.spec = {},
                          .port = call["port"].number(0, 65535),
                          .jobs = call["jobs"].number(1, 256).value_or(0),
                          .opens_browser = !call.has("no-browser")};
  call.stop_on_wrong_values();
  const std::filesystem::path named = call.operands.empty() ? "." : call.operands[0];
  settings.spec = names_a_zip(named) ? unpack_here(call).string() : enter_folder_of(named);
  serve_studio(settings, [&](const std::string& address, bool is_opened) {
    call.console.out << address << '\n' << std::flush;
    call.console.err
        << (is_opened ? "if no browser opens, " : "")
        << "open that address in a browser on this computer; Ctrl-C stops the studio\n";
  });
}

}  // namespace

Command studio_command() {
  return {"studio",
          "[SPEC.yaml|FOLDER/]",
          0,
          1,
          "Make a publication in the browser, with its pages in view.",
          {{"port", Option::Takes::value, "N", "the port on 127.0.0.1; 0 for any that is free"},
           {"no-browser", Option::Takes::nothing, "", "only print the address"},
           jobs_option()},
          run_studio};
}

}  // namespace bookgen
