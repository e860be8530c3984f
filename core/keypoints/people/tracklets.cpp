#include "keypoints/people/tracklets.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::uint32_t longest_gap = 4;  // Frames.
constexpr float worst_mismatch = 1;
/// After a gap, someone else may have come into view. Doubtful cases are left until the whole clip is known.
constexpr float worst_mismatch_after_gap = 0.4F;

void record(Tracklet& tracklet, const Figure& figure, const Presence& now) {
  // Someone who is just coming into view shows their true size only after a moment.
  constexpr std::size_t sightings_to_settle = 10;
  Person& person = tracklet.person;
  if (person.sightings.size() < sightings_to_settle) {
    tracklet.first.size = tracklet.last.size;
  }
  if (now.confidence > tracklet.portrait_confidence) {
    tracklet.portrait_confidence = now.confidence;
    person.portrait = person.sightings.size();
  }
  tracklet.prominence += now.size * now.confidence;
  person.sightings.push_back({now.frame, figure.image});
  if (figure.pose) {
    person.poses.push_back(*figure.pose);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (figure.hands[side]) {
      person.hands[side].emplace_back(*figure.hands[side]).frame = now.frame;
    }
  }
}

}  // namespace

void Tracker::offer_to_open_tracklets(std::size_t figure) {
  // A detector sometimes splits a person in two. Neither the new tracklet nor the scrap may take the person's place.
  constexpr float doubt = 0.3F;
  const Presence& now = present_[figure];
  for (std::size_t i = 0; i < open_.size(); ++i) {
    const Tracklet& tracklet = tracklets_[open_[i]];
    const float worst = now.frame == tracklet.last.frame + 1 ? worst_mismatch : worst_mismatch_after_gap;
    if (const float cost = is_one_person_ ? 0 : mismatch(tracklet.last, now); cost < worst) {
      const float youth = 1 / static_cast<float>(tracklet.person.sightings.size());
      const float incompleteness = 1 - now.confidence / followed_joint_count;
      pairing_.allow(i, figure, cost + doubt * (youth + incompleteness));
    }
  }
}

void Tracker::add_frame(std::uint32_t frame, std::span<const Figure> figures) {
  if (!is_one_person_) {
    std::erase_if(open_, [&](std::size_t i) { return frame - tracklets_[i].last.frame > longest_gap; });
  }
  present_.clear();
  for (const Figure& figure : figures) {
    if (present_.emplace_back(frame, figure.image).confidence > 0) {
      offer_to_open_tracklets(present_.size() - 1);
    }
  }
  const auto matches = pairing_.choose(open_.size(), figures.size());
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Presence& now = present_[i];
    if (matches[i] != Pairing::nothing) {
      Tracklet& tracklet = tracklets_[open_[matches[i]]];
      tracklet.last.advance(now);
      record(tracklet, figures[i], now);
    } else if (now.size > 0 || (is_one_person_ && now.confidence > 0)) {
      open_.push_back(tracklets_.size());
      record(tracklets_.emplace_back(now, now), figures[i], now);
    }
  }
}

}  // namespace sugatami::keypoints
