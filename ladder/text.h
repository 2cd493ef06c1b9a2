// The bytes of a user's file, made into plain text.

#ifndef LADDER_TEXT_H_
#define LADDER_TEXT_H_

#include <string>

namespace ladder {

// Returns valid UTF-8 with '\n' for every line ending and no byte-order mark. Takes UTF-8 and
// UTF-16. Throws InputError for bytes that are not text.
std::string DecodeText(std::string bytes);

}  // namespace ladder

#endif  // LADDER_TEXT_H_
