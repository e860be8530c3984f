#include "keypoints/dancer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace sugatami::keypoints::test {
namespace {

constexpr float torso_metres = 0.5F;
constexpr float pixel_tolerance = 0.02F;
constexpr float metre_tolerance = 1e-4F;

/// "<hip" is the left hip, ">hip" the right one, and "<>hip" both.
std::vector<std::string> expand(const std::string& list) {
  std::vector<std::string> parts;
  std::istringstream words(list);
  for (std::string word; words >> word;) {
    const std::size_t sides = word.find_first_not_of("<>");
    for (const char side : word.substr(0, sides)) {
      parts.push_back((side == '<' ? "left_" : "right_") + word.substr(sides));
    }
    if (sides == 0) {
      parts.push_back(word);
    }
  }
  return parts;
}

template <class Check>
bool all_joints_in(Layout layout, Check check) {
  const auto listed = parts_of(layout);
  const auto parts = joint_parts();
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    if (!check(joint, parts[joint], parts[joint] == "neck" || std::ranges::contains(listed, parts[joint]))) {
      return false;
    }
  }
  return true;
}

}  // namespace

Eigen::Vector3f Dancer::pose(std::string_view part, int frame) {
  static const std::map<std::string_view, Eigen::Vector3f> left_side = {
      {"pelvis", {0, 0, 0}},
      {"spine", {0, .25F, .01F}},
      {"neck", {0, .5F, 0}},
      {"throat", {0, .56F, 0}},
      {"nose", {0, .68F, -.1F}},
      {"crown", {0, .82F, 0}},
      {"eye", {.03F, .71F, -.08F}},
      {"ear", {.07F, .69F, 0}},
      {"mouth", {.02F, .64F, -.08F}},
      {"shoulder", {.17F, .5F, 0}},
      {"elbow", {.24F, .23F, .02F}},
      {"wrist", {.27F, -.02F, -.05F}},
      {"pinky", {.28F, -.1F, -.05F}},
      {"index", {.27F, -.11F, -.07F}},
      {"thumb", {.25F, -.07F, -.08F}},
      {"hip", {.1F, 0, .01F}},
      {"knee", {.12F, -.41F, -.03F}},
      {"ankle", {.13F, -.81F, .02F}},
      {"heel", {.12F, -.86F, .06F}},
      {"foot_index", {.16F, -.89F, -.1F}},
      {"small_toe", {.2F, -.88F, -.08F}},
  };
  const bool is_right = part.starts_with("right_");
  part.remove_prefix(is_right || part.starts_with("left_") ? part.find('_') + 1 : 0);
  Eigen::Vector3f position = left_side.at(part);
  position.x() *= is_right ? -1 : 1;
  position.z() *= is_right && part == "hip" ? -1 : 1;
  if (position.y() < -0.01F) {
    position.x() += 0.1F * position.y() * std::sin(static_cast<float>(frame) / 4) * (is_right ? 1.F : -0.5F);
  }
  return position;
}

Eigen::Vector2f Dancer::pixel(std::string_view part, int frame) const {
  const Eigen::Vector3f position = pose(part, frame);
  return hips + step * frame + Eigen::Vector2f(position.x(), -position.y()) * torso / torso_metres;
}

Eigen::Vector2f Dancer::fraction(std::string_view part, int frame) const {
  return pixel(part, frame).cwiseQuotient(image_size);
}

std::vector<std::string> parts_of(Layout layout) {
  const std::string coco = "nose <>eye <>ear <>shoulder <>elbow <>wrist <>hip <>knee <>ankle ";
  const std::string arms = "neck >shoulder >elbow >wrist <shoulder <elbow <wrist ";
  const std::string legs = ">hip >knee >ankle <hip <knee <ankle ";
  const std::string feet = "<foot_index <small_toe <heel >foot_index >small_toe >heel ";
  const std::map<Layout, std::string> lists = {
      {Layout::coco_17, coco},
      {Layout::coco_18, "nose " + arms + legs + "><eye ><ear"},
      {Layout::body_25, "nose " + arms + "pelvis " + legs + "><eye ><ear " + feet},
      {Layout::body_25_first_18, "nose " + arms + "pelvis " + legs + "><eye >ear"},
      {Layout::body_25b, coco + "throat crown " + feet},
      {Layout::halpe_26, coco + "crown throat pelvis <>foot_index <>small_toe <>heel"},
      {Layout::wholebody_133, coco + feet},
      {Layout::human36m, "pelvis " + legs + "spine neck nose crown <shoulder <elbow <wrist >shoulder >elbow >wrist"},
      {Layout::mpi_15, "crown " + arms + legs + "spine"},
      {Layout::mpii_16,
       ">ankle >knee ><hip <knee <ankle pelvis neck throat crown >wrist >elbow ><shoulder <elbow <wrist"},
      {Layout::lsp_14, ">ankle >knee ><hip <knee <ankle >wrist >elbow ><shoulder <elbow <wrist throat crown"},
      {Layout::jhmdb_15, "throat spine crown ><shoulder ><hip ><elbow ><knee ><wrist ><ankle"},
      {Layout::crowdpose_14, "<>shoulder <>elbow <>wrist <>hip <>knee <>ankle crown throat"},
      {Layout::aic_14, ">shoulder >elbow >wrist <shoulder <elbow <wrist " + legs + "crown throat"},
      {Layout::mediapipe_33,
       "nose <<<eye >>>eye <>ear <>mouth <>shoulder <>elbow <>wrist <>pinky <>index <>thumb <>hip <>knee <>ankle "
       "<>heel <>foot_index"},
  };
  auto parts = expand(lists.at(layout));
  parts.resize(layout == Layout::wholebody_133 ? 133 : parts.size(), "nose");
  return parts;
}

std::vector<std::string> joint_parts() {
  return expand(
      "nose neck <>ear <>shoulder <>elbow <>wrist <>hip <>knee <>ankle <>heel <>foot_index "
      "<>eye <>thumb <>index <>pinky");
}

bool shows(const PerJoint<ImagePoint>& joints, Layout layout, int frame, const Dancer& dancer) {
  return all_joints_in(layout, [&](std::size_t joint, const std::string& part, bool is_listed) {
    return joints[joint].seen() == is_listed &&
           (!is_listed || (joints[joint].pixel - dancer.pixel(part, frame)).norm() < pixel_tolerance);
  });
}

bool shows_pose(const PerJoint<PosePoint>& joints, Layout layout, int frame) {
  return all_joints_in(layout, [&](std::size_t joint, const std::string& part, bool is_listed) {
    return joints[joint].known == is_listed &&
           (!is_listed || (joints[joint].position - Dancer::pose(part, frame)).norm() < metre_tolerance);
  });
}

}  // namespace sugatami::keypoints::test
