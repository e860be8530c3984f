// A film's frames, and the small grey copies in which the background is watched.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <span>

namespace sugatami::video {

struct ColourImage {
  int width = 0;
  int height = 0;
  std::span<const std::uint8_t> rgba{};  ///< Four bytes a pixel, row by row from the top.

  Eigen::Array3f at(int x, int y) const;
};

/// Brightness from 0 to 255, by row and column. The first pixel's centre is at (0.5, 0.5).
using Image = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The frame shrunk by a whole factor to about 384 by 216, then half and a quarter of that.
using Pyramid = std::array<Image, 3>;

Pyramid pyramid_of(const ColourImage& frame);

inline Eigen::Vector2f size_of(const Image& image) {
  return {static_cast<float>(image.cols()), static_cast<float>(image.rows())};
}

inline Eigen::Array3f ColourImage::at(int x, int y) const {
  const auto pixel = rgba.subspan(4 * static_cast<std::size_t>(y * width + x), 3);
  return {static_cast<float>(pixel[0]), static_cast<float>(pixel[1]), static_cast<float>(pixel[2])};
}

}  // namespace sugatami::video
