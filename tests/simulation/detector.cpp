#include "simulation/detector.hpp"

#include <algorithm>
#include <cmath>

#include "capture/swaps.hpp"
#include "keypoints/clean/torso.hpp"
#include "math/series.hpp"

namespace sugatami::simulation {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Clip;
using keypoints::Frame;
using keypoints::Joint;
using keypoints::joint_count;

constexpr float leg_metres = 0.82F;

/// How many of the clip's frames last as long as this many at 30 a second.
float in_frames(const Clip& clip, float frames) { return frames / static_cast<float>(30 * clip.frames[1].seconds); }

/// Calls `visit` with each frame of runs that start at random.
template <class Start>
void in_runs(Clip& clip, Random& random, float runs_a_second, Start start) {
  for (std::size_t first = 0; first < clip.frames.size(); ++first) {
    if (random.chance(runs_a_second / in_frames(clip, 30))) {
      const auto [length, visit] = start();
      const auto end = std::min(first + 1 + static_cast<std::size_t>(in_frames(clip, length)), clip.frames.size());
      for (; first < end; ++first) {
        visit(first);
      }
    }
  }
}

/// From 0 in the open to 1 behind the trunk or another limb.
float hiddenness(const Frame& frame, std::size_t joint) {
  constexpr float limb_metres = 0.11F;
  const Vector3f& own = frame.pose[joint].position;
  float most = 0;
  const auto behind = [&](const Vector3f& other, float radius) {
    if (own.z() > other.z() + radius) {
      most = std::max(most, 1.3F - (own - other).head<2>().norm() / radius);
    }
  };
  for (const float share : {0.F, 0.5F, 0.9F}) {
    behind(share * frame.pose[Joint::neck].position, 1.5F * limb_metres);
  }
  behind(frame.pose[joint ^ 1U].position, limb_metres);
  return std::min(most, 1.F);
}

/// OpenPose and its like give no face to a dancer who has turned away.
void hide_turned_face(Frame& frame) {
  const Vector3f head = (frame.pose[Joint::left_ear].position + frame.pose[Joint::right_ear].position) / 2;
  for (const Joint joint : {Joint::nose, Joint::left_eye, Joint::right_eye, Joint::left_ear, Joint::right_ear}) {
    if ((frame.pose[joint].position - head).normalized().z() >
        (joint < Joint::left_eye && joint != Joint::nose ? 0.6F : 0.25F)) {
      frame.image[joint] = {};
    }
  }
}

struct Swap {
  Swaps::value_type parts{};
  float depth = 1;  ///< A detector that takes a back for a front gives a depth that suits its mistake.
  bool in_pose = false;

  Swaps::value_type apply(Frame& frame) const {
    const auto pose = frame.pose;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (parts[part]) {
        capture::exchange_sides(frame, static_cast<capture::Part>(part));
      }
    }
    for (keypoints::PosePoint& point : frame.pose) {
      point.position.z() *= depth;
    }
    frame.pose = in_pose ? frame.pose : pose;
    return parts;
  }
};

}  // namespace

void misplace(Clip& clip, const Motion& motion, const Camera& camera, Random& random, float sigma) {
  keypoints::PerJoint<Vector3f> offsets{};
  const Vector3f of_head = random.normal3(1.5F * sigma).cwiseProduct(Vector3f(0, 1, 1));
  for (std::size_t j = 0; j < joint_count; j += 2) {
    const auto joint = static_cast<Joint>(j);
    const bool on_head = carrier_of(joint) == skeleton::Human::face;
    offsets[j] = random.normal3(sigma * (joint == Joint::left_hip ? 1.6F : 1) *
                                (on_head || joint > Joint::right_toe ? 0.4F : 1));
    offsets[j] += on_head ? of_head : Vector3f::Zero();
    offsets[j + 1] = offsets[j].cwiseProduct(Vector3f(-1, 1, 1));
  }
  for (Frame& frame : clip.frames) {
    const skeleton::HumanPose pose = pose_at(motion, 30 * frame.seconds);
    const float pixels = apparent_leg(frame);
    for (std::size_t j = 0; j < joint_count; ++j) {
      skeleton::Human carrier = carrier_of(static_cast<Joint>(j));
      carrier = carrier == skeleton::Human::left_hip || carrier == skeleton::Human::right_hip ? skeleton::Human::pelvis
                                                                                              : carrier;
      const Vector3f shift = camera.rotation().inverse() * (pose[carrier].rotation * offsets[j]);
      frame.image[j].pixel += pixels * Vector2f(shift.x(), -shift.y());
    }
  }
}

void add_noise(Clip& clip, Random& random, float sigma) {
  const float lingering = in_frames(clip, random.in_ratio(2, 15));
  const float jitter = random.between(0.2F, 0.7F);
  const float strain = random.between(0, 3);
  const float sureness = random.between(0.6F, 1.1F);
  std::vector<float> pixels(clip.frames.size());
  std::ranges::transform(clip.frames, pixels.begin(), keypoints::apparent_leg);
  for (std::size_t j = 0; j < joint_count; ++j) {
    Drift drift(random, lingering);
    const float own = carrier_of(static_cast<Joint>(j)) == skeleton::Human::face ? random.between(0.3F, 1) : 1;
    Vector2f before = clip.frames[0].image[j].pixel;
    for (std::size_t i = 0; i < clip.frames.size(); ++i) {
      keypoints::ImagePoint& point = clip.frames[i].image[j];
      const float hidden = hiddenness(clip.frames[i], j);
      const float blur = std::min(in_frames(clip, 5) * (point.pixel - before).norm() / pixels[i], 1.F);
      before = point.pixel;
      const Vector3f error = drift.next(random) + random.normal3(jitter);
      point.pixel += own * sigma * pixels[i] * (1 + strain * (hidden + blur / 2)) * error.head<2>();
      point.confidence = std::clamp(sureness - strain * hidden / 8 + 0.1F * error.z(), 0.1F, 1.F);
    }
  }
}

void distort_pose(Clip& clip, Random& random, float sigma, float lean, float tip) {
  const float depth_scale = random.between(0.8F, 1.1F);
  const float lingering = in_frames(clip, random.in_ratio(2, 25));
  for (std::size_t j = 0; j < joint_count; ++j) {
    const auto joint = static_cast<Joint>(j);
    const bool is_upper = joint < Joint::left_hip || joint > Joint::right_toe;
    const Eigen::AngleAxisf turn(-lean - (is_upper ? tip : 0), Vector3f::UnitX());
    Drift drift(random, lingering);
    for (Frame& frame : clip.frames) {
      Vector3f& position = frame.pose[j].position;
      position = turn * position +
                 sigma * leg_metres * (drift.next(random) + random.normal3(0.3F)).cwiseProduct(Vector3f(0.5F, 0.5F, 1));
      position.z() *= depth_scale;
      frame.pose[j].known = joint <= Joint::right_ankle && joint != Joint::left_ear && joint != Joint::right_ear;
    }
  }
}

void lose_points(Clip& clip, Random& random, float share) {
  const float pixels = keypoints::usual_apparent_leg(clip.frames);
  for (std::size_t j = 0; j < joint_count; ++j) {
    in_runs(clip, random, 6 * share, [&] {
      return std::pair(random.in_ratio(0.5F, 15), [&, j](std::size_t i) { clip.frames[i].image[j] = {}; });
    });
    in_runs(clip, random, 3 * share, [&] {
      const Vector2f leap = pixels * random.normal3(0.15F).head<2>();
      return std::pair(random.in_ratio(0.3F, 5),
                       [&, j, leap](std::size_t i) { clip.frames[i].image[j].pixel += leap; });
    });
  }
  in_runs(clip, random, 2 * share, [&] {
    return std::pair(random.in_ratio(0.5F, 25),
                     [&](std::size_t i) { clip.frames[i] = {.seconds = clip.frames[i].seconds}; });
  });
}

void leave_out(Clip& clip, Joint first, Joint last) {
  for (Frame& frame : clip.frames) {
    for (std::size_t j = std::to_underlying(first); j <= std::to_underlying(last); ++j) {
      frame.image[j] = {};
      frame.pose[j] = {};
    }
  }
}

void drop_pose(Clip& clip) {
  clip.pose_source = keypoints::PoseSource::none;
  for (Frame& frame : clip.frames) {
    frame.pose = {};
  }
}

Swaps swap_sides(Clip& clip, Random& random, float runs_a_second) {
  Swaps swaps(clip.frames.size());
  in_runs(clip, random, runs_a_second, [&] {
    const bool whole = random.chance(0.2F);
    const bool arms = !whole && random.chance(0.15F);
    const Swap swap{.parts = {whole || arms, whole || (!arms && random.chance(0.5F)), !arms},
                    .depth = whole ? random.between(-1, 0.5F) : 1,
                    .in_pose = clip.pose_source == keypoints::PoseSource::mediapipe || random.chance(0.3F)};
    return std::pair(random.in_ratio(0.5F, whole || arms ? 10 : 25),
                     [&, swap](std::size_t i) { swaps[i] = swap.apply(clip.frames[i]); });
  });
  return swaps;
}

void mistake_backs(Clip& clip, const Motion& motion, const Camera& camera, Random& random, Swaps& swaps) {
  constexpr std::size_t longest_mistake = 24;  // frames; after more, nothing tells it from the truth
  const float profile = random.between(0, 0.7F);
  std::vector<bool> turned_away;
  for (const Frame& frame : clip.frames) {
    const auto [rotation, position] = pose_at(motion, 30 * frame.seconds)[skeleton::Human::chest];
    turned_away.push_back((rotation * Vector3f::UnitZ()).dot((camera.position - position).normalized()) > profile);
  }
  for (auto [first, end] : math::runs_of(turned_away, 1)) {
    if (end - first > longest_mistake || random.chance(0.5F)) {
      const std::size_t length = 1 + random.below(std::min(end - first, longest_mistake));
      first = std::array{first, end - length, first + random.below(end - first - length + 1)}[random.below(3)];
      end = first + length;
    }
    // Once its sides have been mended, the mistake still shows in the depths.
    const bool sides = random.chance(0.7F);
    const Swap swap{.parts = {sides, sides && random.chance(0.9F), sides && random.chance(0.8F)},
                    .depth = random.between(-1, 0.2F),
                    .in_pose = true};
    for (const bool errs = random.chance(0.6F); errs && first < end; ++first) {
      swaps[first] = std::ranges::contains(swaps[first], true) ? swaps[first] : swap.apply(clip.frames[first]);
    }
  }
}

void detect_roughly(Clip& clip, const Motion& motion, const Camera& camera, Random& random) {
  misplace(clip, motion, camera, random, random.in_ratio(0.003F, 0.025F));
  add_noise(clip, random, random.in_ratio(0.003F, 0.025F));
  if (random.chance(0.7F)) {
    std::ranges::for_each(clip.frames, hide_turned_face);
  }
  if (random.chance(0.4F)) {
    distort_pose(clip, random, random.in_ratio(0.02F, 0.1F), random.normal(0.15F),
                 random.chance(0.6F) ? random.between(0, 0.75F) : 0);
  } else {
    drop_pose(clip);
  }
  leave_out(clip, Joint::left_thumb, Joint::right_pinky);
  if (random.chance(0.7F)) {
    leave_out(clip, Joint::left_heel, Joint::right_toe);
  }
  if (random.chance(0.2F)) {
    leave_out(clip, Joint::left_ear, Joint::right_ear);
    leave_out(clip, Joint::left_eye, Joint::right_eye);
    if (random.chance(0.6F)) {
      leave_out(clip, Joint::nose, Joint::nose);
    }
  }
  lose_points(clip, random, random.in_ratio(0.001F, 0.08F));
}

}  // namespace sugatami::simulation
