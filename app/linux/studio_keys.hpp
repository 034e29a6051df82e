#pragma once

#include <string>

namespace bookgen::studio {

// Each run has a key of its own, since a page goes on sending the old one to whoever has the port
// next. A page that knows the secret works out the new key from the run's name, which anyone may
// see, and so finds a studio that has been started again.
struct StudioKeys {
  // For the process's own folder.
  explicit StudioKeys(const std::string& host);

  // The same in each run, as long as the user's data folder can keep a private file.
  std::string secret;
  std::string run;
  std::string key;
};

}  // namespace bookgen::studio
