#include "training/bvh.hpp"

#include <sstream>

#include "math/series.hpp"

namespace sugatami::training {
namespace {

struct Channel {
  std::size_t joint = 0;
  int axis = 0;
  bool turns = false;
};

// BVH is right-handed, so z changes sign, and so do turns about x and y.
const Eigen::Vector3f flip_z(1, 1, -1);

}  // namespace

Bvh read_bvh(const std::string& text) {
  std::istringstream words(text);
  Bvh bvh;
  skeleton::Skeleton joints;
  std::vector<Eigen::Vector3f> offsets;
  std::vector<Channel> channels;
  std::vector<std::size_t> open;
  for (std::string word; words >> word && word != "Time:";) {
    if (word == "ROOT" || word == "JOINT" || word == "End") {
      words >> bvh.names.emplace_back();
      joints.push_back(open.empty() ? skeleton::Joint{} : skeleton::Joint{open.back(), joints[open.back()].rest});
      open.push_back(joints.size() - 1);
    } else if (word == "OFFSET") {
      Eigen::Vector3f& offset = offsets.emplace_back();
      words >> offset.x() >> offset.y() >> offset.z();
      joints.back().rest += offset.cwiseProduct(flip_z);
    } else if (word.ends_with("position") || word.ends_with("rotation")) {
      channels.push_back({joints.size() - 1, word[0] - 'X', word.ends_with("rotation")});
    } else if (word == "}") {
      open.pop_back();
    }
  }
  words >> bvh.frame_seconds;
  while (words >> std::ws, !words.eof()) {
    std::vector<skeleton::Transform> pose(joints.size());
    for (const auto& [joint, axis, turns] : channels) {
      float value = 0;
      words >> value;
      if (turns) {
        pose[joint].rotation *=
            Eigen::Quaternionf(Eigen::AngleAxisf(-flip_z[axis] * value * math::degree, Eigen::Vector3f::Unit(axis)));
      } else {
        pose[joint].position[axis] = flip_z[axis] * (value - offsets[joint][axis]);
      }
    }
    forward_kinematics(joints, pose, bvh.frames.emplace_back(joints.size()));
  }
  return bvh;
}

}  // namespace sugatami::training
