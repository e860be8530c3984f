// Generated frames of a room, from a camera whose motion is known.
#pragma once

#include <Eigen/Geometry>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "keypoints/clip.hpp"
#include "video/figure.hpp"
#include "video/image.hpp"

namespace sugatami::video::test {

inline constexpr int width = 192;
inline constexpr int height = 108;

/// A camera 1 m above the floor, 7 m from a wall.
struct Shot {
  keypoints::CameraMotion camera{};
  float focal = 0.8F;  ///< Long sides.
  float sway = 0;      ///< Metres to the right.
  unsigned room = 1;   ///< Seeds the pattern on the wall and the floor. 0 is plain.
  float light = 1;
  std::optional<Figure> dancer{};  ///< Drawn with a pattern that moves with it.
  Eigen::Array3f clothes{1, 1, 1};
};

/// Stands on the floor 4 m from a level camera.
inline Figure standing_at(float x) {
  Figure figure{.stature = 61};
  for (std::size_t i = 0; i < figure.landmarks.size(); ++i) {
    figure.landmarks[i] = {x + (i % 2 == 0 ? -3.0F : 3.0F), 31 + 61 * static_cast<float>(i) / 32};
  }
  return figure;
}

/// Value noise from 0 to 1, with features of about 1 across.
inline float pattern(float x, float y, unsigned seed) {
  const float left = std::floor(x);
  const float top = std::floor(y);
  const auto corner = [&](int right, int down) {
    std::uint32_t hash = static_cast<std::uint32_t>(static_cast<int>(left) + right) * 374761393U +
                         static_cast<std::uint32_t>(static_cast<int>(top) + down) * 668265263U + seed * 2246822519U;
    hash = (hash ^ (hash >> 13U)) * 1274126177U;
    return static_cast<float>((hash ^ (hash >> 16U)) & 255U) / 255;
  };
  const auto mix = [](float a, float b, float share) { return a + (b - a) * share * share * (3 - 2 * share); };
  return mix(mix(corner(0, 0), corner(1, 0), x - left), mix(corner(0, 1), corner(1, 1), x - left), y - top);
}

inline float room_pattern(const Shot& shot, const Eigen::Vector3f& ray) {
  const bool is_floor = ray.y() < -ray.z() / 7;
  const float reach = is_floor ? -1 / ray.y() : 7 / ray.z();
  const float across = shot.sway + reach * ray.x();
  const float x = is_floor ? 6 * across : 4 * across;
  const float y = is_floor ? 24 / (reach * ray.z()) * 5 : 4 * reach * ray.y();
  return shot.room == 0 ? 0.5F : (pattern(x, y, shot.room) + pattern(x / 3, y / 3, shot.room + 99)) / 2;
}

inline std::vector<std::uint8_t> render(const Shot& shot) {
  using Eigen::AngleAxisf;
  using Eigen::Vector3f;
  const Eigen::Matrix3f turn =
      (AngleAxisf(shot.camera.pan, Vector3f::UnitY()) * AngleAxisf(shot.camera.tilt, Vector3f::UnitX()) *
       AngleAxisf(shot.camera.roll, Vector3f::UnitZ()))
          .toRotationMatrix();
  std::vector<std::uint8_t> rgba;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const float x = static_cast<float>(column) + 0.5F;
      const float y = static_cast<float>(row) + 0.5F;
      const float aside = shot.dancer ? x - shot.dancer->landmarks[0].x() - 3 : width;
      const bool is_dancer = std::abs(aside) < 9 && y > 28 && y < 93;
      const Vector3f ray(x - width / 2.0F, height / 2.0F - y, shot.focal * shot.camera.zoom * width);
      const float grey = is_dancer ? 0.3F + 0.4F * pattern(aside / 3, y / 3, 7) : room_pattern(shot, turn * ray);
      for (int channel = 0; channel < 3; ++channel) {
        const float level = 250 * shot.light * grey * (is_dancer ? shot.clothes[channel] : 1);
        rgba.push_back(static_cast<std::uint8_t>(std::fmin(level, 255.0F)));
      }
      rgba.push_back(255);
    }
  }
  return rgba;
}

inline Pyramid photograph(const Shot& shot) { return pyramid_of({width, height, render(shot)}); }

}  // namespace sugatami::video::test
