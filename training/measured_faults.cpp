#include "training/measured_faults.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <iostream>

#include "capture/image_space.hpp"
#include "capture/network/second_opinion.hpp"
#include "capture/swaps.hpp"

namespace sugatami::training {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;
using Eigen::Vector2f;
using Eigen::Vector3f;
using Eigen::VectorXf;
using keypoints::Frame;
using keypoints::Joint;
using simulation::Camera;
using skeleton::Human;

constexpr float leg_metres = 0.82F;      // in an exact film
constexpr float reported_leg = 0.77F;    // metres: MediaPipe gives everyone the same
constexpr float largest_error = 0.6F;    // legs
constexpr float ridge = 0.03F;           // a frame
constexpr std::size_t candidates = 250;  // from which the likest pose is taken
constexpr std::size_t fade_frames = 3;

struct Group {
  std::vector<Joint> keypoints;
  std::optional<Joint> root;                ///< Depths count from it.
  std::vector<std::pair<Human, int>> axes;  ///< They describe the pose.
};

/// The trunk comes first, since the limbs' depths count from it.
std::vector<Group> make_groups() {
  using enum Joint;
  std::vector<Group> groups{
      {{left_hip, right_hip, left_shoulder, right_shoulder, nose, left_eye, right_eye, left_ear, right_ear},
       {},
       {{Human::chest, 0}, {Human::chest, 1}, {Human::pelvis, 0}, {Human::head, 2}}}};
  for (std::size_t side = 0; side < 2; ++side) {
    const auto k = [&](Joint left) { return static_cast<Joint>(std::to_underlying(left) + side); };
    const auto h = [&](Human left) { return on_side(left, side); };
    groups.push_back({{k(left_elbow), k(left_wrist), k(left_thumb), k(left_index), k(left_pinky)},
                      k(left_shoulder),
                      {{Human::chest, 0},
                       {Human::chest, 1},
                       {h(Human::left_shoulder), 0},
                       {h(Human::left_elbow), 0},
                       {h(Human::left_wrist), 0},
                       {h(Human::left_wrist), 2}}});
    groups.push_back({{k(left_knee), k(left_ankle), k(left_heel), k(left_toe)},
                      k(left_hip),
                      {{Human::pelvis, 0},
                       {Human::chest, 1},
                       {h(Human::left_hip), 1},
                       {h(Human::left_knee), 1},
                       {h(Human::left_ankle), 2}}});
  }
  return groups;
}

const std::vector<Group> groups = make_groups();

VectorXf describe(const Group& group, const skeleton::HumanPose& pose, const Camera& camera) {
  const Eigen::Quaternionf to_ray =
      (camera.rotation() * simulation::frame_along(2, camera.see(pose[Human::pelvis].position), 1, Vector3f::UnitY()))
          .inverse();
  VectorXf values = VectorXf::Ones(3 * std::ssize(group.axes) + 1);
  for (Index row = 0; const auto& [joint, axis] : group.axes) {
    values.segment<3>(3 * row++) = to_ray * (pose[joint].rotation * Vector3f::Unit(axis));
  }
  return values;
}

float pixels_a_leg(const skeleton::HumanPose& pose, const Camera& camera) {
  return capture::focal_length_of(camera.fov_degrees) * camera.image_size.maxCoeff() /
         camera.see(pose[Human::pelvis].position).z();
}

float depth_in(const Group& group, const Frame& frame, Joint joint) {
  return frame.pose[joint].position.z() - (group.root ? frame.pose[*group.root].position.z() : 0);
}

/// Swaps are simulated apart, so they are undone where the truth clearly shows them.
void undo_swaps(Frame& frame, const Frame& exact) {
  const auto distance = [&](const Frame& seen) {
    float sum = 0;
    for (std::size_t j = 0; j < keypoints::joint_count; ++j) {
      sum += seen.image[j].seen() ? (seen.image[j].pixel - exact.image[j].pixel).norm() : 0;
    }
    return sum;
  };
  for (std::size_t part = 0; part < capture::part_count; ++part) {
    Frame other = frame;
    capture::exchange_sides(other, static_cast<capture::Part>(part));
    frame = distance(other) < 0.8F * distance(frame) ? other : frame;
  }
}

simulation::Case mirrored(simulation::Case filmed) {
  for (skeleton::HumanPose& pose : filmed.motion) {
    pose = simulation::mirrored(pose);
  }
  filmed.camera.roll_degrees *= -1;
  filmed.camera.position.x() *= -1;
  for (Frame& frame : filmed.clip.frames) {
    frame = capture::mirrored(frame);
    for (keypoints::ImagePoint& point : frame.image) {
      point.pixel.x() += filmed.camera.image_size.x();
    }
  }
  return filmed;
}

/// AIST++ has its hip joints much closer together than they look on the figure.
simulation::Motion with_usual_hips(simulation::Motion motion) {
  for (skeleton::HumanPose& pose : motion) {
    const Vector3f half = pose[Human::pelvis].rotation * Vector3f(skeleton::Proportions{}.hip_width / 2, 0, 0);
    pose[Human::left_hip].position = pose[Human::pelvis].position + half;
    pose[Human::right_hip].position = pose[Human::pelvis].position - half;
  }
  return motion;
}

MatrixXf side_by_side(const std::vector<VectorXf>& columns) {
  MatrixXf matrix(columns.front().size(), columns.size());
  for (Index i = 0; const VectorXf& column : columns) {
    matrix.col(i++) = column;
  }
  return matrix;
}

struct Columns {
  std::vector<VectorXf> poses;
  std::vector<VectorXf> errors;
  std::vector<VectorXf> confidences;
};

void measure(const simulation::Case& filmed, const Group& group, Columns& columns) {
  const keypoints::Clip exact = film(with_usual_hips(filmed.motion), filmed.camera);
  for (std::size_t i = 0; i < exact.frames.size(); ++i) {
    Frame frame = filmed.clip.frames[i];
    if (!frame.pose[Joint::left_hip].known) {
      continue;
    }
    undo_swaps(frame, exact.frames[i]);
    VectorXf error = VectorXf::Zero(3 * std::ssize(group.keypoints));
    VectorXf confidence(group.keypoints.size());
    for (Index k = 0; const Joint joint : group.keypoints) {
      if (frame.image[joint].seen()) {
        error.segment<2>(3 * k) = (frame.image[joint].pixel - exact.frames[i].image[joint].pixel) /
                                  pixels_a_leg(filmed.motion[i], filmed.camera);
      }
      error[3 * k + 2] =
          depth_in(group, frame, joint) / reported_leg - depth_in(group, exact.frames[i], joint) / leg_metres;
      confidence[k++] = frame.image[joint].confidence;
    }
    columns.poses.push_back(describe(group, filmed.motion[i], filmed.camera));
    columns.errors.emplace_back(error.cwiseMax(-largest_error).cwiseMin(largest_error));
    columns.confidences.push_back(confidence);
  }
}

Index likest(const MatrixXf& poses, const VectorXf& pose, simulation::Random& random) {
  Index best = 0;
  float least = std::numeric_limits<float>::max();
  for (std::size_t i = 0; i < candidates; ++i) {
    const auto index = static_cast<Index>(random.below(static_cast<std::size_t>(poses.cols())));
    // Which way the body faces says most about what is hidden.
    const float distance =
        (poses.col(index) - pose).squaredNorm() + 2 * (poses.col(index) - pose).head<3>().squaredNorm();
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  return best;
}

}  // namespace

MeasuredFaults::MeasuredFaults(std::span<const simulation::Case> cases) {
  for (const Group& group : groups) {
    Columns columns;
    for (const simulation::Case& filmed : cases) {
      measure(filmed, group, columns);
      measure(mirrored(filmed), group, columns);
    }
    const MatrixXf poses = side_by_side(columns.poses);
    const MatrixXf errors = side_by_side(columns.errors);
    MatrixXf gram = poses * poses.transpose();
    gram.diagonal().array() += ridge * static_cast<float>(poses.cols()) / 10;
    const MatrixXf slopes = gram.llt().solve(poses * errors.transpose()).transpose();
    groups_.push_back({poses, slopes, errors - slopes * poses, side_by_side(columns.confidences)});
    for (Index k = 0; const Joint joint : group.keypoints) {
      const auto cm = [&](const MatrixXf& of, Index row, Index rows) {
        return 82 * of.middleRows(3 * k + row, rows).colwise().norm().mean();
      };
      std::clog << "keypoint " << int{std::to_underlying(joint)} << ": " << cm(errors, 0, 2) << " cm across and "
                << cm(errors, 2, 1) << " in depth, of which " << cm(groups_.back().remainders, 0, 2) << " and "
                << cm(groups_.back().remainders, 2, 1) << " remain\n";
      ++k;
    }
  }
}

void MeasuredFaults::apply(keypoints::Clip& clip, const simulation::Motion& motion, const Camera& camera,
                           simulation::Random& random) const {
  // The films show rendered figures, so people are given some more and some less of each fault.
  const float bias = random.between(0.1F, 1.3F);
  const Eigen::Array3f of_slopes(bias, bias, random.between(0.7F, 1.3F));
  const float noise = random.between(0.6F, 1.35F);
  const Eigen::Array3f of_remainders(noise, noise, random.between(1, 1.8F));
  const float lean = random.normal(0.08F);
  const std::vector<Frame> exact = clip.frames;
  clip.pose_source = keypoints::PoseSource::mediapipe;
  for (std::size_t g = 0; g < groups.size(); ++g) {
    const Group& group = groups[g];
    const auto& [poses, slopes, remainders, confidences] = groups_[g];
    std::array<Index, 2> playing{};  // The stretch that fades out, and the one that fades in.
    std::size_t age = fade_frames;
    std::size_t life = 0;
    for (std::size_t i = 0; i < clip.frames.size(); ++i, ++age) {
      const VectorXf pose = describe(group, motion[i], camera);
      if (age >= life) {
        const Index next = likest(poses, pose, random);
        playing = {i == 0 ? next : playing[1], next};
        age = 0;
        life = 6 + random.below(24);
      }
      const float share = std::min(static_cast<float>(age + 1) / (fade_frames + 1), 1.F);
      const VectorXf expected = slopes * pose;
      const VectorXf remainder = (1 - share) * remainders.col(playing[0]) + share * remainders.col(playing[1]);
      Frame& frame = clip.frames[i];
      for (Index k = 0; const Joint joint : group.keypoints) {
        const Vector3f error =
            of_slopes * expected.segment<3>(3 * k).array() + of_remainders * remainder.segment<3>(3 * k).array();
        frame.image[joint].pixel += pixels_a_leg(motion[i], camera) * error.head<2>();
        frame.image[joint].confidence = confidences(k++, playing[share < 0.5F ? 0 : 1]);
        frame.pose[joint].position.z() = (group.root ? frame.pose[*group.root].position.z() : 0) +
                                         depth_in(group, exact[i], joint) + leg_metres * error.z();
      }
      playing = {(playing[0] + 1) % poses.cols(), (playing[1] + 1) % poses.cols()};
    }
  }
  for (Frame& frame : clip.frames) {
    for (keypoints::PosePoint& point : frame.pose) {
      point.position.z() += lean * point.position.y();
    }
    frame.pose[Joint::neck].position =
        (frame.pose[Joint::left_shoulder].position + frame.pose[Joint::right_shoulder].position) / 2;
  }
}

}  // namespace sugatami::training
