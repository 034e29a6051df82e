#include "app/studio/studio.hpp"

#include <ostream>

#include "app/commands/command_line.hpp"

namespace bookgen {
namespace {

// A browser keeps what was typed by the port, so the same one is tried first.
std::unique_ptr<studio::HttpServer> listen_on(std::optional<int> port) {
  constexpr std::uint16_t usual_port = 8642;
  try {
    return std::make_unique<studio::HttpServer>(port.value_or(usual_port));
  } catch (const Refusal&) {
    if (port) throw;
    return std::make_unique<studio::HttpServer>(0);
  }
}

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
  const std::optional<int> port = call["port"].number(0, 65535);
  call.stop_on_wrong_values();
  const std::string spec = enter_folder_of(call.operands.empty() ? "." : call.operands[0]);
  const std::unique_ptr<studio::HttpServer> server = listen_on(port);
  studio::Studio studio(server->host(), spec, call["jobs"].number(1, 256).value_or(0));
  call.console.out << studio.address() << std::endl;
  const bool is_opened = !call.has("no-browser") && studio.open_in_browser();
  call.console.err << (is_opened ? "if no browser opens, " : "")
                   << "open that address in a browser on this computer; Ctrl-C stops the studio\n";
  server->serve(studio.service(), [&] { return studio.should_stop(); });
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
