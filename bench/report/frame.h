// What every page shares: its head, and a policy that lets it load nothing.

#ifndef BENCH_REPORT_FRAME_H_
#define BENCH_REPORT_FRAME_H_

#include <string>
#include <string_view>

#include "bench/report/markup.h"

namespace ladder::bench {

struct FramedPage {
  std::string title;
  std::string_view style;
  Markup body;  // With its own element.
  bool runs_script = false;
  bool has_common_style = true;  // That of the report and its charts, light and dark, comes first.

  std::string Html() const;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_FRAME_H_
