#include "app/web/outside.hpp"

// Gives the length of the answer, or for a failure one less than minus the length of its message.
extern "C" int ask_outside(const char* details, std::size_t details_size, const char* bytes,
                           std::size_t size);
extern "C" void take_answer(char* room);

namespace bookgen::web {

std::string ask(const char* service, nlohmann::json details, std::string_view bytes) {
  details["service"] = service;
  const std::string text = details.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  const int size = ask_outside(text.data(), text.size(), bytes.data(), bytes.size());
  std::string answer(size < 0 ? -size - 1 : size, '\0');
  take_answer(answer.data());
  if (size < 0) throw FailedOutside(answer);
  return answer;
}

}  // namespace bookgen::web
