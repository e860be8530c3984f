#include "video/background.hpp"

#include <Eigen/LU>
#include <algorithm>
#include <utility>

#include "video/edges.hpp"

namespace sugatami::video {
namespace {

/// A keyframe serves while the picture has moved less than this, in long sides, and this share of it is recognised.
constexpr double keyframe_reach = 0.12;
constexpr double least_keyframe_agreement = 0.5;

Homography homography_of(const Alignment& alignment, const Pyramid& frame) {
  const Eigen::Vector2d shift =
      points_from_pixels(frame, frame.size() - 1).topLeftCorner<2, 2>() * alignment.shift.cast<double>();
  return Homography{{alignment.zoom, 0, shift.x()}, {0, alignment.zoom, shift.y()}, {0, 0, 1}};
}

}  // namespace

std::optional<Link> BackgroundTracker::track(double time, Pyramid frame, const std::optional<Figure>& dancer) {
  Previous current{time, std::move(frame), dancer};
  std::optional<Link> link = link_to_nearest(current);
  if (!link && previous_) {
    link = link_to_previous(current);
  }
  if (!link) {
    velocity_.setIdentity();
  }
  current.is_placed = link.has_value();
  previous_ = std::move(current);
  return link;
}

std::optional<Link> BackgroundTracker::link_to_nearest(const Previous& current) {
  const Homography expected = velocity_ * view_;
  const auto distance = [&](const Keyframe& keyframe) { return displacement(expected * keyframe.view.inverse()); };
  const auto nearest = std::ranges::min_element(keyframes_, {}, distance);
  if (nearest == keyframes_.end() || distance(*nearest) > keyframe_reach) {
    return std::nullopt;
  }
  const auto found =
      register_frame(nearest->patches, current.frame, expected * nearest->view.inverse(), current.dancer);
  if (found && found->agreement >= least_keyframe_agreement) {
    return accept(*nearest, *found, current.time);
  }
  return std::nullopt;
}

std::optional<Link> BackgroundTracker::link_to_previous(const Previous& current) {
  Keyframe keyframe{previous_->time, patches_of(previous_->frame, previous_->dancer), view_};
  auto found = register_frame(keyframe.patches, current.frame, velocity_, current.dancer);
  if (!keyframe.patches[0].empty() && (!found || found->agreement < least_keyframe_agreement)) {
    // The camera has been jerked further than patches can be followed.
    const auto alignment =
        align(edges_of(previous_->frame, previous_->dancer), edges_of(current.frame, current.dancer));
    if (alignment) {
      found = register_frame(keyframe.patches, current.frame, homography_of(*alignment, current.frame), current.dancer);
    }
  }
  if (!found) {
    return std::nullopt;
  }
  if (!previous_->is_placed) {
    keyframes_.clear();
    keyframe.view = view_ = Homography::Identity();
  }
  const Link link = accept(keyframe, *found, current.time);
  keep(std::move(keyframe));
  return link;
}

Link BackgroundTracker::accept(const Keyframe& keyframe, const Registration& registration, double time) {
  const Homography view = registration.scene.motion.homography() * keyframe.view;
  velocity_ = view * view_.inverse();
  view_ = view;
  return {keyframe.time, time, registration.at_dancer, registration.scene.focal_weight};
}

void BackgroundTracker::keep(Keyframe keyframe) {
  constexpr std::size_t most_keyframes = 24;
  // One that is this near has just failed: the scene has changed since.
  const Homography back = keyframe.view.inverse();
  std::erase_if(keyframes_, [&](const Keyframe& old) { return displacement(old.view * back) < keyframe_reach / 2; });
  if (keyframes_.size() == most_keyframes) {
    keyframes_.erase(keyframes_.begin());
  }
  keyframes_.push_back(std::move(keyframe));
}

}  // namespace sugatami::video
