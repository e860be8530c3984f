#include "capture/staging.hpp"

#include <algorithm>

#include "math/series.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::about;
using skeleton::radians;
using enum skeleton::Human;

// A heel or toe is planted where the fit has kept it still and low: the more so, the less sure the network need be.
constexpr float least_planted = 0.05F;
constexpr float surely_planted = 0.5F;
constexpr float fastest_unsure = 0.005F;  // legs a frame
constexpr float fastest_sure = 0.014F;
constexpr float highest_unsure = 0.02F;  // legs above the floor
constexpr float highest_sure = 0.1F;
constexpr std::size_t briefest_contact = 3;  // frames, and so is the briefest lift

void find_contacts(std::span<Sample> samples, const State& state, std::span<const Observation> observations) {
  const skeleton::HumanSkeleton human = make_human(state.shared.proportions());
  std::vector<std::array<Vector3f, sole_joints.size()>> soles(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const skeleton::HumanPose world = in_world(human, samples[i].pose);
    std::ranges::transform(sole_joints, soles[i].begin(), [&](auto joint) { return world[joint].position; });
  }
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    std::vector<bool> planted(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const Vector3f step = soles[std::min(i + 1, soles.size() - 1)][s] - soles[i - std::min<std::size_t>(i, 1)][s];
      const float probability = observations[i].estimate.planted[s];
      const float sureness = std::min(probability / surely_planted, 1.F);
      planted[i] = probability > least_planted && step.norm() / 2 < std::lerp(fastest_unsure, fastest_sure, sureness) &&
                   soles[i][s].y() < std::lerp(highest_unsure, highest_sure, sureness);
    }
    for (const math::Run run : math::runs_of(planted, briefest_contact)) {
      for (Sample& sample : samples.subspan(run.first, run.size() >= briefest_contact ? run.size() : 0)) {
        Contact& contact = sample.contacts[s % 2];
        (sole_joints[s] < left_toe ? contact.heel : contact.toe) = true;
      }
    }
  }
}

}  // namespace

std::vector<Sample> on_stage(const State& state, std::span<const Observation> observations) {
  const Quaternionf rotation = state.shared.rotation();
  const Vector3f camera(0, state.shared.height(), 0);
  const Vector3f rest = skeleton::make_human({})[pelvis].rest;
  std::vector<Sample> samples;
  samples.reserve(state.frames.size());
  for (const FrameState& frame : state.frames) {
    Sample& sample = samples.emplace_back(frame.pose);
    sample.pose[pelvis] = {rotation * frame.pose[pelvis].rotation,
                           camera + rotation * frame.pose[pelvis].position - rest};
    sample.view = {rotation * frame.camera_turn(), camera, state.shared.focal_length() * std::exp(frame.camera.z())};
  }
  find_contacts(samples, state, observations);
  return samples;
}

// Where the hips are on the floor carries over. Any other difference from the last pose fades out.
void append_shot(std::vector<Sample>& samples, std::span<const Sample> shot, std::size_t first) {
  const bool joins = !samples.empty();
  const Sample last = joins ? samples.back() : Sample{};
  const Vector3f shift =
      (last.pose[pelvis].position - shot.front().pose[pelvis].position).cwiseProduct(Vector3f(1, 0, 1));
  samples.resize(joins ? first : 0, last);
  for (std::size_t i = 0; i < shot.size(); ++i) {
    Sample sample = shot[i];
    sample.pose[pelvis].position += shift;
    sample.view.position += shift;
    const float share = math::ease(static_cast<float>(static_cast<double>(i) / frames_per_second / joining_seconds));
    if (joins && share < 1) {
      for (std::size_t j = 0; j < sample.pose.size(); ++j) {
        sample.pose[j].rotation = last.pose[j].rotation.slerp(share, sample.pose[j].rotation);
      }
      sample.pose[pelvis].position.y() =
          std::lerp(last.pose[pelvis].position.y(), sample.pose[pelvis].position.y(), share);
      sample.contacts = {};
    }
    samples.resize(first + i + 1, sample);
  }
}

void rest_unseen_parts(std::span<Sample> samples, const InView& in_view) {
  for (auto& [pose, contacts, view] : samples) {
    pose[head].rotation = in_view.head ? pose[head].rotation : Quaternionf::Identity();
    for (std::size_t side = 0; side < 2; ++side) {
      const auto rotation = [&](skeleton::Human left) -> Quaternionf& { return pose[on_side(left, side)].rotation; };
      const float out = side == 0 ? 1 : -1;
      if (!in_view.arms[side]) {
        rotation(left_shoulder) = about(Vector3f::UnitZ(), out * radians(-76));
        rotation(left_elbow) = about(Vector3f::UnitY(), out * radians(15));
        rotation(left_wrist).setIdentity();
      }
      if (!in_view.legs) {
        const Quaternionf& body = pose[pelvis].rotation;
        rotation(left_hip) = body.inverse() * about(Vector3f::UnitY(), skeleton::twist_about(Vector3f::UnitY(), body));
        rotation(left_knee).setIdentity();
        rotation(left_ankle).setIdentity();
        contacts[side] = {};
      }
    }
  }
}

}  // namespace sugatami::capture
