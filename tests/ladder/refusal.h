#ifndef TESTS_LADDER_REFUSAL_H_
#define TESTS_LADDER_REFUSAL_H_

#include <string>

#include "ladder/input_error.h"

namespace ladder {

// The message of the InputError that `read()` throws, or "accepted".
template <class Read>
std::string RefusalOf(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace ladder

#endif  // TESTS_LADDER_REFUSAL_H_
