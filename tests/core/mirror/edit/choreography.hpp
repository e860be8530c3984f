// Motions with keys on many frames, and what they play.
#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "bytes/little_endian.hpp"
#include "mirror/edit/dancer.hpp"
#include "skeleton/rotation.hpp"
#include "support/motion_file.hpp"
#include "vmd/bone_key.hpp"

namespace sugatami::test {

inline Eigen::Quaternionf yaw(float degrees) {
  return skeleton::about(Eigen::Vector3f::UnitY(), skeleton::radians(degrees));
}

/// Names are UTF-8.
class Choreography {
 public:
  Choreography& bone(const std::string& name, const animation::Key& key) {
    std::string record(vmd::bone::size, '\0');
    vmd::write_bone_key(record.data(), "", key);
    return add(vmd::Record::bone, record.replace(0, 15, field(cp932::encode(name), 15)));
  }

  Choreography& morph(const std::string& name, int frame, float weight) {
    return add(vmd::Record::morph, field(cp932::encode(name), 15) + pack(frame, weight));
  }

  Choreography& camera(int frame, float x, float turn, int fov = 30) {
    std::string curves;
    for (int channel = 0; channel < 6; ++channel) {
      curves += "\x64\x14\x05\x78";
    }
    return add(vmd::Record::camera,
               pack(frame, -45.F, Vector{x, 10, 0}, Vector{0, turn, 0}) + curves + pack(fov, '\0'));
  }

  Choreography& light(int frame, float x) {
    return add(vmd::Record::light, pack(frame, Vector{1, 1, 1}, Vector{x, -1, 0}));
  }

  Choreography& leg_ik(int frame, bool left, bool right) {
    return add(vmd::Record::ik_key, pack(frame, true, 2) + field(cp932::encode("左足ＩＫ"), 20) + pack(left) +
                                        field(cp932::encode("右足ＩＫ"), 20) + pack(right));
  }

  std::string bytes() const {
    std::string file = MotionFile{}.parts()[0];
    for (const auto& [count, records] : sections_) {
      file += pack(count) + records;
    }
    return file;
  }

 private:
  Choreography& add(vmd::Record kind, const std::string& record) {
    auto& [count, records] = sections_[std::to_underlying(kind)];
    ++count;
    records += record;
    return *this;
  }

  std::array<std::pair<std::uint32_t, std::string>, 6> sections_{};
};

/// 90 frames with any curves. Keys are out of order, some are repeated, and the right elbow has none.
inline Choreography random_dance(unsigned seed) {
  std::mt19937 random(seed);
  const auto within = [&](float size) { return std::uniform_real_distribution(-size, size)(random); };
  const auto control = [&] { return static_cast<std::uint8_t>(random() % 128); };
  Choreography dance;
  for (const std::string name : {"センター", "上半身", "下半身", "左腕", "右腕", "左ひじ", "左足ＩＫ", "右足ＩＫ"}) {
    const bool travels = name == "センター" || name.ends_with("ＩＫ");
    for (int key = 0; key < 7; ++key) {
      animation::Key made{.frame = key == 0 ? 90 : static_cast<std::uint32_t>(random() % 30 * 3)};
      made.position =
          travels ? Eigen::Vector3f{5 + within(2), name == "センター" ? -3.F : 0, within(1)} : made.position;
      made.rotation = Eigen::Quaternionf{2, within(1), within(1), within(1)}.normalized();
      for (animation::Curve& curve : made.curves) {
        curve = {control(), control(), control(), control()};
      }
      dance.bone(name, made);
    }
  }
  return dance;
}

/// A file played on the standard model.
class Played {
 public:
  explicit Played(const std::string& file)
      : motion_(vmd::read_motion(MemorySource(file)).value()),
        bones_{motion_.tracks(vmd::Record::bone)},
        switches_(motion_.bytes, motion_.ik_keys),
        body_({}, bones_),
        dancer_(body_, bones_[0], switches_) {}

  const mirror::Dancer& dancer() const { return dancer_; }
  const vmd::Motion& motion() const { return motion_; }

  skeleton::Transform at(skeleton::Standard bone, int frame) const {
    return dancer_.world(frame)[*dancer_.figure().find(bone)];
  }

  /// A float of a morph's, the camera's or the light's key.
  float number(vmd::Record kind, const std::string& name, std::size_t offset, int frame) const {
    const std::string encoded = cp932::encode(name);
    return load<float>(&vmd::track_of(motion_.tracks(kind), encoded, kind).record_at(frame)[offset]);
  }

 private:
  vmd::Motion motion_;
  std::array<vmd::RecordTracks, 1> bones_;
  vmd::Switches switches_;
  mirror::Body body_;
  mirror::Dancer dancer_;
};

}  // namespace sugatami::test
