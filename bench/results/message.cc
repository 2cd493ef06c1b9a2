#include "bench/results/message.h"

#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bench/results/json.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kLongText = 16 << 10;

bool SendAll(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes.remove_prefix(sent);
  }
  return true;
}

}  // namespace

bool SendMessage(int socket, Json message) {
  for (const char* key : {"input", "text", "answer"}) {
    const auto found = message.find(key);
    if (found == message.end() || !found->is_string()) continue;
    if (found->get_ref<std::string&>().size() < kLongText) continue;
    const std::string text = std::move(found->get_ref<std::string&>());
    message.erase(found);
    message["attached"] = {key, text.size()};
    return SendAll(socket, Dump(message) + '\n') && SendAll(socket, text);
  }
  return SendAll(socket, Dump(message) + '\n');
}

std::optional<Json> TakeMessage(std::string& received, std::size_t& searched) {
  searched = std::min(received.find('\n', searched), received.size());
  if (searched == received.size()) return std::nullopt;
  Json message =
      Json::parse(received.data(), received.data() + searched, nullptr, /*allow_exceptions=*/false);
  std::size_t bytes = 0;
  if (message.contains("attached")) {
    bytes = message["attached"].at(1);
    received.reserve(searched + 1 + bytes);
    if (received.size() < searched + 1 + bytes) return std::nullopt;
  }
  received.erase(0, std::exchange(searched, 0) + 1);
  if (bytes > 0) {
    const std::string key = message["attached"].at(0);
    std::string text = std::exchange(received, received.substr(bytes));
    text.resize(bytes);
    message[key] = std::move(text);
  }
  return message.is_object() ? std::move(message) : Json();
}

}  // namespace ladder::bench
