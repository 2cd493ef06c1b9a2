#include "bench/report/frame.h"

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/palette.h"
#include "bench/report/templates.h"

namespace ladder::bench {

std::string FramedPage::Html() const {
  const auto common = [&](std::string_view rules, const std::string& of_charts) {
    return has_common_style ? std::string(rules) + of_charts : "";
  };
  return FillTemplate(kFrameTemplate,
                      {{"title", Markup(title).markup()},
                       {"scripts", runs_script ? "'unsafe-inline'" : "'none'"},
                       {"style", common(kPageStyle, ChartStyleForPage()) + std::string(style)},
                       {"dark_style", common(kPageDarkStyle, PaletteStyle(Scheme::kDark))},
                       {"body", body.markup()}});
}

}  // namespace ladder::bench
