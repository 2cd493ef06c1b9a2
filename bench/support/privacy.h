// Keeps what may be private out of the files that people publish: local paths, and secrets in
// commands.

#ifndef BENCH_SUPPORT_PRIVACY_H_
#define BENCH_SUPPORT_PRIVACY_H_

#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

// Stands for `text`, and tells it from others without showing it: "#1a2b3c4d". Empty if `text` is.
std::string Concealed(std::string_view text);

// A compiler's flags, with each path and each macro's value concealed, but for a small number.
std::string PublicFlags(const std::string& flags);

// Only the last part of each absolute path is left.
std::string WithoutFolders(const std::string& text);

// What a program has said, with any of its `arguments` concealed, and without folders.
std::string PublicWords(std::string words, const std::vector<std::string>& arguments);

// Starts the part of a message that quotes a user's command, which may have said anything.
inline constexpr const char* kQuotesErrors = "; its standard error ends: ";
inline constexpr const char* kQuotesOutput = "; the reader says: ";

// Without that part, and without folders.
std::string PublicDetail(const std::string& detail);

// A URL's name and password are left out, wherever one stands in `text`.
std::string WithoutCredentials(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_PRIVACY_H_
