#include "bench/results/formats/flat_message.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/escaping.h>

namespace ladder::bench {

std::string PackFlat(const FlatValue& flat) {
  std::vector<std::int64_t> words;
  for (const std::vector<std::int64_t>& part : flat) {
    words.push_back(std::ssize(part));
    words.insert(words.end(), part.begin(), part.end());
  }
  return absl::Base64Escape(
      {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(std::int64_t)});
}

FlatValue UnpackFlat(std::string_view packed) {
  std::string bytes;
  if (!absl::Base64Unescape({packed.data(), packed.size()}, &bytes) || bytes.size() % 8 != 0)
    throw std::invalid_argument("a flat value is not whole words in base64");
  std::vector<std::int64_t> words(bytes.size() / sizeof(std::int64_t));
  std::ranges::copy(bytes, reinterpret_cast<char*>(words.data()));

  FlatValue flat;
  for (auto word = words.begin(); word != words.end();) {
    const std::int64_t count = *word++;
    if (count < 0 || count > words.end() - word)
      throw std::invalid_argument("a flat value is cut short");
    flat.emplace_back(word, word + count);
    word += count;
  }
  return flat;
}

Json ToJson(const std::vector<FlatPart>& parts) {
  Json json = Json::array();
  for (const FlatPart& part : parts) {
    json.push_back(
        {{"kind", part.kind}, {"least", part.least}, {"most", part.most}, {"zero", part.zero}});
    if (part.list) json.back()["list"] = *part.list;
  }
  return json;
}

std::vector<FlatPart> FlatPartsFromJson(const Json& json) {
  std::vector<FlatPart> parts;
  for (const Json& part : json) {
    parts.push_back({.kind = part.at("kind"),
                     .least = part.at("least"),
                     .most = part.at("most"),
                     .zero = part.at("zero")});
    if (part.contains("list")) parts.back().list = part["list"].get<std::size_t>();
  }
  return parts;
}

}  // namespace ladder::bench
