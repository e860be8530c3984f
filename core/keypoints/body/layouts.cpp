#include "keypoints/body/layouts.hpp"

#include <algorithm>
#include <cmath>

namespace sugatami::keypoints {
namespace {

constexpr std::uint8_t no = LayoutMap::absent;

// clang-format off
constexpr auto maps = std::to_array<LayoutMap>({
  //                         nose,neck ears  shoulders elbows wrists hips    knees   ankles  heels   toes
  //                          eyes    thumbs  indexes pinkies
  {Layout::coco_17,          { 0, no,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, no, no, no, no,
                               1,  2, no, no, no, no, no, no}, {17}},
  {Layout::human36m,         { 9,  8, no, no, 11, 14, 12, 15, 13, 16,  4,  1,  5,  2,  6,  3, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {17}},
  {Layout::mpi_15,           {no,  1, no, no,  5,  2,  6,  3,  7,  4, 11,  8, 12,  9, 13, 10, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {15, 17}},
  {Layout::jhmdb_15,         {no, no, no, no,  4,  3,  8,  7, 12, 11,  6,  5, 10,  9, 14, 13, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {15}},
  {Layout::mpii_16,          {no, no, no, no, 13, 12, 14, 11, 15, 10,  3,  2,  4,  1,  5,  0, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {16}},
  {Layout::crowdpose_14,     {no, no, no, no,  0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {14, 40}},
  {Layout::aic_14,           {no, no, no, no,  3,  0,  4,  1,  5,  2,  9,  6, 10,  7, 11,  8, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {14}},
  {Layout::lsp_14,           {no, no, no, no,  9,  8, 10,  7, 11,  6,  3,  2,  4,  1,  5,  0, no, no, no, no,
                              no, no, no, no, no, no, no, no}, {14}},
  {Layout::coco_18,          { 0,  1, 17, 16,  5,  2,  6,  3,  7,  4, 11,  8, 12,  9, 13, 10, no, no, no, no,
                              15, 14, no, no, no, no, no, no}, {18, 134}},
  {Layout::body_25_first_18, { 0,  1, no, 17,  5,  2,  6,  3,  7,  4, 12,  9, 13, 10, 14, 11, no, no, no, no,
                              16, 15, no, no, no, no, no, no}, {18}},
  {Layout::body_25,          { 0,  1, 18, 17,  5,  2,  6,  3,  7,  4, 12,  9, 13, 10, 14, 11, 21, 24, 19, 22,
                              16, 15, no, no, no, no, no, no}, {25, 137}},
  {Layout::body_25b,         { 0, no,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 21, 24, 19, 22,
                               1,  2, no, no, no, no, no, no}, {25, 135}},
  {Layout::halpe_26,         { 0, no,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 24, 25, 20, 21,
                               1,  2, no, no, no, no, no, no}, {26, 68, 136}},
  {Layout::wholebody_133,    { 0, no,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 19, 22, 17, 20,
                               1,  2, no, no, no, no, no, no}, {23, 133}},
  {Layout::mediapipe_33,     { 0, no,  7,  8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,
                               2,  5, 21, 22, 19, 20, 17, 18}, {33, 25, 29, 75, 501, 543}},
});
// clang-format on

/// Beyond this a coordinate is damage, and its square would lose all precision.
constexpr float farthest = 1e6F;

const Point* find(const Points& points, std::size_t slot) {
  if (slot >= points.size()) {
    return nullptr;
  }
  const Point& point = points[slot];
  return std::abs(point.x) < farthest && std::abs(point.y) < farthest && point.confidence > 0 ? &point : nullptr;
}

ImagePoint to_image_point(const Points& points, std::size_t slot) {
  const Point* point = find(points, slot);
  const bool is_seen = point != nullptr && (point->x != point->y || (point->x != 0 && point->x != -1));
  return is_seen ? ImagePoint{{point->x, point->y}, std::min(point->confidence, 1.F)} : ImagePoint();
}

PosePoint to_pose_point(const Points& points, std::size_t slot) {
  const Point* point = find(points, slot);
  return point && std::abs(point->z) < farthest ? PosePoint{{point->x, point->y, point->z}, true} : PosePoint();
}

}  // namespace

std::span<const LayoutMap> layout_maps() { return maps; }

const LayoutMap& map_of(Layout layout) { return *std::ranges::find(maps, layout, &LayoutMap::layout); }

PerJoint<ImagePoint> to_image_joints(const Points& points, const LayoutMap& map) {
  PerJoint<ImagePoint> joints{};
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    joints[joint] = to_image_point(points, map.slots[joint]);
  }
  const ImagePoint& left = joints[Joint::left_shoulder];
  const ImagePoint& right = joints[Joint::right_shoulder];
  if (!joints[Joint::neck].seen() && left.seen() && right.seen()) {
    joints[Joint::neck] = {(left.pixel + right.pixel) / 2, std::min(left.confidence, right.confidence)};
  }
  return joints;
}

PerJoint<PosePoint> to_pose_joints(const Points& points, const LayoutMap& map) {
  PerJoint<PosePoint> joints{};
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    joints[joint] = to_pose_point(points, map.slots[joint]);
  }
  const auto between = [&](Joint left, Joint right) {
    return joints[left].known && joints[right].known
               ? PosePoint{(joints[left].position + joints[right].position) / 2, true}
               : PosePoint();
  };
  if (!joints[Joint::neck].known) {
    joints[Joint::neck] = between(Joint::left_shoulder, Joint::right_shoulder);
  }
  const PosePoint hips = between(Joint::left_hip, Joint::right_hip);
  const bool has_body = hips.known && joints[Joint::left_hip].position != joints[Joint::right_hip].position;
  for (PosePoint& joint : joints) {
    joint = has_body && joint.known ? PosePoint{joint.position - hips.position, true} : PosePoint();
  }
  return joints;
}

std::optional<HandSighting> to_hand(const Skeleton& skeleton, std::size_t side) {
  if (skeleton.hands.empty()) {
    return std::nullopt;
  }
  HandSighting hand;
  std::array<Eigen::Vector3f, hand_point_count> pose;
  bool has_pose = true;
  for (std::size_t i = 0; i < hand_point_count; ++i) {
    hand.image[i] = to_image_point(skeleton.hands, side * hand_point_count + i);
    const PosePoint point = to_pose_point(skeleton.hand_poses, side * hand_point_count + i);
    pose[i] = point.position;
    has_pose = has_pose && point.known;
  }
  if (has_pose && pose.front() != pose.back()) {
    hand.pose = pose;
  }
  return std::ranges::any_of(hand.image, &ImagePoint::seen) ? std::optional(hand) : std::nullopt;
}

}  // namespace sugatami::keypoints
