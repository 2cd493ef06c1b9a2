#include "bench/jobs/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include <absl/strings/str_format.h>

#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr int kBarCells = 24;
constexpr double kBarSeconds = 0.1;
constexpr double kLineSeconds = 5;

bool OnTerminal() {
  const char* const kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) && kind && std::string_view(kind) != "dumb";
}

int TerminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress()
    : on_terminal_(OnTerminal()), next_update_(on_terminal_ ? kBarSeconds : kLineSeconds) {}

void Progress::Show(double share, const std::string& doing) {
  if (!next_update_.Passed()) return;
  next_update_ = Deadline(on_terminal_ ? kBarSeconds : kLineSeconds);
  share = std::clamp(share, 0.0, 1.0);
  if (!on_terminal_) {
    std::cerr << absl::StrFormat("%3.0f%% %s\n", share * 100, OneLine(doing, 200));
    return;
  }
  std::string bar;
  for (int cell = 0; cell < kBarCells; ++cell) bar += cell + 0.5 < share * kBarCells ? "█" : "░";
  const int room = std::max(0, TerminalColumns() - kBarCells - 8);
  std::cerr << absl::StrFormat("\r%s %3.0f%% %s\033[K", bar, share * 100, OneLine(doing, room));
  bar_shown_ = true;
}

void Progress::Note(const std::string& line) {
  Clear();
  std::cerr << line << '\n';
}

void Progress::Clear() {
  if (bar_shown_) std::cerr << "\r\033[K";
  bar_shown_ = false;
}

}  // namespace ladder::bench
