#include "trace/track.hpp"

#include <algorithm>
#include <set>

namespace sugatami::trace {
namespace {

constexpr std::size_t numbers_a_skeleton = 3 * keypoints::joint_count;

void put_skeleton(float* numbers, const keypoints::PerJoint<keypoints::ImagePoint>& image,
                  const Eigen::Vector2f& pixels_per_unit) {
  for (const auto& [pixel, confidence] : image) {
    *numbers++ = pixel.x() * pixels_per_unit.x();
    *numbers++ = pixel.y() * pixels_per_unit.y();
    *numbers++ = confidence;
  }
}

}  // namespace

Track make_track(const keypoints::Clip& clip, std::span<const Eigen::Vector3f> positions,
                 std::span<const capture::Sample> samples, std::span<const animation::Track> bones) {
  const std::size_t count = positions.size();
  Track track{.center = std::vector<float>(3 * count),
              .contacts = std::vector<std::uint8_t>(2 * count),
              .input_frames = std::vector<std::uint32_t>(count),
              .keypoints = std::vector<float>(numbers_a_skeleton * count)};
  std::uint32_t nearest = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double seconds = static_cast<double>(i) / capture::frames_per_second;
    while (nearest + 1 < clip.frames.size() &&
           clip.frames[nearest].seconds + clip.frames[nearest + 1].seconds < 2 * seconds) {
      ++nearest;
    }
    std::copy_n(positions[i].data(), 3, &track.center[3 * i]);
    track.input_frames[i] = nearest;
    put_skeleton(&track.keypoints[numbers_a_skeleton * i], clip.frames[nearest].image, Eigen::Vector2f::Ones());
  }
  for (std::size_t i = 0; i < 2 * samples.size(); ++i) {
    track.contacts[i] = samples[i / 2].contacts[i % 2].any() ? 1 : 0;
  }
  std::set<std::uint32_t> key_frames;
  for (const animation::Track& bone : bones) {
    for (const animation::Key& key : bone.keys) {
      key_frames.insert(key.frame);
    }
  }
  track.key_frames.assign(key_frames.begin(), key_frames.end());
  return track;
}

std::vector<Candidate> candidates_in(const keypoints::Recording& recording, const Eigen::Vector2f& image_size) {
  std::vector<Candidate> candidates(recording.people.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const keypoints::Person& person = recording.people[i];
    const keypoints::Sighting& portrait = person.sightings[person.portrait];
    candidates[i] = {person.sightings.size(), portrait.frame, std::vector<float>(numbers_a_skeleton)};
    put_skeleton(candidates[i].skeleton.data(), portrait.image,
                 recording.normalised ? image_size : Eigen::Vector2f::Ones());
  }
  return candidates;
}

}  // namespace sugatami::trace
