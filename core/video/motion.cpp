#include "video/motion.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Geometry>
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace sugatami::video {
namespace {

using Eigen::Vector2d;
using Eigen::Vector3d;

/// Pan and tilt as shifts of the picture, so that they hardly depend on the lens; roll; log zoom; log focal length.
constexpr int parameter_count = 5;
using Parameters = Eigen::Matrix<double, parameter_count, 1>;
using Information = Eigen::Matrix<double, parameter_count, parameter_count>;

Parameters parameters_of(const Motion& motion) {
  return {motion.pan * motion.focal, motion.tilt * motion.focal, motion.roll, std::log(motion.zoom),
          std::log(motion.focal)};
}

Motion motion_of(const Parameters& parameters) {
  const double focal = std::exp(parameters[4]);
  return {parameters[0] / focal, parameters[1] / focal, parameters[2], std::exp(parameters[3]), focal};
}

struct NormalEquations {
  Information information = Information::Zero();
  Parameters gradient = Parameters::Zero();
};

NormalEquations linearise(std::span<const Match> matches, const Parameters& parameters, double sigma) {
  constexpr double step = 1e-6;
  const Homography homography = motion_of(parameters).homography();
  std::array<Homography, parameter_count> stepped;
  for (int i = 0; i < parameter_count; ++i) {
    stepped[i] = motion_of(parameters + step * Parameters::Unit(i)).homography();
  }
  NormalEquations equations;
  for (const Match& match : matches) {
    const Vector2d predicted = transformed(homography, match.from);
    Eigen::Matrix<double, 2, parameter_count> jacobian;
    for (int i = 0; i < parameter_count; ++i) {
      jacobian.col(i) = (transformed(stepped[i], match.from) - predicted) / step;
    }
    const Vector2d residual = predicted - match.to;
    const double trust = 1 / (1 + residual.dot(match.weight * residual) / (sigma * sigma));
    const Eigen::Matrix<double, parameter_count, 2> weighted = trust * trust * jacobian.transpose() * match.weight;
    equations.information += weighted * jacobian;
    equations.gradient += weighted * residual;
  }
  return equations;
}

double least_eigenvalue(const Eigen::Matrix2d& symmetric) {
  return symmetric.trace() / 2 - std::hypot((symmetric(0, 0) - symmetric(1, 1)) / 2, symmetric(0, 1));
}

}  // namespace

Vector2d transformed(const Homography& homography, const Vector2d& point) {
  const Vector3d ray = homography * Vector3d(point.x(), point.y(), 1);
  return ray.head<2>() / ray.z();
}

double displacement(const Homography& homography) {
  constexpr double reach = 0.3;
  double most = 0;
  for (const double x : {-reach, reach}) {
    for (const double y : {-reach, reach}) {
      most = std::max(most, (transformed(homography, {x, y}) - Vector2d(x, y)).norm());
    }
  }
  return most;
}

Eigen::Matrix3d Motion::rotation() const {
  using Eigen::AngleAxisd;
  return (AngleAxisd(pan, Vector3d::UnitY()) * AngleAxisd(tilt, Vector3d::UnitX()) *
          AngleAxisd(roll, Vector3d::UnitZ()))
      .toRotationMatrix();
}

Homography Motion::homography() const {
  return Vector3d(focal * zoom, focal * zoom, 1).asDiagonal() * rotation().transpose() *
         Vector3d(1 / focal, 1 / focal, 1).asDiagonal();
}

double Match::error(const Homography& homography) const {
  const Vector2d residual = transformed(homography, from) - to;
  return std::sqrt(residual.dot(weight * residual));
}

Fit fit_motion(std::span<const Match> matches, const Motion& start, double sigma, const Priors& priors) {
  constexpr int most_steps = 8;
  constexpr double smallest_step = 1e-6;
  constexpr double shortest_focal = 0.3;  // 118 degrees.
  constexpr double longest_focal = 8;     // 7 degrees.
  const Parameters origin = parameters_of(start);
  const Parameters firmness(priors.shift, priors.shift, priors.roll_and_zoom, priors.roll_and_zoom, priors.focal);
  Parameters parameters = origin;
  Fit fit;
  for (int count = 0; count < most_steps; ++count) {
    auto [information, gradient] = linearise(matches, parameters, sigma);
    fit.shift_weight = least_eigenvalue(information.topLeftCorner<2, 2>());
    information.diagonal() += firmness;
    const Eigen::LLT<Information> factors(information);
    const Parameters step = factors.solve(gradient + firmness.cwiseProduct(parameters - origin));
    // The last pivot is what the matches say of the focal length once the other parameters have had their share.
    fit.focal_weight = std::pow(factors.matrixLLT()(4, 4), 2) - priors.focal;
    parameters -= step;
    if (priors.focal < Priors::fixed) {
      parameters[4] = std::clamp(parameters[4], std::log(shortest_focal), std::log(longest_focal));
    }
    if (step.head<4>().norm() < smallest_step) {
      break;
    }
  }
  fit.motion = motion_of(parameters);
  return fit;
}

Motion closest_motion(const Homography& homography, double focal) {
  constexpr double reach = 0.15;
  constexpr double no_outliers = 1e3;
  std::vector<Match> matches;
  for (const Vector2d& point : {Vector2d(-reach, 0), Vector2d(reach, 0), Vector2d(0, -reach), Vector2d(0, reach)}) {
    matches.push_back({point, transformed(homography, point)});
  }
  return fit_motion(matches, {.focal = focal}, no_outliers, {.shift = 1e-12, .roll_and_zoom = 1e-12}).motion;
}

}  // namespace sugatami::video
