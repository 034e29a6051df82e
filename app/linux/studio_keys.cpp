#include "app/linux/studio_keys.hpp"

#include <array>
#include <memory>

#include <fmt/format.h>
#include <glib.h>
#include <sys/random.h>

#include "app/host/files.hpp"
#include "engine/puzzle/refusal.hpp"

namespace bookgen::studio {
namespace {

constexpr std::size_t key_digits = 32;

std::string draw_key() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0) throw Refusal("this system gives no random key");
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

std::string key_from(const std::string& secret, const std::string& text) {
  const std::unique_ptr<char, decltype(&g_free)> digits(
      g_compute_hmac_for_string(G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(secret.data()),
                                secret.size(), text.c_str(), -1),
      g_free);
  return {digits.get(), key_digits};
}

// Some drives ignore the mode that a file is made with, and a secret there is not used.
std::string users_secret() {
  namespace fs = std::filesystem;
  const fs::path file = user_data_folder() / "bookgen/studio-secret";
  if (!file.is_absolute()) return draw_key();
  std::error_code ignored;
  if (first_bytes(file, key_digits).size() < key_digits) {
    fs::create_directories(file.parent_path(), ignored);
    g_file_set_contents_full(file.c_str(), draw_key().c_str(), -1, G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, nullptr);
  }
  const std::string secret = first_bytes(file, key_digits);
  const bool is_private = (fs::status(file, ignored).permissions() &
                           (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none;
  return is_private && secret.size() == key_digits ? secret : draw_key();
}

}  // namespace

StudioKeys::StudioKeys(const std::string& host)
    : secret(key_from(users_secret(), std::filesystem::current_path())),
      run(draw_key()),
      key(key_from(secret, host + "/" + run)) {}

}  // namespace bookgen::studio
