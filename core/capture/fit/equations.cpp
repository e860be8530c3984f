#include "capture/fit/equations.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "math/robust_loss.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Index;
using Eigen::Vector3f;

constexpr double immovable = 1e12;
constexpr float least_weight = 1;  // a term that is weaker says nothing, and costs as much time as any other

/// Sums J^T W J and -J^T W r over the terms of one frame and of its change to the next. The unknowns are in the order
/// of `math::BlockBand`: the frame's, the next frame's, the shared ones. They are taken four at a time, as SIMD does,
/// and only those fours that the term depends on.
class Accumulator {
 public:
  explicit Accumulator(const Freedoms& freedoms)
      : size_(freedoms.frame_size), count_(2 * size_ + freedoms.shared_size) {}

  /// Gathers a Jacobian, of this frame or of the next, into the term that is being added.
  void gather(const Linearised& part, float sign, bool of_next) {
    for (const auto& [derivative, index] : part.columns()) {
      const Index place = index >= size_ || of_next ? index + size_ : index;
      jacobian_.row(place) += sign * derivative;
      fours_ |= 1U << static_cast<unsigned>(place / 4);
    }
  }

  void add(const Vector3f& residual, float weight) {
    for (; fours_ != 0; fours_ &= fours_ - 1) {
      const Index column = Index{4} * std::countr_zero(fours_);
      const Eigen::Matrix<float, 4, 3> weighted = weight * jacobian_.middleRows<4>(column);
      right_.segment<4>(column) -= weighted * residual;
      for (unsigned rest = fours_; rest != 0; rest &= rest - 1) {
        const Index row = Index{4} * std::countr_zero(rest);
        sums_.block<4, 4>(row, column).noalias() += jacobian_.middleRows<4>(row) * weighted.transpose();
      }
      jacobian_.middleRows<4>(column).setZero();
    }
  }

  /// Moves the sums into the system. Their lower triangle is its upper one.
  void flush(math::BlockBand& system, Index frame, bool has_next) {
    const auto move = [&](Index unknown, Index first, double* to) {
      Eigen::VectorXd::Map(to, count_ - first) += sums_.col(unknown).segment(first, count_ - first).cast<double>();
      to[count_ - first] += right_[unknown];
    };
    for (Index r = 0; r < size_; ++r) {
      move(r, r, &system.rows(frame)(r, r));
      if (has_next) {
        double* row = system.rows(frame + 1).row(r).data();
        Eigen::VectorXd::Map(row + r, size_ - r) += sums_.col(size_ + r).segment(size_ + r, size_ - r).cast<double>();
        move(size_ + r, 2 * size_, row + 2 * size_);
      }
    }
    for (Index r = 2 * size_; r < count_; ++r) {
      move(r, r, &system.shared_rows()(r - 2 * size_, r - 2 * size_));
    }
    sums_.leftCols(std::min(count_ + 3, most_unknowns)).setZero();
    right_.setZero();
  }

 private:
  static constexpr Index most_unknowns = 76;

  Index size_;
  Index count_;
  unsigned fours_ = 0;
  Eigen::Matrix<float, most_unknowns, 3> jacobian_ = decltype(jacobian_)::Zero();
  Eigen::Matrix<float, most_unknowns, most_unknowns> sums_ = decltype(sums_)::Zero();
  Eigen::Matrix<float, most_unknowns, 1> right_ = decltype(right_)::Zero();
};

void gather_terms(const Problem& problem, const Setting& setting, const State& state, std::size_t frame, Terms& terms) {
  const Observation& seen = problem.observations[frame];
  const Kinematics kinematics(setting, state.frames[frame], seen.aim);
  terms.clear();
  for (const ResidualKind& kind : residual_kinds) {
    if (kind.concerns_limbs || problem.freedoms.part == BodyPart::trunk_and_legs) {
      kind.add(kinematics, seen, problem.weights, terms);
    }
  }
}

/// Sums the robust cost of terms, and hands them to an accumulator if it has one.
struct Cost {
  float loss_width = 1;
  Accumulator* accumulator = nullptr;
  double sum = 0;

  void add_value(const Term& term) {
    if (term.weight > 0) {
      add(term.residual, nullptr, term.weight * term.weight, term.loss_scale);
    }
  }

  void add_change(const Term& term, const Term& next) {
    if (const float squared_weight = term.change_weight * next.change_weight; squared_weight > least_weight) {
      add(term.next ? *term.next : term.residual, &next.residual, squared_weight, term.loss_scale);
    }
  }

  void add(const Linearised& own, const Linearised* next, float squared_weight, float loss_scale) {
    const math::CauchyLoss loss{loss_scale * loss_width};
    const Vector3f residual = next ? Vector3f(own.value - next->value) : own.value;
    const float squared = squared_weight * residual.squaredNorm();
    sum += loss.cost(squared);
    if (accumulator) {
      accumulator->gather(own, 1, false);
      if (next) {
        accumulator->gather(*next, -1, true);
      }
      accumulator->add(residual, squared_weight * loss.weight(squared));
    }
  }
};

/// With no system, only the cost is worked out.
double sum_terms(const Problem& problem, const State& state, math::BlockBand* system) {
  const Setting setting(state.shared, problem.freedoms);
  Accumulator accumulator(problem.freedoms);
  Cost cost{problem.weights.loss_width, system ? &accumulator : nullptr};
  Terms now;
  Terms next;
  add_priors(setting, problem.prior, problem.weights, now);
  for (const Term& term : now) {
    cost.add_value(term);
  }
  gather_terms(problem, setting, state, 0, next);
  for (std::size_t frame = 0; frame < state.frames.size(); ++frame) {
    std::swap(now, next);
    const bool has_next = frame + 1 < state.frames.size();
    if (has_next) {
      gather_terms(problem, setting, state, frame + 1, next);
    }
    const bool follows_on = has_next && (problem.stretch == 0 || (frame + 1) % problem.stretch != 0);
    for (std::size_t t = 0; t < now.size(); ++t) {
      cost.add_value(now[t]);
      if (follows_on) {
        cost.add_change(now[t], next[t]);
      }
    }
    if (system) {
      accumulator.flush(*system, static_cast<Index>(frame), has_next);
    }
  }
  return cost.sum;
}

}  // namespace

Equations linearise(const Problem& problem, const State& state, double damping) {
  const Freedoms& freedoms = problem.freedoms;
  math::BlockBand system(std::ssize(state.frames), freedoms.frame_size, freedoms.shared_size);
  const double cost = sum_terms(problem, state, &system);
  for (Index frame = 0; frame < std::ssize(state.frames); ++frame) {
    system.rows(frame).diagonal().array() += frame == 0 && problem.holds_first ? immovable : damping;
  }
  system.shared_rows().diagonal().array() += damping;
  return {cost, std::move(system)};
}

double cost_of(const Problem& problem, const State& state) { return sum_terms(problem, state, nullptr); }

}  // namespace sugatami::capture
