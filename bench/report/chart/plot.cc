#include "bench/report/chart/plot.h"

#include <vector>

namespace ladder::bench {

void Plot::DrawAxes(const std::string& across_title, Canvas& canvas) const {
  std::vector<Path> grid;
  for (const Tick& tick : across.ticks()) {
    const double x = box.Across(tick.position);
    grid.push_back({{x, box.top}, {x, box.Bottom()}});
    canvas.DrawText({x, box.Bottom() + 13}, tick.label, kPlainText, Align::kCenter);
  }
  for (const Tick& tick : up ? up->ticks() : std::vector<Tick>()) {
    const double y = box.Up(tick.position);
    grid.push_back({{box.left, y}, {box.Right(), y}});
    canvas.DrawText({box.left - 6, y}, tick.label, kPlainText, Align::kRight);
  }
  canvas.DrawLines(grid, "grid");
  canvas.DrawText({box.Across(0.5), box.Bottom() + 30},
                  FitText(across_title, kPlainText, box.width + 2 * kUpAxisWidth), kPlainText,
                  Align::kCenter);

  if (const double strip = across.zero_strip(); strip > 0)
    canvas.DrawBox({box.left, box.top, strip * box.width, box.height}, "strip");
  if (const double strip = up ? up->zero_strip() : 0; strip > 0)
    canvas.DrawBox({box.left, box.Up(strip), box.width, strip * box.height}, "strip");
}

}  // namespace ladder::bench
