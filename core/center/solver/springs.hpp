// The fit as a web of springs. Each thing known about the dancer pulls a blend of joints toward a target, with the
// energy error^T * stiffness * error / 2; a stiffness is an inverse covariance. One Gauss-Newton step moves the
// bodies, and the constants if they are free, to where the linearised springs balance.
//
// A longer lens with a dancer further away makes nearly the same picture. So that steps can follow that valley, a
// step in `log_focal` also moves each body along z by the same share of its distance: a dolly zoom.
#pragma once

#include <initializer_list>

#include "center/solver/band_system.hpp"
#include "center/solver/blend.hpp"
#include "center/solver/scene.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {

/// How a spring's error changes with a constant.
struct Slope {
  Constant constant;
  Vector3f error;
};

inline Matrix3f along(const Vector3f& direction) { return direction * direction.transpose(); }
inline Matrix3f square_to(const Vector3f& direction) { return Matrix3f::Identity() - along(direction); }

/// The share of its stiffness that a spring keeps under Cauchy's loss, which lets go of errors far beyond `reach`.
inline float cauchy(float squared_error, float reach) { return 1 / (1 + squared_error / square(reach)); }

class Springs {
 public:
  explicit Springs(Scene& scene) : scene_(scene) {}

  /// Starts a step in which only these moments move, and the constants if there is a prior for them.
  void begin(Run moving, const Prior* prior);
  /// Chooses the moment that blends count from.
  void go_to(std::size_t moment) { now_ = static_cast<int>(moment); }

  const Constants& constants() const { return scene_.constants; }
  const Moment& moment(int later = 0) const { return scene_.moments[now_ + later]; }
  bool has_before() const { return moment().follows; }
  bool has_both_neighbours() const {
    return has_before() && std::cmp_less(now_ + 1, scene_.moments.size()) && moment(1).follows;
  }

  Vector3f value(const Blend& blend, int later = 0) const;
  /// How far the dolly zoom moves the blend.
  Vector3f dolly(const Blend& blend) const;

  void add(const Blend& blend, const Vector3f& error, const Matrix3f& stiffness,
           std::initializer_list<Slope> slopes = {});

  /// A steady force on a constant.
  void push(Constant constant, float force) { system_.shared_right_side(constant) += force; }

  /// Takes the step.
  void relax();

 private:
  const Body& body_of(int vector) const { return scene_.moments[vector / Body::vector_count].body; }
  void add_slopes(const Vector3f& error, const Matrix3f& stiffness, std::initializer_list<Slope> slopes);

  Scene& scene_;
  BandSystem system_;
  Run moving_;
  bool constants_move_ = false;
  int now_ = 0;
};

}  // namespace sugatami::center
