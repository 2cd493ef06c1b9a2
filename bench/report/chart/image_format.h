// The kinds of file that a chart can be drawn as.

#ifndef BENCH_REPORT_CHART_IMAGE_FORMAT_H_
#define BENCH_REPORT_CHART_IMAGE_FORMAT_H_

namespace ladder::bench {

enum class ImageFormat { kSvg, kPng, kPdf };

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_IMAGE_FORMAT_H_
