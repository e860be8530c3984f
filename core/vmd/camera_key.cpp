#include "vmd/camera_key.hpp"

#include <array>
#include <cstring>

#include "animation/curve.hpp"
#include "bytes/little_endian.hpp"
#include "text/cp932.hpp"
#include "vmd/records.hpp"
#include "vmd/splice.hpp"

namespace sugatami::vmd {
namespace {

constexpr std::size_t distance_offset = 4;
constexpr std::size_t curves_offset = 32;
constexpr std::size_t fov_offset = 56;

void write_camera_key(char* record, const CameraKey& key) {
  store(record, key.frame);
  store(record + distance_offset, key.distance);
  std::memcpy(record + camera::target, key.target.data(), sizeof key.target);
  std::memcpy(record + camera::rotation, key.angles.data(), sizeof key.angles);
  constexpr animation::Curve linear;
  for (std::size_t at = curves_offset; at < fov_offset; at += 4) {
    store(record + at, std::array{linear.x1, linear.x2, linear.y1, linear.y2});
  }
  store(record + fov_offset, key.fov_degrees);
}

}  // namespace

std::string camera_motion(std::span<const CameraKey> keys) {
  constexpr std::size_t later_counts = 3 * sizeof(std::uint32_t);  // light, shadow and IK
  std::string motion = empty_motion(cp932::encode(camera_model_name));
  const std::size_t first = motion.size() - later_counts;
  store(&motion[first - sizeof(std::uint32_t)], static_cast<std::uint32_t>(keys.size()));
  motion.insert(first, keys.size() * camera::size, '\0');
  for (std::size_t i = 0; i < keys.size(); ++i) {
    write_camera_key(&motion[first + i * camera::size], keys[i]);
  }
  return motion;
}

}  // namespace sugatami::vmd
