// Where a person is in a frame.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cstddef>

namespace sugatami::video {

struct Figure {
  static constexpr std::size_t landmark_count = 33;
  // The left one of each pair. The right one follows it.
  static constexpr std::size_t shoulder = 11;
  static constexpr std::size_t hip = 23;
  static constexpr std::size_t knee = 25;
  static constexpr std::size_t ankle = 27;

  std::array<Eigen::Vector2f, landmark_count>
      landmarks{};    ///< MediaPipe's, in pixels of a frame or its pyramid's first level.
  float stature = 0;  ///< How many pixels tall the person would stand.

  /// Whether a square of some `radius` may show the person.
  bool touches(const Eigen::Vector2f& pixel, float radius) const {
    constexpr float margin = 0.15F;  // Statures: the limbs between landmarks, hair, skirts and a frame's movement.
    return std::ranges::any_of(landmarks, [&](const Eigen::Vector2f& landmark) {
      return (landmark - pixel).cwiseAbs().maxCoeff() < margin * stature + radius;
    });
  }

  /// The lowest point of the feet, which is on the floor or near it.
  Eigen::Vector2f foothold() const {
    return *std::ranges::max_element(landmarks.begin() + ankle, landmarks.end(), {},
                                     [](const Eigen::Vector2f& landmark) { return landmark.y(); });
  }
};

}  // namespace sugatami::video
