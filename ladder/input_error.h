#ifndef LADDER_INPUT_ERROR_H_
#define LADDER_INPUT_ERROR_H_

#include <stdexcept>

namespace ladder {

// A text that cannot be read. The message gives the cause and, where there is one, the place:
// `line 2, column 5: "3x" is not a whole number`. The caller adds the file's name.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ladder

#endif  // LADDER_INPUT_ERROR_H_
