#include "video/image.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <vector>

namespace sugatami::video {
namespace {

/// Each pixel is the mean of a whole square, since resampling would shift fine patterns as the picture moves.
Image shrunk(const ColourImage& frame) {
  constexpr double wanted_area = 384 * 216;
  const int factor = std::max(1, static_cast<int>(std::lround(std::sqrt(frame.width * frame.height / wanted_area))));
  const auto row_bytes = 4 * static_cast<std::size_t>(frame.width);
  Image small(frame.height / factor, frame.width / factor);
  std::vector<std::uint16_t> columns(row_bytes);
  for (int y = 0; y < small.rows(); ++y) {
    std::ranges::fill(columns, 0);
    for (int row = y * factor; row < (y + 1) * factor; ++row) {
      const auto bytes = frame.rgba.subspan(static_cast<std::size_t>(row) * row_bytes, row_bytes);
      std::ranges::transform(columns, bytes, columns.begin(), std::plus{});
    }
    auto column = columns.begin();
    for (int x = 0; x < small.cols(); ++x) {
      int luma = 0;
      for (int count = 0; count < factor; ++count, column += 4) {
        luma += 30 * column[0] + 59 * column[1] + 11 * column[2];
      }
      small(y, x) = static_cast<float>(luma) / static_cast<float>(100 * factor * factor);
    }
  }
  return small;
}

Image halved(const Image& image) {
  Image half(image.rows() / 2, image.cols() / 2);
  for (Eigen::Index y = 0; y < half.rows(); ++y) {
    for (Eigen::Index x = 0; x < half.cols(); ++x) {
      half(y, x) = image.block<2, 2>(2 * y, 2 * x).mean();
    }
  }
  return half;
}

}  // namespace

Pyramid pyramid_of(const ColourImage& frame) {
  Pyramid pyramid;
  pyramid[0] = shrunk(frame);
  for (std::size_t level = 1; level < pyramid.size(); ++level) {
    pyramid[level] = halved(pyramid[level - 1]);
  }
  return pyramid;
}

}  // namespace sugatami::video
