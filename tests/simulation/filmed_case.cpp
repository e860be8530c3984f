#include "simulation/filmed_case.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

#include "keypoints/reader.hpp"
#include "math/series.hpp"
#include "rapidjson/document.h"

namespace sugatami::simulation {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using enum skeleton::Human;

constexpr float leg_cm = 82;

using Row = std::map<std::string, Vector3f>;

skeleton::HumanPose pose_from(const Row& row) {
  skeleton::HumanPose pose;
  const Vector3f hips = (row.at("left_hip") + row.at("right_hip")) / 2;
  const Vector3f neck = (row.at("left_shoulder") + row.at("right_shoulder")) / 2;
  const Vector3f across = row.at("left_hip") - row.at("right_hip");
  pose[pelvis] = {frame_along(0, across, 1, neck - hips), hips};
  pose[chest] = {frame_along(0, row.at("left_shoulder") - row.at("right_shoulder"), 1, neck - hips), (hips + neck) / 2};
  pose[head] = {frame_along(2, -row.at("face"), 0, pose[chest].rotation * Vector3f::UnitX()), neck};
  const skeleton::HumanSkeleton human = skeleton::make_human({});
  const auto carry = [&](auto joint, auto parent) {
    pose[joint] = {pose[parent].rotation,
                   pose[parent].position + pose[parent].rotation * (human[joint].rest - human[parent].rest)};
  };
  carry(face, head);
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = side == 0 ? 1 : -1;
    const auto at = [&](const char* name) { return row.at((side == 0 ? "left_" : "right_") + std::string(name)); };
    const auto set = [&](auto left, const char* name, int axis, const Vector3f& along, int other,
                         const Vector3f& near) {
      pose[on_side(left, side)] = {frame_along(axis, along, other, near), at(name)};
    };
    pose[on_side(left_collar, side)] = {pose[chest].rotation, neck};
    set(left_shoulder, "shoulder", 0, out * (at("elbow") - at("shoulder")), 2, at("elbow") - at("wrist"));
    set(left_elbow, "elbow", 0, out * (at("wrist") - at("elbow")), 2, at("elbow") - at("shoulder"));
    set(left_wrist, "wrist", 0, out * (at("middle1") - at("wrist")), 2, at("pinky1") - at("index1"));
    set(left_hip, "hip", 1, at("hip") - at("knee"), 0, across);
    set(left_knee, "knee", 1, at("knee") - at("ankle"), 0, across);
    set(left_ankle, "ankle", 2, -at("foot"), 1, at("knee") - at("ankle") + Vector3f::UnitY());
    carry(on_side(left_heel, side), on_side(left_ankle, side));
    carry(on_side(left_toe, side), on_side(left_ankle, side));
  }
  return pose;
}

Motion read_truth(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream header(text.substr(0, text.find('\n')));
  std::istringstream numbers(text.substr(text.find('\n')));
  std::vector<std::string> names;
  for (std::string x, y, z; header >> x >> y >> z;) {
    names.push_back(x.substr(0, x.size() - 2));
  }
  Motion motion;
  for (Row row; numbers >> std::ws, !numbers.eof(); motion.push_back(pose_from(row))) {
    for (const std::string& name : names) {
      numbers >> row[name].x() >> row[name].y() >> row[name].z();
      row[name] /= leg_cm;
    }
  }
  return motion;
}

/// case.json does not hold the roll, so it is the one that brings the wrists and ankles nearest to their keypoints.
float roll_degrees_of(const Case& filmed) {
  const keypoints::Clip level = film(filmed.motion, filmed.camera);
  const Vector2f middle = filmed.camera.image_size / 2;
  Vector2f sums = Vector2f::Zero();
  for (std::size_t i = 0; i < level.frames.size(); ++i) {
    using keypoints::Joint;
    for (const Joint joint : {Joint::left_shoulder, Joint::right_shoulder, Joint::left_ankle, Joint::right_ankle}) {
      const Vector2f a = level.frames[i].image[joint].pixel - middle;
      const auto& [pixel, confidence] = filmed.clip.frames[i].image[joint];
      sums += confidence * Vector2f(a.dot(pixel - middle), a.cross(Vector2f(pixel - middle)));
    }
  }
  return std::atan2(sums.y(), sums.x()) / math::degree;
}

Case read_case(const std::filesystem::path& folder) {
  rapidjson::Document facts;
  facts.Parse(read_text(folder / "case.json").c_str());
  const auto number = [&](const char* name, rapidjson::SizeType index) { return facts[name][index].GetFloat(); };
  const std::string saved = read_text(folder / "keypoints.json");
  keypoints::Reader reader;
  reader.add("keypoints.json", MemorySource(saved)).value();
  Case filmed{
      .name = folder.filename(),
      .motion = read_truth(read_text(folder / "truth.csv")),
      .camera = {.image_size = {number("size", 0), number("size", 1)},
                 .fov_degrees = facts["long_side_fov_degrees"].GetFloat(),
                 .tilt_degrees = facts["pitch_down_degrees"].GetFloat(),
                 .position = Vector3f(number("camera_cm", 0), number("camera_cm", 1), number("camera_cm", 2)) / leg_cm},
      .clip = make_clip(reader.finish().value()).value()};
  filmed.camera.roll_degrees = roll_degrees_of(filmed);
  return filmed;
}

}  // namespace

std::string read_text(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

std::vector<Case> read_cases(const std::filesystem::path& folder, const std::string& prefix) {
  std::vector<Case> cases;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(prefix) && exists(entry.path() / "keypoints.json")) {
      cases.push_back(read_case(entry.path()));
    }
  }
  std::ranges::sort(cases, {}, &Case::name);
  return cases;
}

}  // namespace sugatami::simulation
