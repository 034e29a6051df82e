#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

// The one door from the program to the JavaScript round it. program.js is on the other side.
namespace bookgen::web {

class FailedOutside : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Runs the service with this name, and gives its bytes. Throws what it throws, as FailedOutside.
std::string ask(const char* service, nlohmann::json details = nlohmann::json::object(),
                std::string_view bytes = {});

}  // namespace bookgen::web
