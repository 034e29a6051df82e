#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace bookgen::studio {

struct HttpRequest {
  std::string method;
  // Without the query, and with its escapes undone.
  std::string path;
  // By their names in lower case. One that is repeated has its values joined by commas.
  std::map<std::string, std::string> headers;
  std::string body = {};
};

struct HttpReply {
  int status = 200;
  std::string type = "text/plain; charset=utf-8";
  std::string body = {};
  std::map<std::string, std::string> headers = {};
};

struct HttpService {
  // Sees a request before its body is read, and gives the most bytes that this may have; or
  // nothing, to refuse it.
  std::function<std::optional<std::size_t>(const HttpRequest&)> admit;
  // Called from many threads.
  std::function<HttpReply(const HttpRequest&)> answer;
  // For every reply.
  std::map<std::string, std::string> headers;
};

// On the loopback address only.
class HttpServer {
 public:
  // Port 0 is any that is free. Refuses one that is taken.
  explicit HttpServer(std::uint16_t port);
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  // As in 127.0.0.1:8642.
  std::string host() const;
  // Asks several times a second whether to stop, and then waits for the answers under way.
  void serve(const HttpService& service, const std::function<bool()>& should_stop);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace bookgen::studio
