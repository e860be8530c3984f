#include "center/solver/springs.hpp"

#include <algorithm>

namespace sugatami::center {
namespace {

// A body's middles fill one tile and its halves the next. Two moments away, a spring joins only like to like.
static_assert(pairs.size() == BandSystem::tile_vectors);
static_assert(BandSystem::reach * BandSystem::tile_vectors == 2 * Body::vector_count);

constexpr float damping = 0.3F;            // per leg squared: holds whatever no spring does
constexpr float longest_body_step = 1.0F;  // legs
constexpr float longest_turn = 0.2F;       // radians of tilt or roll, or the change of log_focal, in one step
constexpr float nearest_depth = 0.5F;      // legs from the lens to the hips

}  // namespace

void Springs::begin(Run moving, const Prior* prior) {
  moving_ = moving;
  constants_move_ = prior != nullptr;
  const int size = static_cast<int>(moving.size()) * Body::vector_count;
  system_.reset(size);
  for (int i = 0; i < size; ++i) {
    system_.block(i, i).diagonal().setConstant(damping);
  }
  for (int i = 0; constants_move_ && i < BandSystem::shared_count; ++i) {
    system_.corner(i, i) = 1 / square(prior->spread[i]);
    system_.shared_right_side(i) = (prior->mean[i] - scene_.constants[i]) / square(prior->spread[i]);
  }
}

Vector3f Springs::value(const Blend& blend, int later) const {
  Vector3f sum = Vector3f::Zero();
  for (const auto& term : blend.terms()) {
    const int vector = (now_ + later) * Body::vector_count + term.vector;
    sum += term.weight * body_of(vector).vectors.col(vector % Body::vector_count);
  }
  return sum;
}

Vector3f Springs::dolly(const Blend& blend) const {
  float depth = 0;
  for (const auto& term : blend.terms()) {
    const int vector = now_ * Body::vector_count + term.vector;
    if (vector % Body::vector_count < Body::vector_count / 2) {
      depth += term.weight * body_of(vector).middle(hips).z();
    }
  }
  return {0, 0, depth};
}

void Springs::add(const Blend& blend, const Vector3f& error, const Matrix3f& stiffness,
                  std::initializer_list<Slope> slopes) {
  const int origin = (now_ - static_cast<int>(moving_.first)) * Body::vector_count;
  const int size = static_cast<int>(moving_.size()) * Body::vector_count;
  auto terms = blend.terms();
  while (!terms.empty() && origin + terms.front().vector < 0) {
    terms = terms.subspan(1);
  }
  while (!terms.empty() && origin + terms.back().vector >= size) {
    terms = terms.first(terms.size() - 1);
  }

  const Vector3f force = stiffness * error;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const int row = origin + terms[i].vector;
    const Matrix3f pull = terms[i].weight * stiffness;
    system_.right_side(row) -= terms[i].weight * force;
    for (const auto& term : terms.first(i + 1)) {
      system_.block(row, origin + term.vector) += term.weight * pull;
    }
    if (constants_move_) {
      for (const Slope& slope : slopes) {
        system_.border(row, slope.constant) += pull * slope.error;
      }
    }
  }
  if (constants_move_) {
    add_slopes(error, stiffness, slopes);
  }
}

void Springs::add_slopes(const Vector3f& error, const Matrix3f& stiffness, std::initializer_list<Slope> slopes) {
  for (const Slope& slope : slopes) {
    const Vector3f pull = stiffness * slope.error;
    system_.shared_right_side(slope.constant) -= pull.dot(error);
    for (const Slope& other : slopes) {
      system_.corner(slope.constant, other.constant) += pull.dot(other.error);
    }
  }
}

void Springs::relax() {
  Constants change = Constants::Zero();
  const Eigen::Matrix3Xf steps = constants_move_ ? system_.solve(change) : system_.solve_with_y_zero();
  if (!steps.allFinite() || !change.allFinite()) {
    return;
  }
  const float share = longest_turn / std::max(longest_turn, change.head<roll + 1>().cwiseAbs().maxCoeff());
  scene_.constants += share * change;
  const float zoom = std::expm1(share * change[log_focal]);
  for (std::size_t i = 0; i < moving_.size(); ++i) {
    Body& body = scene_.moments[moving_.first + i].body;
    const Body::Vectors step = share * Body::Vectors::Map(steps.data() + i * Body::Vectors::SizeAtCompileTime);
    const float depth = body.middle(hips).z();
    body.vectors += longest_body_step / std::max(longest_body_step, step.cwiseAbs().maxCoeff()) * step;
    body.vectors.row(2).head<pairs.size()>().array() += std::max(zoom * depth, nearest_depth - body.middle(hips).z());
  }
}

}  // namespace sugatami::center
