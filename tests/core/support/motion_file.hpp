// Writes VMD files for tests, with no help from the product but the encoding of names.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "support/bytes.hpp"
#include "text/cp932.hpp"

namespace sugatami::test {

using Vector = std::array<float, 3>;

struct BoneRecord {
  std::string name{};  ///< UTF-8, as are the other names here.
  std::uint32_t frame = 0;
  Vector position{1, 2, 3};
  std::array<float, 4> rotation{0.1F, 0.2F, 0.3F, 0.9F};
};

struct CameraRecord {
  std::uint32_t frame = 0;
  Vector target{1, 2, 3};
  Vector rotation{4, 50, -60};
};

struct MotionFile {
  std::vector<BoneRecord> bones{};
  std::vector<std::string> morphs{};
  std::vector<CameraRecord> cameras{};
  std::vector<Vector> lights{};
  std::uint32_t shadows = 0;
  std::vector<std::vector<std::string>> ik_keys{};
  bool old = false;

  /// The header, then each of the six sections.
  std::vector<std::string> parts() const {
    const auto name = [](const std::string& text, std::size_t width) { return field(cp932::encode(text), width); };
    const auto section = [](const auto& records, const auto& write) {
      std::string bytes = pack(static_cast<std::uint32_t>(records.size()));
      for (const auto& record : records) {
        bytes += write(record);
      }
      return bytes;
    };
    return {
        field(old ? "Vocaloid Motion Data file" : "Vocaloid Motion Data 0002", 30) + name("初音ミク", old ? 10 : 20),
        section(bones,
                [&](const BoneRecord& key) {
                  return name(key.name, 15) + pack(key.frame, key.position, key.rotation) + "\x14\x14\x63\x0f" +
                         std::string(60, 'k');
                }),
        section(morphs, [&](const std::string& morph) { return name(morph, 15) + pack(7U, 0.5F); }),
        section(cameras,
                [&](const CameraRecord& key) {
                  return pack(key.frame, -45.F, key.target, key.rotation) + std::string(old ? 4 : 29, 'c');
                }),
        section(lights, [](const Vector& direction) { return pack(3U, Vector{0.6F, 0.6F, 0.6F}, direction); }),
        section(std::vector<int>(shadows), [](int) { return pack(4U, '\1', 0.01F); }),
        section(ik_keys,
                [&](const std::vector<std::string>& switches) {
                  return pack(5U, '\1') +
                         section(switches, [&](const std::string& bone) { return name(bone, 20) + '\1'; });
                }),
    };
  }

  std::string bytes(std::size_t sections = 6) const {
    std::vector<std::string> all = parts();
    all.resize(1 + sections);
    std::string file;
    for (const std::string& part : all) {
      file += part;
    }
    return file;
  }
};

/// A small motion with something in every section.
inline MotionFile full_motion() {
  return {
      .bones = {{"左腕", 10}, {"EyeL", 30}, {"EyeR", 20}},
      .morphs = {"ウィンク", "あ"},
      .cameras = {{}},
      .lights = {{-0.5F, -1, 0.5F}},
      .shadows = 1,
      .ik_keys = {{"左足ＩＫ", "右足ＩＫ"}, {}},
  };
}

}  // namespace sugatami::test
