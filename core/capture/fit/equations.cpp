#include "capture/fit/equations.hpp"

#include <algorithm>
#include <cmath>

#include "math/robust_loss.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Index;
using Eigen::Vector3f;

constexpr double immovable = 1e12;
constexpr float least_weight = 1;  // a term that is weaker says nothing, and costs as much time as any other

/// Sums J^T W J and -J^T W r over the terms of one frame and of its change to the next. The unknowns are in the order
/// of `math::BlockBand`: the frame's, the next frame's, the shared ones.
class Accumulator {
 public:
  explicit Accumulator(const Freedoms& freedoms)
      : size_(freedoms.frame_size), sums_(2 * size_ + freedoms.shared_size, 2 * size_ + freedoms.shared_size + 1) {
    sums_.setZero();
  }

  /// Gathers a Jacobian, of this frame or of the next, into the term that is being added.
  void gather(const Linearised& part, float sign, bool of_next) {
    for (const auto& [derivative, index] : part.columns()) {
      const int place = index >= size_ || of_next ? index + size_ : index;
      if (const int slot = slots_[place]; slot < count_ && places_[slot] == place) {
        jacobian_.row(slot) += sign * derivative;
      } else {
        slots_[place] = count_;
        places_[count_] = place;
        jacobian_.row(count_++) = sign * derivative;
      }
    }
  }

  void add(const Vector3f& residual, float weight) {
    for (int a = 0; a < count_; ++a) {
      const Vector3f weighted = weight * jacobian_.row(a);
      double* row = sums_.row(places_[a]).data();
      row[sums_.cols() - 1] -= weighted.dot(residual);
      for (int b = a; b < count_; ++b) {
        row[places_[b]] += weighted.cast<double>().dot(jacobian_.row(b).cast<double>());
      }
    }
    count_ = 0;
  }

  /// Moves the sums into the system. Each product lies on one side of the diagonal or the other.
  void flush(math::BlockBand& system, Index frame, bool has_next) {
    const Index count = sums_.rows();
    const auto move = [&](Index row, Index first, Index end, double* to) {
      for (Index column = first; column < end; ++column) {
        *to++ += sums_(row, column) + (column == row || column == count ? 0 : sums_(column, row));
      }
    };
    for (Index r = 0; r < size_; ++r) {
      move(r, r, count + 1, &system.rows(frame)(r, r));
      if (has_next) {
        move(size_ + r, size_ + r, 2 * size_, &system.rows(frame + 1)(r, r));
        move(size_ + r, 2 * size_, count + 1, &system.rows(frame + 1)(r, 2 * size_));
      }
    }
    for (Index r = 2 * size_; r < count; ++r) {
      move(r, r, count + 1, &system.shared_rows()(r - 2 * size_, r - 2 * size_));
    }
    sums_.setZero();
  }

 private:
  static constexpr int most_unknowns = 80;

  int size_;
  Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> sums_;
  int count_ = 0;
  Eigen::Matrix<float, most_unknowns, 3, Eigen::RowMajor> jacobian_;
  Eigen::Array<int, most_unknowns, 1> places_;
  Eigen::Array<int, most_unknowns, 1> slots_ = decltype(slots_)::Zero();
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

/// With no system, only the cost is worked out.
double sum_terms(const Problem& problem, const State& state, math::BlockBand* system) {
  const Setting setting(state.shared, problem.freedoms);
  const math::CauchyLoss loss{problem.weights.loss_width};
  Accumulator accumulator(problem.freedoms);
  double cost = 0;
  const auto add = [&](const Linearised& own, const Linearised* next, float squared_weight) {
    const Vector3f residual = next ? Vector3f(own.value - next->value) : own.value;
    const float squared = squared_weight * residual.squaredNorm();
    cost += loss.cost(squared);
    if (system) {
      accumulator.gather(own, 1, false);
      if (next) {
        accumulator.gather(*next, -1, true);
      }
      accumulator.add(residual, squared_weight * loss.weight(squared));
    }
  };
  Terms now;
  Terms next;
  add_priors(setting, problem.prior, problem.weights, now);
  for (const Term& term : now) {
    add(term.residual, nullptr, term.weight * term.weight);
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
      const Term& term = now[t];
      if (term.weight > 0) {
        add(term.residual, nullptr, term.weight * term.weight);
      }
      if (follows_on && term.change_weight * next[t].change_weight > least_weight) {
        add(term.next ? *term.next : term.residual, &next[t].residual, term.change_weight * next[t].change_weight);
      }
    }
    if (system) {
      accumulator.flush(*system, static_cast<Index>(frame), has_next);
    }
  }
  return cost;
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
