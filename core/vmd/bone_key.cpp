#include "vmd/bone_key.hpp"

#include <algorithm>

#include "bytes/little_endian.hpp"
#include "vmd/records.hpp"

namespace sugatami::vmd {
namespace {

using animation::Curve;
using animation::Key;

// A row holds x1 of the four channels, then y1, x2 and y2. Each row is the one before shifted by a byte, and MMD reads
// channel c from the start of row c. That frees bytes 2 and 3 of the first row for a flag.
constexpr std::size_t row_size = 16;
constexpr std::size_t flag_offset = 2;
constexpr std::uint16_t physics_off_flag = 0x0f63;
constexpr std::array controls{&Curve::x1, &Curve::y1, &Curve::x2, &Curve::y2};

}  // namespace

Key read_bone_key(const char* record) {
  const char* rows = record + bone::curves;
  Key key{.frame = load<std::uint32_t>(record + bone::frame),
          .position = Eigen::Vector3f(load<std::array<float, 3>>(record + bone::position).data()),
          .rotation = Eigen::Quaternionf(load<std::array<float, 4>>(record + bone::rotation).data()),
          .physics_off = load<std::uint16_t>(rows + flag_offset) == physics_off_flag};
  for (std::size_t channel = 0; channel < key.curves.size(); ++channel) {
    for (std::size_t i = 0; i < controls.size(); ++i) {
      key.curves[channel].*controls[i] = std::min(load<std::uint8_t>(rows + row_size * channel + 4 * i), Curve::full);
    }
  }
  return key;
}

void write_bone_key(char* record, std::string_view name, const Key& key) {
  std::fill_n(record, bone::size, '\0');
  name.copy(record, bone::name_width);
  store(record + bone::frame, key.frame);
  std::memcpy(record + bone::position, key.position.data(), sizeof key.position);
  std::memcpy(record + bone::rotation, key.rotation.coeffs().data(), sizeof key.rotation);

  char* rows = record + bone::curves;
  for (std::size_t i = 0; i < row_size; ++i) {
    store(rows + i, key.curves[i % 4].*controls[i / 4]);
  }
  for (std::size_t row = 1; row < key.curves.size(); ++row) {
    std::copy(rows + row, rows + row_size, rows + row * row_size);
  }
  store(rows + flag_offset, key.physics_off ? physics_off_flag : std::uint16_t{0});
}

std::string bone_record(std::string_view name, const animation::Key& key) {
  std::string record(bone::size, '\0');
  write_bone_key(record.data(), name, key);
  return record;
}

}  // namespace sugatami::vmd
