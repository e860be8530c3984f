#include "video/patches.hpp"

#include <Eigen/LU>
#include <array>
#include <cmath>

namespace sugatami::video {
namespace {

using Eigen::Matrix2f;
using Eigen::Vector2f;

constexpr int side = Patch::side;
constexpr float radius = side / 2.0F;

float scale_of(std::size_t level) { return static_cast<float>(1U << level); }

bool is_hidden(const Vector2f& centre, std::size_t level, const std::optional<Figure>& dancer) {
  return dancer && dancer->touches(scale_of(level) * centre, scale_of(level) * radius / 2);
}

Matrix2f structure_tensor(const Patch& patch) {
  const float mixed = patch.across.dot(patch.down);
  return Matrix2f{{patch.across.squaredNorm(), mixed}, {mixed, patch.down.squaredNorm()}};
}

/// Takes away the mean, and gives the length that is left.
float centre_values(Patch::Pixels& values) {
  values.array() -= values.mean();
  return values.norm();
}

/// In grey levels, not yet normalised.
Patch cut_patch(const Image& image, int left, int top) {
  const auto block = [&](int right, int down) -> Patch::Pixels {
    Patch::Pixels values;
    Eigen::Map<Eigen::Array<float, side, side, Eigen::RowMajor>>(values.data()) =
        image.block<side, side>(top + down, left + right);
    return values;
  };
  Patch patch{{static_cast<float>(left) + radius, static_cast<float>(top) + radius},
              block(0, 0),
              (block(1, 0) - block(-1, 0)) / 2,
              (block(0, 1) - block(0, -1)) / 2};
  // An even ramp of brightness looks the same wherever it is moved.
  centre_values(patch.across);
  centre_values(patch.down);
  return patch;
}

std::optional<Patch> best_in_cell(const Image& image, int left, int top, int cell) {
  constexpr float least_gradient = 1.2F;  // Grey levels a pixel, as a root mean square: above a camera's noise.
  constexpr float edge_worth = 0.05F;     // Against a corner of the same contrast.
  std::optional<Patch> best;
  float best_score = 0;
  for (int y = top; y < top + cell && y + side + 2 < image.rows(); y += side / 2) {
    for (int x = left; x < left + cell && x + side + 2 < image.cols(); x += side / 2) {
      const Patch patch = cut_patch(image, x, y);
      const Matrix2f tensor = structure_tensor(patch);
      if (tensor.trace() > side * side * least_gradient * least_gradient) {
        if (const float score = tensor.determinant() / tensor.trace() + edge_worth * tensor.trace();
            score > best_score) {
          best = patch;
          best_score = score;
        }
      }
    }
  }
  return best;
}

/// A patch's place in another frame: its centre, and where its own axes point.
struct Placement {
  Vector2f centre;
  Matrix2f axes;

  bool is_inside(const Image& image) const {
    const Eigen::Array2f reach = radius * axes.cwiseAbs().rowwise().sum().array() + 1;
    return (centre.array() > reach).all() && (centre.array() + reach < size_of(image).array()).all();
  }

  Patch::Pixels sample(const Image& image) const {
    Patch::Pixels values;
    for (int row = 0; row < side; ++row) {
      Vector2f at =
          centre - Vector2f::Constant(0.5F) + axes * Vector2f(0.5F - radius, static_cast<float>(row) + 0.5F - radius);
      for (int column = 0; column < side; ++column, at += axes.col(0)) {
        const int x = static_cast<int>(at.x());
        const int y = static_cast<int>(at.y());
        const float right = at.x() - static_cast<float>(x);
        const float upper = image(y, x) + right * (image(y, x + 1) - image(y, x));
        const float lower = image(y + 1, x) + right * (image(y + 1, x + 1) - image(y + 1, x));
        values[row * side + column] = upper + (at.y() - static_cast<float>(y)) * (lower - upper);
      }
    }
    return values;
  }
};

Placement place(const Patch& patch, const Homography& warp) {
  const auto moved = [&](float right, float down) -> Vector2f {
    return transformed(warp, (patch.centre + Vector2f(right, down)).cast<double>()).cast<float>();
  };
  Placement placement{moved(0, 0), {}};
  placement.axes << moved(1, 0) - placement.centre, moved(0, 1) - placement.centre;
  return placement;
}

/// Inverse compositional steps, damped so that a straight edge does not slide along itself.
std::optional<Vector2f> locate(const Patch& patch, const Image& image, Placement placement) {
  constexpr int most_steps = 6;
  constexpr float smallest_step = 0.02F;  // Pixels.
  constexpr float least_correlation = 0.8F;
  constexpr float damping = 0.02F;
  const Matrix2f tensor = structure_tensor(patch);
  const Matrix2f inverse = (tensor + damping * tensor.trace() * Matrix2f::Identity()).inverse();
  float correlation = 0;
  for (int count = 0; count < most_steps; ++count) {
    if (!placement.is_inside(image)) {
      return std::nullopt;
    }
    Patch::Pixels seen = placement.sample(image);
    const float length = centre_values(seen);
    if (length < 1) {
      return std::nullopt;
    }
    correlation = seen.dot(patch.pixels) / length;
    const Patch::Pixels residual = seen / length - patch.pixels;
    const Vector2f step = inverse * Vector2f(patch.across.dot(residual), patch.down.dot(residual));
    placement.centre -= placement.axes * step;
    if (step.norm() < smallest_step) {
      break;
    }
  }
  return correlation > least_correlation ? std::optional(placement.centre) : std::nullopt;
}

/// 1 for a direction in which the patch is about as distinct as in its best, and 0 along a straight edge.
Eigen::Matrix2d weight_of(const Patch& patch) {
  constexpr float half_weight = 0.15F;  // Of the tensor's trace.
  Matrix2f tensor = structure_tensor(patch);
  tensor(0, 1) = tensor(1, 0) = -tensor(0, 1);  // Points have y up.
  const Matrix2f weight = tensor * (tensor + half_weight * tensor.trace() * Matrix2f::Identity()).inverse();
  return (weight * weight).cast<double>();
}

}  // namespace

Homography points_from_pixels(const Pyramid& frame, std::size_t level) {
  const Eigen::Vector2d size = size_of(frame[0]).cast<double>();
  const double scale = scale_of(level);
  return Homography{{scale, 0, -size.x() / 2}, {0, -scale, size.y() / 2}, {0, 0, size.maxCoeff()}} / size.maxCoeff();
}

std::vector<Patch> pick_patches(const Pyramid& frame, std::size_t level, const std::optional<Figure>& dancer) {
  constexpr std::array cells{16, 12, 8};  // Pixels of each level.
  const Image& image = frame[level];
  std::vector<Patch> patches;
  for (int top = 2; top < image.rows(); top += cells[level]) {
    for (int left = 2; left < image.cols(); left += cells[level]) {
      std::optional<Patch> patch = best_in_cell(image, left, top, cells[level]);
      const float length = patch ? centre_values(patch->pixels) : 0;
      if (length > 1 && !is_hidden(patch->centre, level, dancer)) {
        patches.push_back({patch->centre, patch->pixels / length, patch->across / length, patch->down / length});
      }
    }
  }
  return patches;
}

Search find_patches(const std::vector<Patch>& patches, const Pyramid& frame, std::size_t level, const Homography& guess,
                    const std::optional<Figure>& dancer) {
  const Homography to_points = points_from_pixels(frame, level);
  const Homography warp = to_points.inverse() * guess * to_points;
  Search search;
  for (const Patch& patch : patches) {
    const Placement placement = place(patch, warp);
    if (!placement.is_inside(frame[level]) || is_hidden(placement.centre, level, dancer)) {
      continue;
    }
    ++search.in_view;
    if (const std::optional<Vector2f> found = locate(patch, frame[level], placement)) {
      search.matches.push_back({transformed(to_points, patch.centre.cast<double>()),
                                transformed(to_points, found->cast<double>()), weight_of(patch)});
    }
  }
  return search;
}

}  // namespace sugatami::video
