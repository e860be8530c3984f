#include "center/solver/foot_angles.hpp"

#include <algorithm>
#include <cmath>

namespace sugatami::center {
namespace {

constexpr float widest_foot_turn = 60 * degree;  // from the body's heading
constexpr float foot_length = 0.22F;             // legs from the heel to the toe
constexpr float unseen_weight = 0.1F;            // of a foot that is seen
constexpr float ankle_droop = 15 * degree;       // of a relaxed foot, from square to its shin

}  // namespace

// A heel and a toe on the floor show the foot's direction across the image. Its sine is their distance over the foot's
// length, and the body's heading settles the rest.
Sample foot_turn(const View& view, const Frame& frame, const Body& body, Side side, float body_heading) {
  const auto& heel = frame.image[on_side(Joint::left_heel, side)];
  const auto& toe = frame.image[on_side(Joint::left_toe, side)];
  if (!heel.seen() || !toe.seen()) {
    return {.weight = unseen_weight};
  }
  const Vector3f ankle = body.joint(ankles, side);
  const float ray_heading = view.heading_to_camera(ankle);
  const Vector3f foot =
      view.direction_on_stage(view.at_depth(toe.pixel, ankle.z()) - view.at_depth(heel.pixel, ankle.z()));
  const float across = foot.dot(leftward_at(ray_heading));
  const float toward_camera = std::asin(std::clamp(-across / foot_length, -1.0F, 1.0F));
  const float near = unwrapped(ray_heading + toward_camera - body_heading, 0);
  const float far = unwrapped(ray_heading + pi - toward_camera - body_heading, 0);
  const float turn = std::clamp(std::abs(near) < std::abs(far) ? near : far, -widest_foot_turn, widest_foot_turn);
  return {{turn, 0, 0}, std::min(heel.confidence, toe.confidence)};
}

float hanging_pitch(const View& view, const Body& body, Side side, float foot_heading) {
  const Vector3f shin = view.direction_on_stage(body.joint(knees, side) - body.joint(ankles, side)).normalized();
  return ankle_droop + std::asin(std::clamp(shin.dot(forward_at(foot_heading)), -1.0F, 1.0F));
}

}  // namespace sugatami::center
