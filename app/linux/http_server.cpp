// A thread for each connection, and a connection for each request.
#include "app/linux/http_server.hpp"

#include <array>
#include <atomic>
#include <limits>
#include <list>
#include <thread>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <poll.h>

#include "engine/puzzle/refusal.hpp"

namespace bookgen::studio {
namespace {

namespace http = boost::beast::http;
using Tcp = boost::asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::uint32_t largest_head = 64 * 1024;  // cookies of other local servers come along
constexpr std::size_t most_connections = 64;
constexpr auto time_for_head = 10s;
constexpr auto time_for_body = 60s;

HttpRequest head_of(const http::request<http::string_body>& message) {
  const std::string target(message.target());
  const std::unique_ptr<char, decltype(&g_free)> path(
      g_uri_unescape_string(target.substr(0, target.find('?')).c_str(), nullptr), g_free);
  HttpRequest request{std::string(message.method_string()), path ? path.get() : "", {}};
  for (const auto& field : message) {
    std::string& value = request.headers[boost::to_lower_copy(std::string(field.name_string()))];
    value += (value.empty() ? "" : ",") + std::string(field.value());
  }
  return request;
}

class Connection {
 public:
  Connection(Tcp::socket socket, const HttpService& service)
      : socket_(std::move(socket)), service_(service), thread_([this] { run(); }) {}

  bool is_done() const { return is_done_; }
  // Ends a read or a write that is waiting.
  void cut_if_late(bool is_stopping) {
    const Clock::time_point deadline = deadline_;
    if (Clock::now() > deadline || (is_stopping && is_reading_))
      ::shutdown(socket_.native_handle(), SHUT_RDWR);
  }

 private:
  HttpReply reply() {
    boost::beast::flat_buffer buffer;
    http::request_parser<http::string_body> parser;
    parser.header_limit(largest_head);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    boost::beast::error_code error;
    http::read_header(socket_, buffer, parser, error);
    if (error) return {.status = error == http::error::header_limit ? 431 : 400};
    HttpRequest request = head_of(parser.get());
    const std::optional<std::size_t> limit = service_.admit(request);
    if (!limit) return {.status = 403};
    if (parser.chunked()) return {.status = 411};
    if (parser.content_length().value_or(0) > *limit)
      return {.status = 413, .body = fmt::format("this is over the limit of {} MB", *limit >> 20U)};
    deadline_ = Clock::now() + time_for_body;
    http::read(socket_, buffer, parser, error);
    if (error) return {.status = 400};
    request.body = std::move(parser.get().body());
    deadline_ = Clock::time_point::max();
    is_reading_ = false;
    return service_.answer(request);
  }

  void send(HttpReply answer) {
    http::response<http::string_body> message;
    message.result(answer.status);
    answer.headers.insert(service_.headers.begin(), service_.headers.end());
    for (const auto& [name, value] : answer.headers) message.set(name, value);
    message.set(http::field::content_type, answer.type);
    message.body() = std::move(answer.body);
    message.keep_alive(false);
    message.prepare_payload();
    deadline_ = Clock::now() + time_for_body;
    boost::beast::error_code error;
    http::write(socket_, message, error);
    // To close with a refused body unread would reset the connection, and lose the refusal.
    ::shutdown(socket_.native_handle(), SHUT_WR);
    deadline_ = Clock::now() + 1s;
    for (std::array<char, 16384> rest{}; !error;)
      socket_.read_some(boost::asio::buffer(rest), error);
  }

  void run() {
    try {
      send(reply());
    } catch (const std::exception&) {
      ::shutdown(socket_.native_handle(), SHUT_RDWR);  // out of memory
    }
    is_done_ = true;
  }

  Tcp::socket socket_;
  const HttpService& service_;
  std::atomic<Clock::time_point> deadline_ = Clock::now() + time_for_head;
  std::atomic<bool> is_reading_ = true;
  std::atomic<bool> is_done_ = false;
  std::jthread thread_;
};

}  // namespace

struct HttpServer::Listener {
  boost::asio::io_context context;
  Tcp::acceptor acceptor{context};
};

HttpServer::HttpServer(std::uint16_t port) : listener_(std::make_unique<Listener>()) {
  try {
    listener_->acceptor = Tcp::acceptor(
        listener_->context, Tcp::endpoint(boost::asio::ip::address_v4::loopback(), port));
  } catch (const boost::system::system_error& error) {
    throw Refusal(fmt::format("cannot listen on port {}: {}", port, error.code().message()),
                  "--port 0 takes any that is free");
  }
  // Or the browser that is started would hold the port.
  fcntl(listener_->acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
  listener_->acceptor.non_blocking(true);
}

HttpServer::~HttpServer() = default;

std::string HttpServer::host() const {
  return fmt::format("127.0.0.1:{}", listener_->acceptor.local_endpoint().port());
}

void HttpServer::serve(const HttpService& service, const std::function<bool()>& should_stop) {
  std::list<Connection> connections;
  for (bool is_stopping = false; !is_stopping || !connections.empty();) {
    const bool has_room = !is_stopping && connections.size() < most_connections;
    pollfd caller{listener_->acceptor.native_handle(), POLLIN, 0};
    if (poll(&caller, has_room ? 1 : 0, has_room ? 200 : 10) > 0) {
      boost::beast::error_code error;
      Tcp::socket socket = listener_->acceptor.accept(error);
      if (!error) connections.emplace_back(std::move(socket), service);
    }
    is_stopping = is_stopping || should_stop();
    connections.remove_if([](const Connection& each) { return each.is_done(); });
    for (Connection& each : connections) each.cut_if_late(is_stopping);
  }
}

}  // namespace bookgen::studio
