#include "bench/results/formats/message.h"

#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "bench/support/descriptor.h"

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

bool SendMessage(int socket, Json message, const char* key, std::string_view text) {
  const bool attached = text.size() >= kLongText;
  if (attached) {
    message["attached"] = {key, text.size()};
  } else {
    message[key] = text;
  }
  return SendAll(socket, Dump(message) + '\n') && (!attached || SendAll(socket, text));
}

bool SendMessage(int socket, Json message) {
  for (const char* key : {"input", "text", "answer"}) {
    if (!message.contains(key)) continue;
    const std::string text = std::move(message[key].get_ref<std::string&>());
    message.erase(key);
    return SendMessage(socket, std::move(message), key, text);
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
    ReserveText(received, searched + 1 + bytes);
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
