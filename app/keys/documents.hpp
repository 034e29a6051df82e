#pragma once

#include <string>

// What is written from the keys' declarations. `make reference` puts both in their places.
namespace bookgen {

// templates/spec.schema.json
std::string spec_schema();
// docs/keys.md
std::string key_reference();

}  // namespace bookgen
