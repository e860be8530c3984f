#include "capture/hands/fit.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <vector>

#include "capture/hands/weights.hpp"

namespace sugatami::capture::hands {
namespace {

using Eigen::Matrix3f;
using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::hand_point_count;
using keypoints::HandSighting;

using Points = std::array<Vector3f, hand_point_count>;
/// Takes the palm's plane, x and z of the hand at rest, to the points.
using PalmMap = Eigen::Matrix<float, 3, 2>;

Points image_points(const HandSighting& sighting) {
  Points points;
  std::ranges::transform(sighting.image, points.begin(),
                         [](const auto& point) { return Vector3f(point.pixel.x(), -point.pixel.y(), 0); });
  return points;
}

/// A network's 3D points are drawn toward a usual hand, so only their depths are used, at the scale of the image.
void add_depths(Points& points, const Points& pose) {
  const auto extent = [](const Points& all) {
    const Eigen::Map<const Eigen::Matrix<float, 3, hand_point_count>> columns(all[0].data());
    return (columns.colwise() - columns.rowwise().mean()).topRows<2>().norm();
  };
  const float scale = extent(points) / extent(pose);
  for (std::size_t i = 0; i < hand_point_count; ++i) {
    points[i].z() = scale * pose[i].z();
  }
}

/// By least squares over the wrist and the four knuckles.
std::optional<PalmMap> map_palm(const Points& points, const HandSighting& sighting) {
  Matrix3f normal = Matrix3f::Zero();
  Matrix3f moments = Matrix3f::Zero();
  int knuckles = 0;
  normal(2, 2) = 1;  // The wrist, at the origin.
  for (std::size_t digit = 1; digit < digit_count; ++digit) {
    if (const std::size_t knuckle = point_of(digit, 0); sighting.image[knuckle].seen()) {
      const Vector3f rest(digits()[digit].root.x(), digits()[digit].root.z(), 1);
      normal += rest * rest.transpose();
      moments += (points[knuckle] - points[0]) * rest.transpose();
      ++knuckles;
    }
  }
  if (!sighting.image[0].seen() || knuckles < 3) {
    return std::nullopt;
  }
  return (moments * normal.inverse()).leftCols<2>();
}

/// Some line of a plane is always seen at its full length. The line across it is shortened by the depth that it spans.
/// That shows a palm's slant better than a network's depths do, so those say only which way it goes.
PalmMap with_depth(PalmMap map) {
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix2f> stretches;
  stretches.computeDirect(map.topRows<2>().transpose() * map.topRows<2>());
  const Vector2f squares = stretches.eigenvalues();
  const Vector2f across = stretches.eigenvectors().col(0);
  map.row(2) = std::copysign(std::sqrt(squares[1] - squares[0]), map.row(2).dot(across)) * across;
  return map;
}

/// The palm's length is the better measured, so its width gives way.
std::optional<Matrix3f> rotation_of(const PalmMap& map) {
  const Vector3f normal = map.col(1).cross(map.col(0));
  if (!(normal.squaredNorm() > 0) || !std::isfinite(normal.squaredNorm())) {
    return std::nullopt;
  }
  Matrix3f rotation;
  rotation.col(0) = map.col(0).normalized();
  rotation.col(1) = normal.normalized();
  rotation.col(2) = rotation.col(0).cross(rotation.col(1));
  return rotation;
}

/// One of the shapes that a digit can take.
struct Candidate {
  DigitAngles angles;
  Matrix3f directions;
  float unlikeliness;
};

/// A grid over the digit's whole range.
std::vector<Candidate> candidates_of(const Digit& digit) {
  constexpr int bends = 7;
  constexpr int spreads = 3;
  std::vector<Candidate> candidates;
  for (int i = 0; i < bends * bends * spreads; ++i) {
    const Eigen::Vector3i place(i % bends, i / bends % bends, i / (bends * bends));
    const Vector3f share = place.cast<float>().cwiseQuotient(Vector3f(bends - 1, bends - 1, spreads - 1));
    const DigitAngles angles = digit.lowest + share.cwiseProduct(digit.highest - digit.lowest);
    const float unlikeliness = math::square((share[0] - share[1]) / weights.joint_coupling_sigma) +
                               math::square((share[2] - 0.5F) / weights.spread_sigma);
    candidates.push_back({angles, digit.directions(digit.finger(angles)), unlikeliness / 2});
  }
  return candidates;
}

/// A digit's bones on the hand's own axes, each in units of its usual length.
struct Bones {
  Matrix3f vectors = Matrix3f::Zero();
  Vector3f precisions = Vector3f::Zero();  ///< 0 where an end is not seen.
  Vector3f ray;
  float depth_weight;  ///< Of an error along the ray, against one across it.
};

/// The mean of all shapes by their likelihood. It keeps within the limits, has no false minimum, and settles between
/// shapes that look alike.
float fit_digit(std::size_t digit, const Bones& bones, math::Weighted& fitted) {
  static const std::array all{candidates_of(digits()[0]), candidates_of(digits()[1]), candidates_of(digits()[2]),
                              candidates_of(digits()[3]), candidates_of(digits()[4])};
  constexpr float worst = 60;  // Keeps the exponential from vanishing.
  float total = 0;
  Vector3f sum = Vector3f::Zero();
  for (const Candidate& candidate : all[digit]) {
    float cost = candidate.unlikeliness;
    for (int bone = 0; bone < 3; ++bone) {
      const Vector3f error = bones.vectors.col(bone) - candidate.directions.col(bone);
      const float ignored = (1 - bones.depth_weight) * math::square(error.dot(bones.ray));
      cost += bones.precisions[bone] * (error.squaredNorm() - ignored) / 2;
    }
    const float likelihood = std::exp(-std::fmin(cost, worst));
    total += likelihood;
    sum += likelihood * candidate.angles;
  }
  fitted.value = sum / total;
  fitted.value.head<2>() += (weights.curl_gain - 1) * (fitted.value - digits()[digit].relaxed).head<2>();
  return -std::log(total / static_cast<float>(all[digit].size()));
}

HandFit fit_digits(const Points& points, const Matrix3f& rotation, float palm, const HandSighting& sighting) {
  HandFit fit{.rotation = rotation};
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    Bones bones{.ray = rotation.row(2), .depth_weight = sighting.pose ? weights.depth_weight : 0};
    for (int bone = 0; bone < 3; ++bone) {
      const std::size_t from = point_of(digit, bone);
      const float confidence = std::min(sighting.image[from].confidence, sighting.image[from + 1].confidence);
      const Vector3f vector = rotation.transpose() * (points[from + 1] - points[from]);
      if (confidence > 0) {
        bones.vectors.col(bone) = sighting.pose ? vector.normalized() : vector / (palm * digits()[digit].lengths[bone]);
        bones.precisions[bone] = confidence / math::square(weights.bone_sigmas[bone]);
        fit.digits[digit].weight += (sighting.pose ? std::pow(confidence, weights.presence_power) : confidence) / 3;
      }
    }
    fit.misfit += fit_digit(digit, bones, fit.digits[digit]);
  }
  return fit;
}

}  // namespace

float palm_length(const HandSighting& sighting) {
  const auto map = map_palm(image_points(sighting), sighting);
  return map ? with_depth(*map).col(0).norm() : 0;
}

std::optional<std::array<HandFit, 2>> fit_hand(const HandSighting& sighting, std::size_t side,
                                               const Eigen::Quaternionf& ray_to_camera) {
  const Eigen::DiagonalMatrix<float, 3> to_left(side == 0 ? 1 : -1, 1, 1);
  Points points = image_points(sighting);
  // A lens stretches what lies off its axis.
  const Eigen::Matrix2f to_ray = ray_to_camera.conjugate().toRotationMatrix().topLeftCorner<2, 2>();
  for (Vector3f& point : points) {
    point.head<2>() = to_ray * point.head<2>();
  }
  if (sighting.pose) {
    add_depths(points, *sighting.pose);
  }
  for (Vector3f& point : points) {
    point = to_left * point;
  }
  auto map = map_palm(points, sighting);
  if (!map) {
    return std::nullopt;
  }
  map = with_depth(*map);
  std::array<HandFit, 2> fits;
  for (HandFit& fit : fits) {
    const auto rotation = rotation_of(*map);
    if (!rotation) {
      return std::nullopt;
    }
    fit = fit_digits(points, *rotation, map->col(0).norm(), sighting);
    fit.rotation = to_left * fit.rotation * to_left;
    map->row(2) *= -1;
    for (Vector3f& point : points) {
      point.z() *= -1;
    }
  }
  return fits;
}

}  // namespace sugatami::capture::hands
