#include "retarget/retarget.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "retarget/foot.hpp"
#include "retarget/hand.hpp"
#include "retarget/heading.hpp"
#include "retarget/playing.hpp"
#include "simulation/gait.hpp"
#include "simulation/moves.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::about;
using skeleton::angle_between;
using skeleton::radians;
using enum Standard;

constexpr float leg = 9.4F;  // model units

/// Shorter thighs, a lower waist and straighter arms than the standard model's, with every semi-standard bone.
model::Model other_build(std::initializer_list<Standard> without = {}) {
  model::Model model = test::standard_model(without);
  const auto at = [&](Standard bone) -> Vector3f& { return model.bones[std::to_underlying(bone)].position; };
  at(lower_body).y() = at(upper_body).y() = 12;
  for (std::size_t side = 0; side < 2; ++side) {
    at(on_side(left_knee, side)).y() = 6.8F;
    at(on_side(left_elbow, side)).y() = 14;
  }
  return model;
}

/// A performance written for a rig, and played with its leg IK.
struct Show {
  Show(capture::Performance source, Rig target, const Keying& keying = {})
      : performance(std::move(source)), rig(std::move(target)), bones(whole_body(dancer, footwork, rig, keying)) {}

  capture::Performance performance;
  Rig rig;
  Dancer dancer{performance};
  Footwork footwork = footwork_of(dancer, rig);
  BoneKeys bones;

  std::uint32_t frames() const { return static_cast<std::uint32_t>(dancer.samples()); }
  Transform keyed(Standard bone, std::uint32_t frame) const { return test::keyed_pose(rig, bones, bone, frame); }
  Vector3f span(Standard from, Standard to, std::uint32_t frame) const {
    return keyed(to, frame).position - keyed(from, frame).position;
  }
  Transform foot(std::uint32_t frame) const { return keyed(rig.has(left_leg_ik) ? left_leg_ik : left_ankle, frame); }

  skeleton::LimbPose leg_pose(std::uint32_t frame) const {
    const Transform hip = keyed(left_leg, frame);
    return leg_of(rig, 0).reach(hip.rotation, foot(frame).position - hip.position);
  }
};

capture::Performance posing(std::initializer_list<simulation::Posture> postures) {
  std::vector<simulation::Key> keys;
  for (const simulation::Posture& posture : postures) {
    keys.push_back({posture, 0.6F});
  }
  return test::performance_of(simulation::perform(keys));
}

simulation::Posture with_arms(const Eigen::Vector4f& arm, simulation::Posture posture = {}) {
  posture.arms = {arm, arm};
  return posture;
}

capture::Performance waving() {
  simulation::Posture twisted = simulation::crouching(0.2F, with_arms({1.4F, 0.3F, 0.8F, 1.4F}));
  twisted.chest = {0.3F, 0.5F, 0.2F};
  twisted.head = {0.2F, -0.6F, 0};
  return posing(
      {with_arms({0.7F, 0, 0, 0.5F}), twisted, with_arms({2.4F, 0, -0.5F, 0.6F}), with_arms({0.8F, 0.4F, 0, 0.7F})});
}

capture::Performance walking() { return test::performance_of(simulation::walk({.seconds = 2.5, .turning = 0.6F})); }

TEST_CASE("On any build, limbs, trunk, head and palms point as the dancer's do", "[retarget]") {
  const Show show(waving(), GENERATE(Rig(leg), Rig(other_build(), 11)));
  for (std::uint32_t i = 0; i < show.frames(); ++i) {
    const auto miss = [&](const Vector3f& played, Human from, Human to) {
      return angle_between(played, show.dancer.direction(from, to, i));
    };
    CHECK(miss(show.span(left_arm, left_elbow, i), Human::left_shoulder, Human::left_elbow) < radians(3));
    CHECK(miss(show.span(right_elbow, right_wrist, i), Human::right_elbow, Human::right_wrist) < radians(4));
    CHECK(miss(show.span(left_arm, right_arm, i), Human::left_shoulder, Human::right_shoulder) < radians(4));
    CHECK(miss(show.span(left_leg, left_arm, i) + show.span(right_leg, right_arm, i), Human::pelvis, Human::head) <
          radians(3));
    CHECK(miss(show.leg_pose(i).root * leg_of(show.rig, 0).upper, Human::left_hip, Human::left_knee) < radians(8));
    CHECK(show.keyed(head, i).rotation.angularDistance(show.dancer.rotation(Human::head, i)) < radians(4));
    CHECK(angle_between(show.keyed(right_wrist, i).rotation * hand_axes(show.rig, 1).palm,
                        show.dancer.rotation(Human::right_wrist, i) * -Vector3f::UnitY()) < radians(8));
  }
}

TEST_CASE("Elbows and knees are hinges, and twist lies on the twist bones", "[retarget]") {
  const Show show(waving(), Rig(other_build({left_leg_ik, right_leg_ik}), leg));
  const auto turns_about = [&](Standard bone, const Vector3f& axis) {
    return std::ranges::all_of(show.bones.at(bone), [&](const animation::Key& key) {
      return key.rotation.vec().cross(axis.normalized()).norm() < 1e-3F;
    });
  };
  CHECK(turns_about(left_knee, Vector3f::UnitX()));
  CHECK(turns_about(left_elbow, show.rig.span(left_arm_twist, left_elbow).cross(Vector3f::UnitZ())));
  CHECK(turns_about(left_arm_twist, show.rig.span(left_arm_twist, left_elbow)));
  CHECK(turns_about(left_wrist_twist, show.rig.span(left_wrist_twist, left_wrist)));
  for (const animation::Key& key : show.bones.at(left_arm)) {
    CHECK(std::abs(skeleton::twist_about(show.rig.span(left_arm, left_elbow).normalized(), key.rotation)) < radians(1));
  }
}

TEST_CASE("Nothing flips as an arm rises overhead, or the body goes head over heels", "[retarget]") {
  const std::array<simulation::Key, 2> keys{{{with_arms({1.5F, 0, 0, 0.1F})}, {with_arms({3.3F, 0, 0, 0.1F}), 2.5F}}};
  const Vector3f axis = GENERATE(Vector3f(1, 0, 0), Vector3f(0, 0, 1));
  const Show show(test::performance_of(simulation::turned(simulation::perform(keys), {axis, radians(360), 0, 2.5F})),
                  Rig(other_build(), leg), {.looseness = 0});
  for (const auto& [bone, track] : show.bones) {
    for (std::size_t k = 1; k < track.size(); ++k) {
      CAPTURE(bone, k);
      CHECK(track[k].rotation.angularDistance(track[k - 1].rotation) < radians(35));
    }
  }
  CHECK(std::abs(show.footwork.headings.back()) < radians(5));
}

TEST_CASE("A heading counts the turns of a fast spin", "[retarget]") {
  std::vector<Quaternionf> spin(37);
  for (std::size_t i = 0; i < spin.size(); ++i) {
    spin[i] = about(Vector3f::UnitY(), radians(30) * static_cast<float>(i)) * about(Vector3f::UnitX(), 0.9F);
  }
  CHECK(std::abs(headings_of(spin).back() - radians(1080)) < 1e-3F);
}

TEST_CASE("A straight leg stays straight on other proportions", "[retarget]") {
  const simulation::Posture standing{.hips = {0, 1 + skeleton::ankle_height, 0}};
  const Show show(posing({standing, standing}), Rig(other_build(), 14));
  CHECK(show.leg_pose(5).bend < radians(4));
}

TEST_CASE("A flat foot does not move at all, heels lift, and no toe sinks, however few the keys", "[retarget]") {
  capture::Performance performance = walking();
  for (std::size_t i = 0; i < performance.samples.size(); ++i) {
    performance.samples[i].pose[0].position += 0.004F * std::sin(static_cast<float>(i)) * Vector3f::Ones();
  }
  const Show show(performance, Rig(leg), GENERATE(Keying{}, Keying{.looseness = 3, .least_gap = 3}));
  const std::vector<capture::Contact>& contacts = show.footwork.contacts[0];
  const Vector3f toe = show.rig.span(left_ankle, left_toe);
  int flat = 0;
  float highest_heel = 0;
  for (std::uint32_t i = 1; i < show.frames(); ++i) {
    const Transform foot = show.foot(i);
    CHECK((foot * toe).y() > -0.01F);
    CHECK(foot.position.y() > show.rig.rest(left_ankle).y() - 0.01F);
    if (contacts[i].heel && contacts[i].toe && contacts[i - 1].heel && contacts[i - 1].toe) {
      ++flat;
      CHECK(foot.position == show.foot(i - 1).position);
      CHECK(foot.rotation.coeffs() == show.foot(i - 1).rotation.coeffs());
    }
    highest_heel = std::max(highest_heel, -(foot.rotation * -Vector3f::UnitZ()).y());
  }
  CHECK(flat > 10);
  CHECK(highest_heel > 0.1F);
}

TEST_CASE("A foot on its toes rises about them", "[retarget]") {
  const Rig rig(leg);
  const Vector3f toe = rig.span(left_ankle, left_toe);
  std::vector<Transform> foot(10);
  for (std::size_t i = 0; i < foot.size(); ++i) {
    const auto t = static_cast<float>(i);
    foot[i] = {about(Vector3f::UnitX(), -t / 15), rig.rest(left_ankle) + Vector3f(t / 50, t / 9, 0)};
  }
  foot = plant(foot, std::vector<capture::Contact>(10, {.toe = true}), Sole(rig, 0));
  CHECK((foot.back() * toe - foot.front() * toe).norm() < 1e-4F);
  CHECK(foot.back().position.y() > foot.front().position.y() + 0.5F);
}

TEST_CASE("With no leg IK, rotations put the feet where the IK would", "[retarget]") {
  const Show show(walking(), Rig(other_build({left_leg_ik, right_leg_ik}), leg));
  CHECK_FALSE(show.bones.contains(left_leg_ik));
  for (std::uint32_t i = 0; i < show.frames(); ++i) {
    if (show.footwork.contacts[0][i].any()) {
      CHECK((show.foot(i).position - show.footwork.feet[0][i].position).norm() < 0.012F * leg);
    }
    CHECK(show.keyed(left_toe, i).position.y() > -0.012F * leg);
  }
}

/// Both arms by the same turns at the shoulder and the elbow, from a T.
capture::Performance holding(const Quaternionf& shoulder, float elbow) {
  capture::Performance performance = posing({{}, {}});
  for (capture::Sample& sample : performance.samples) {
    sample.pose[Human::left_shoulder].rotation = shoulder;
    sample.pose[Human::right_shoulder].rotation = Quaternionf(shoulder.w(), shoulder.x(), -shoulder.y(), -shoulder.z());
    sample.pose[Human::left_elbow].rotation = about(Vector3f::UnitY(), elbow);
    sample.pose[Human::right_elbow].rotation = about(Vector3f::UnitY(), -elbow);
  }
  return performance;
}

TEST_CASE("Hands that meet on the dancer meet on a model with narrow shoulders", "[retarget]") {
  const Show show(holding(about(Vector3f::UnitY(), radians(80)), radians(57)), Rig(leg));
  const Vector3f gap = show.dancer.position(Human::left_wrist, 5) - show.dancer.position(Human::right_wrist, 5);
  REQUIRE(gap.norm() < 0.12F);
  CHECK((show.span(right_wrist, left_wrist, 5) / leg - gap).norm() < 0.02F);
}

TEST_CASE("Arms keep out of the trunk and the head", "[retarget]") {
  const Show hanging(holding(about(Vector3f::UnitZ(), radians(-95)), 0), Rig(leg));
  CHECK(hanging.keyed(left_wrist, 5).position.x() > 0.125F * leg);

  model::Model big_headed = other_build();
  big_headed.bones.push_back({cp932::encode("左目"), {0.6F, 18.3F, -1}});
  const Show raised(holding(about(Vector3f::UnitZ(), radians(85)), 0), Rig(big_headed, leg));
  CHECK((raised.keyed(left_elbow, 5).position - raised.keyed(head, 5) * Vector3f(0, 1.2F, 0)).norm() > 1.9F);
}

TEST_CASE("Fingers curl toward the palm by the dancer's angles", "[retarget]") {
  capture::Performance performance = posing({{}, {}});
  capture::HandShape fist;
  fist.fill({{1.2F, 0.7F, 0.5F}});
  performance.hands.fill(std::vector(performance.samples.size(), fist));
  const Show show(performance, Rig(leg));
  for (std::size_t side = 0; side < 2; ++side) {
    const auto bone = [&](std::size_t finger, std::size_t joint) { return skeleton::finger_bone(side, finger, joint); };
    const Quaternionf wrist = show.keyed(on_side(left_wrist, side), 3).rotation;
    const HandAxes hand = hand_axes(show.rig, side);
    const Vector3f first = show.span(bone(2, 0), bone(2, 1), 3);
    CHECK(hand.palm.y() < 0);
    CHECK(angle_between(first, wrist * (std::cos(1.2F) * hand.along + std::sin(1.2F) * hand.palm)) < 0.02F);
    CHECK(std::abs(angle_between(first, show.span(bone(2, 1), bone(2, 2), 3)) - 0.7F) < 0.02F);
    CHECK(show.span(bone(0, 1), bone(0, 2), 3).dot(wrist * hand.across) < 0);
    CHECK_FALSE(show.bones.contains(bone(0, 0)));
  }
}

TEST_CASE("A lively dance stays under 170 keys a second, and with few keys most gaps are three frames", "[retarget]") {
  capture::Performance performance = walking();
  for (std::size_t i = 0; i < performance.samples.size(); ++i) {
    for (const Human joint :
         {Human::chest, Human::head, Human::left_shoulder, Human::right_shoulder, Human::left_wrist}) {
      const float t = 0.6F * static_cast<float>(i) + static_cast<float>(joint);
      performance.samples[i].pose[joint].rotation *=
          skeleton::from_rotation_vector(0.4F * Vector3f(std::sin(t), std::cos(t), std::sin(1.3F * t)));
    }
  }
  const auto gaps_of = [&](const Keying& keying) {
    std::vector<std::uint32_t> gaps;
    for (const auto& [bone, keys] : Show(performance, Rig(other_build(), leg), keying).bones) {
      for (std::size_t k = 1; k < keys.size(); ++k) {
        gaps.push_back(keys[k].frame - keys[k - 1].frame);
      }
    }
    std::ranges::sort(gaps);
    return gaps;
  };
  CHECK(gaps_of({.looseness = 0}).back() == 1);
  CHECK(gaps_of({}).size() < 170 * performance.samples.size() / 30);
  const std::vector<std::uint32_t> few = gaps_of({.looseness = 3, .least_gap = 3});
  CHECK(few[few.size() / 4] >= 3);
}

}  // namespace
}  // namespace sugatami::retarget
