// The command that saves a project, and the opening of one wherever a spec is named.
#include "app/project/project.hpp"

#include <ostream>

#include "app/commands/command_line.hpp"
#include "app/host/stage.hpp"
#include "app/spec/spec_reader.hpp"

namespace bookgen {
namespace {

void run_pack(const Invocation& call) {
  const std::filesystem::path spec = call.operands[0];
  const std::filesystem::path out = call["out"].path().value_or("out");
  call.stop_on_wrong_values();
  const NodePtr tree = parse_yaml(read_source(spec, largest_spec), call.diagnostics);
  const Files files = project_of(read_series(tree, {}, call.diagnostics), call.diagnostics);
  const std::string name = spec.stem().string() + std::string(project_ending);
  Stage stage(out);
  stage.write(name, zip_of(files));
  stage.sync();
  stage.move_in([](const std::string& /*name*/) { return true; });
  call.console.err << "wrote " << (out / name).string() << '\n';
}

}  // namespace

std::filesystem::path unpack_here(const Invocation& call) {
  const std::filesystem::path zip = call.operands[0];
  const OpenedProject opened = open_project(read_bytes(zip, largest_project), zip.filename(), ".");
  for (const Message& note : opened.notes) call.console.err << "note: " << note.text << '\n';
  return opened.spec;
}

Command pack_command() {
  return {"pack",
          "SPEC.yaml",
          1,
          1,
          "Save the spec, its files and its archive as one ZIP.",
          {{"out", Option::Takes::value, "DIR", "the folder for NAME.project.zip (default: out)"}},
          run_pack};
}

}  // namespace bookgen
