// examples TAKES FILMS: writes training examples to standard output until it is closed.
//
// The first line is JSON that describes them. Each example is then a feature column for every frame, followed by an
// answer for every frame, as floats. An answer holds in place of each sigma the weight of that quantity's error.
#include <algorithm>
#include <iostream>

#include "capture/image_space.hpp"
#include "keypoints/clean/torso.hpp"
#include "simulation/detector.hpp"
#include "training/answers.hpp"
#include "training/measured_faults.hpp"
#include "training/mocap.hpp"
#include "training/repertoire.hpp"

namespace sugatami::training {
namespace {

using capture::Estimate;
using keypoints::Joint;
using simulation::Random;

constexpr std::size_t example_frames = 128;

/// How much an error of 1 in each quantity matters.
Estimate importances() {
  Estimate weights;
  for (std::size_t d = 0; const auto& [joint, axis, to] : capture::directions) {
    using enum skeleton::Human;
    const bool is_arm = joint >= left_shoulder && joint <= right_elbow && axis == 0;
    const bool is_leg = joint >= left_hip && joint <= right_knee && axis == 1;
    const bool points = (joint == head || joint >= left_ankle) && axis == 2;
    const float lesser = points ? 0.6F : 0.25F;
    weights.body[d++].sigma = is_arm || is_leg || to || (joint == pelvis && axis == 0) ? 1 : lesser;
  }
  weights.up.sigma = 2;
  std::ranges::for_each(weights.corrections, [](auto& correction) { correction.sigma = 1.5F; });
  weights.log_scale.sigma = 8;
  weights.speed_across.sigma = 0.5F;
  weights.speed_away.sigma = 1.2F;
  std::ranges::for_each(weights.heights, [](auto& height) { height.sigma = 3; });
  std::ranges::for_each(weights.log_proportions, [](auto& proportion) { proportion.sigma = 0.7F; });
  return weights;
}

void describe_examples() {
  std::cout << R"({"frames":)" << example_frames << R"(,"features":)" << capture::feature_count << R"(,"outputs":)"
            << capture::estimate_size << R"(,"sizes":)";
  char before = '[';
  const Estimate estimate;
  for_each_quantity(estimate,
                    [&](const auto& quantity) { std::cout << std::exchange(before, ',') << quantity.value.size(); });
  std::cout << "]}\n";
}

/// Parts that the picture cuts off, and films of fewer frames a second.
void frame_badly(keypoints::Clip& clip, Random& random) {
  if (random.chance(0.07F)) {
    simulation::leave_out(clip, std::array{Joint::left_knee, Joint::left_ankle, Joint::left_heel}[random.below(3)],
                          Joint::right_toe);
  }
  if (random.chance(0.04F)) {
    const auto joint = static_cast<Joint>(std::to_underlying(Joint::left_elbow) + random.below(10));
    simulation::leave_out(clip, joint, joint == Joint::left_hip ? Joint::left_hip : joint);
  }
  if (random.chance(0.03F)) {
    simulation::leave_out(clip, Joint::left_elbow, Joint::right_wrist);
    simulation::leave_out(clip, Joint::left_thumb, Joint::right_pinky);
  }
  if (random.chance(0.15F)) {
    const std::size_t step = 2 + random.below(2);
    std::size_t index = 0;
    std::erase_if(clip.frames, [&](const keypoints::Frame&) { return index++ % step != 0; });
  }
}

void put_neck_between_shoulders(keypoints::Clip& clip) {
  for (keypoints::Frame& frame : clip.frames) {
    const auto& left = frame.image[Joint::left_shoulder];
    const auto& right = frame.image[Joint::right_shoulder];
    frame.image[Joint::neck] = {(left.pixel + right.pixel) / 2, std::min(left.confidence, right.confidence)};
  }
}

void write_example(std::span<const simulation::Motion> takes, const MeasuredFaults& mediapipe, Random& random) {
  const simulation::Motion motion = random_motion(takes, random, example_frames + 1);
  const simulation::Camera camera = random_camera(random, motion);
  keypoints::Clip clip = film(motion, camera);
  const bool is_mediapipe = random.chance(0.6F);
  if (is_mediapipe) {
    mediapipe.apply(clip, motion, camera, random);
    misplace(clip, motion, camera, random, random.in_ratio(0.004F, 0.02F));
    lose_points(clip, random, random.in_ratio(0.0002F, 0.01F));
    if (random.chance(0.06F)) {
      simulation::drop_pose(clip);
    }
  } else {
    detect_roughly(clip, motion, camera, random);
  }
  if (is_mediapipe || random.chance(0.6F)) {
    put_neck_between_shoulders(clip);
  }
  simulation::Swaps swaps = swap_sides(clip, random, random.chance(0.35F) ? random.between(0.1F, 0.7F) : 0);
  if (random.chance(is_mediapipe ? 0.6F : 0.25F)) {
    mistake_backs(clip, motion, camera, random, swaps);
  }
  frame_badly(clip, random);

  const std::vector<keypoints::Frame> frames =
      capture::clean_samples(capture::in_image_space(clip, camera.image_size), 0, example_frames);
  if (std::ranges::count_if(frames, keypoints::shows_torso) < 2) {
    return;
  }
  const float focal_length = random.chance(0.5F)
                                 ? capture::focal_length_of(camera.fov_degrees) * std::exp(random.normal(0.1F))
                                 : capture::focal_length_of(64);
  const capture::Features features = capture::make_features(
      frames, {.focal_length = focal_length, .pose_source = clip.pose_source, .camera_known = random.chance(0.85F)});
  std::vector<Estimate> estimates = answers(motion, camera, features, focal_length);
  static const Estimate weights = importances();
  std::vector<float> sigmas;
  for_each_quantity(weights, [&](const auto& quantity) { sigmas.push_back(quantity.sigma); });
  for (std::size_t i = 0; i < estimates.size(); ++i) {
    std::size_t q = 0;
    for_each_quantity(estimates[i], [&](auto& quantity) { quantity.sigma = sigmas[q++]; });
    std::ranges::copy(swaps[i], estimates[i].swapped.begin());
  }
  std::cout.write(reinterpret_cast<const char*>(features.values.data()),
                  features.values.size() * static_cast<std::streamsize>(sizeof(float)));
  std::cout.write(reinterpret_cast<const char*>(estimates.data()),
                  static_cast<std::streamsize>(estimates.size() * sizeof(Estimate)));
}

}  // namespace
}  // namespace sugatami::training

int main(int count, char** words) {
  using namespace sugatami;
  if (count != 3) {
    std::cerr << "usage: examples TAKES FILMS\n";
    return 2;
  }
  std::vector<std::filesystem::path> paths{std::filesystem::directory_iterator(words[1]), {}};
  std::ranges::sort(paths);
  std::vector<simulation::Motion> takes;
  for (const auto& path : paths) {
    // CMU's takes are fewer, but their feet and joints are truer.
    takes.insert(takes.end(), path.filename().string().starts_with("cmu") ? 3 : 1,
                 training::motion_of(training::read_bvh(simulation::read_text(path))));
  }
  std::vector<simulation::Case> films;
  for (const char* prefix : {"fixed-aist", "fixed-cmu", "tele-aist", "tele-cmu"}) {
    std::ranges::move(simulation::read_cases(words[2], prefix), std::back_inserter(films));
  }
  const training::MeasuredFaults mediapipe(films);
  simulation::Random random(1);
  training::describe_examples();
  while (std::cout) {
    training::write_example(takes, mediapipe, random);
  }
}
