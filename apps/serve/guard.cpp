#include "guard.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include "base/text.hpp"

namespace cornered::serve {
namespace {

// Any port will do, as a tunnel may have changed it.
std::string without_port(const std::string& host) {
  const std::size_t colon = host.rfind(':');
  const bool has_port = colon != std::string::npos && core::parse_digits(host.substr(colon + 1));
  const std::string name = core::lower_case(has_port ? host.substr(0, colon) : host);
  return name.starts_with('[') && name.ends_with(']') ? name.substr(1, name.size() - 2) : name;
}

// A name can be made to point at us by whoever owns it. A bare address cannot.
bool is_ours(const std::string& name, const std::string& own_host) {
  if (name == own_host || name == "localhost" || name == "127.0.0.1" || name == "::1") return true;
  in6_addr address{};
  return (own_host == "0.0.0.0" || own_host == "::") &&
         (inet_pton(AF_INET, name.c_str(), &address) == 1 ||
          inet_pton(AF_INET6, name.c_str(), &address) == 1);
}

}  // namespace

std::optional<Reply> why_refused(std::string_view method, const std::string& own_host,
                                 const HeaderLookup& header) {
  const std::string host = header("Host").value_or("");
  if (!is_ours(without_port(host), own_host)) {
    return error_reply(403, "the Host header does not name this server");
  }
  if (header("Origin").value_or("http://" + host) != "http://" + host) {
    return error_reply(403, "the Origin header names another site");
  }
  if (method != "GET" && method != "HEAD" && method != "POST" && method != "DELETE") {
    return error_reply(405, "the method must be GET, POST or DELETE");
  }
  if (header("Content-Encoding")) return error_reply(415, "the body must not be compressed");
  const auto length =
      core::parse_digits(header("Content-Length").value_or(method == "POST" ? "" : "0"));
  if (!length || header("Transfer-Encoding")) {
    return error_reply(411, "the body needs a Content-Length");
  }
  if (*length > longest_body) {
    return error_reply(
        413, fmt::format("the request is over the limit of {}", core::format_bytes(longest_body)));
  }
  if (method == "POST" &&
      !core::lower_case(header("Content-Type").value_or("")).starts_with("application/json")) {
    return error_reply(415, "the body must be application/json");
  }
  return std::nullopt;
}

}  // namespace cornered::serve
