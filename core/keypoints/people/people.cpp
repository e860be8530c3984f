#include "keypoints/people/people.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "keypoints/people/cuts.hpp"
#include "keypoints/people/pairing.hpp"
#include "keypoints/reach.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::size_t most_people = 32;
constexpr std::size_t fewest_sightings = 3;
constexpr std::size_t most_sequels = 16;  ///< Offered for a tracklet; with the next, it keeps the cost linear.
constexpr std::size_t most_tried = 256;

/// Nothing if no one would have moved or changed that much in the time.
std::optional<float> cost_of_joining(const Tracklet& earlier, const Tracklet& later) {
  constexpr float torsos_a_leg = 1.6F;
  constexpr float walking_pace = 0.4F;  // Of the sprint that the reach allows: someone unseen is likelier to stay near.
  constexpr float grace = 0.08F;        // Seconds, since a tracklet ends where its points have gone astray.
  constexpr float most_growth = 2.5F;
  const auto gap = static_cast<float>(later.first.frame - earlier.last.frame);
  const auto [smaller, larger] = std::minmax(earlier.last.size, later.first.size);
  const float unlikeness = mismatch(earlier.last, later.first);
  const float seconds = grace + walking_pace * gap / static_cast<float>(default_frame_rate);
  if (larger > most_growth * smaller || !is_within_reach({unlikeness / torsos_a_leg, larger / smaller, seconds})) {
    return std::nullopt;
  }
  // The wait counts, or a person would be joined to their own later return and the time between be lost.
  const auto brevity = [](const Tracklet& tracklet) {
    return 1 / static_cast<float>(tracklet.person.sightings.size());
  };
  return unlikeness + std::log(gap) + brevity(earlier) + brevity(later);
}

void offer_sequels(const std::vector<Tracklet>& tracklets, Pairing& pairing) {
  for (std::size_t earlier = 0; earlier < tracklets.size(); ++earlier) {
    const auto after = std::ranges::upper_bound(tracklets, tracklets[earlier].last.frame, {},
                                                [](const Tracklet& tracklet) { return tracklet.first.frame; });
    auto later = static_cast<std::size_t>(after - tracklets.begin());
    const std::size_t end = std::min(later + most_tried, tracklets.size());
    for (std::size_t offered = 0; later < end && offered < most_sequels; ++later) {
      if (const auto cost = cost_of_joining(tracklets[earlier], tracklets[later])) {
        pairing.allow(earlier, later, *cost);
        ++offered;
      }
    }
  }
}

void absorb(Tracklet& whole, Tracklet& sequel) {
  Person& person = whole.person;
  const Person more = std::exchange(sequel.person, {});
  if (sequel.portrait_confidence > whole.portrait_confidence) {
    whole.portrait_confidence = sequel.portrait_confidence;
    person.portrait = person.sightings.size() + more.portrait;
  }
  for (const Sighting& sighting : more.sightings) {
    person.sightings.push_back(sighting);
  }
  for (const PerJoint<PosePoint>& pose : more.poses) {
    person.poses.push_back(pose);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    person.hands[side].insert(person.hands[side].end(), more.hands[side].begin(), more.hands[side].end());
  }
  whole.prominence += std::exchange(sequel.prominence, 0);
}

}  // namespace

std::vector<Person> join_into_people(std::vector<Tracklet> tracklets) {
  Pairing pairing;
  offer_sequels(tracklets, pairing);
  offer_next_shots(tracklets, pairing);
  // Each predecessor is replaced by the head of its chain, which is known by then.
  const auto heads = pairing.choose(tracklets.size(), tracklets.size());
  for (std::size_t i = 0; i < tracklets.size(); ++i) {
    heads[i] = heads[i] == Pairing::nothing ? i : heads[heads[i]];
    if (heads[i] != i) {
      absorb(tracklets[heads[i]], tracklets[i]);
    }
  }
  std::size_t longest = 0;
  for (const Tracklet& tracklet : tracklets) {
    longest = std::max(longest, tracklet.person.sightings.size());
  }
  const auto claim = [&](const Tracklet& tracklet) {
    return tracklet.person.sightings.size() >= std::min(fewest_sightings, longest) ? tracklet.prominence : -1;
  };
  std::vector<Person> people;
  while (people.size() < most_people) {
    const auto next = std::ranges::max_element(tracklets, {}, claim);
    if (next == tracklets.end() || claim(*next) < 0) {
      break;
    }
    people.push_back(std::exchange(next->person, {}));
  }
  return people;
}

}  // namespace sugatami::keypoints
