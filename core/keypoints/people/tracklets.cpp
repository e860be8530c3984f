#include "keypoints/people/tracklets.hpp"

#include <algorithm>
#include <cmath>

#include "keypoints/body/shape.hpp"
#include "keypoints/people/pairing.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::uint32_t longest_gap = 4;  // Frames.
constexpr float worst_mismatch = 1;

/// The mean move of the joints seen in both, weighed by confidence. `limit` keeps a stray point from ruling it.
struct Shift {
  Eigen::Vector2f mean = Eigen::Vector2f::Zero();
  float distance = 0;
  float weight = 0;
};

Shift shift_between(const Presence& earlier, const Presence& later, const Eigen::Vector2f& expected, float limit) {
  Shift shift;
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    const float weight = earlier.joints[joint].confidence * later.joints[joint].confidence;
    const Eigen::Vector2f move = later.joints[joint].pixel - earlier.joints[joint].pixel - expected;
    const float length = move.norm();
    const float kept = length > limit ? limit / length : 1;
    shift.mean += weight * kept * move;
    shift.distance += weight * kept * length;
    shift.weight += weight;
  }
  if (shift.weight > 0) {
    shift.mean /= shift.weight;
    shift.distance /= shift.weight;
  }
  return shift;
}

float total_confidence(const PerJoint<ImagePoint>& joints) {
  float sum = 0;
  for (const ImagePoint& point : joints) {
    sum += point.confidence;
  }
  return sum;
}

/// Size and velocity are smoothed, and a joint that is lost is carried along with a fading confidence.
void advance(Presence& presence, const Presence& now) {
  constexpr float responsiveness = 0.3F;
  constexpr float fading = 0.7F;
  constexpr float faintest = 0.01F;
  const auto frames = static_cast<float>(now.frame - presence.frame);
  const Eigen::Vector2f expected = presence.velocity * frames;
  const Eigen::Vector2f surprise = shift_between(presence, now, expected, presence.size / 2).mean;
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    ImagePoint& point = presence.joints[joint];
    const ImagePoint carried{point.pixel + expected + surprise, point.confidence * fading};
    point = now.joints[joint].seen() || carried.confidence < faintest ? now.joints[joint] : carried;
  }
  presence.velocity += responsiveness * surprise / frames;
  presence.size += responsiveness * (now.size - presence.size);
  presence.frame = now.frame;
}

void extend(Tracklet& tracklet, const Figure& figure, const Presence& now) {
  Person& person = tracklet.person;
  const float confidence = total_confidence(now.joints);
  if (confidence > tracklet.best_showing) {
    tracklet.best_showing = confidence;
    person.portrait = person.sightings.size();
  }
  tracklet.prominence += now.size * confidence;
  person.sightings.push_back({now.frame, figure.image});
  if (figure.pose) {
    person.poses.push_back(*figure.pose);
  }
}

}  // namespace

float mismatch(const Presence& earlier, const Presence& later) {
  constexpr std::uint32_t longest_coast = 15;  // Frames for which someone unseen is taken to keep going.
  constexpr float no_likeness = 1e3F;
  const auto frames = static_cast<float>(later.frame - earlier.frame);
  const float size = std::max(earlier.size, later.size);
  const Eigen::Vector2f expected = earlier.velocity * std::min<float>(frames, longest_coast);
  const Shift shift = shift_between(earlier, later, expected, size * (2 + frames));
  if (shift.weight == 0) {
    return no_likeness;
  }
  return shift.distance / size + 1 - std::min(earlier.size, later.size) / size;
}

void Tracker::add_frame(std::uint32_t frame, std::span<const Figure> figures) {
  std::erase_if(open_,
                [&](std::size_t i) { return !is_one_person_ && frame - tracklets_[i].last.frame > longest_gap; });
  present_.clear();
  Pairing pairing;
  for (const Figure& figure : figures) {
    const Presence& now =
        present_.emplace_back(Presence{.joints = figure.image, .size = body_size(figure.image), .frame = frame});
    for (std::size_t i = 0; i < open_.size(); ++i) {
      const Tracklet& tracklet = tracklets_[open_[i]];
      const float cost = is_one_person_ ? 0 : mismatch(tracklet.last, now);
      if (cost < worst_mismatch) {
        // A detector sometimes splits a person in two. The newcomer and the scrap must not take the person's place.
        const float doubt = 0.3F / static_cast<float>(tracklet.person.sightings.size()) +
                            0.3F * (1 - total_confidence(now.joints) / joint_count);
        pairing.allow(i, present_.size() - 1, cost + doubt);
      }
    }
  }
  const std::vector<std::size_t> matches = pairing.choose(open_.size(), figures.size());
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Presence& now = present_[i];
    if (matches[i] != Pairing::nothing && total_confidence(now.joints) > 0) {
      Tracklet& tracklet = tracklets_[open_[matches[i]]];
      advance(tracklet.last, now);
      extend(tracklet, figures[i], now);
    } else if (now.size > 0) {
      open_.push_back(tracklets_.size());
      extend(tracklets_.emplace_back(Tracklet{.first = now, .last = now}), figures[i], now);
    }
  }
}

}  // namespace sugatami::keypoints
