// The cost of the fit is a sum of residuals. Each kind is a function in residuals/ that adds its terms for one frame.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "capture/fit/kinematics.hpp"
#include "capture/fit/weights.hpp"
#include "capture/observe.hpp"

namespace sugatami::capture {

struct Term {
  Linearised residual;
  float weight = 0;  ///< One over the sigma of its value.
  /// One over the sigma of its change to the next frame: the geometric mean of the two frames' is used.
  float change_weight = 0;
  /// What the next frame's residual is expected to be, if not the same as this one's.
  std::optional<Linearised> next{};
  float loss_scale = 1;  ///< How much further than usual it holds on.
};

/// A kind adds the same terms in the same order for every frame, so that their changes can be taken.
using Terms = std::vector<Term>;

inline Term tolerated(const Linearised& residual, float sigma, const Tolerance& tolerance) {
  return {residual, 1 / (sigma * tolerance.value), 1 / (sigma * tolerance.change)};
}

using Residual = void(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms);

/// Each segment points as the network says. This settles depth within the body, and front against back.
Residual add_directions;
/// Each joint lies on the ray through its point.
Residual add_reprojections;
/// The body has the shape of the 3D pose in pos.txt, once that pose's faults are allowed for. MediaPipe's pose is too
/// often wrong for that, so only the network sees it.
Residual add_lifted_pose;
/// The dancer is as far away as her size in the image says.
Residual add_scale;
/// The hips travel as fast as the network reads from the steps. Against the change of scale, this measures the lens.
Residual add_speed;
/// The hips and ankles are as high as the network says, which also carries the body through a jump.
Residual add_heights;
/// The floor is square to the way that the dancer's balance calls up.
Residual add_gravity;
/// A planted heel or toe is on the floor and still, and nothing is below the floor.
Residual add_contacts;
/// No joint turns further than a dancer's can.
Residual add_joint_limits;
/// A camera whose motion is unknown moves smoothly.
Residual add_camera_path;

struct ResidualKind {
  std::string_view name;
  Residual* add;
  bool concerns_limbs;  ///< If not, it has no terms where only the head or an arm is free.
};

inline constexpr auto residual_kinds = std::to_array<ResidualKind>({
    {"directions", add_directions, true},
    {"reprojections", add_reprojections, true},
    {"joint limits", add_joint_limits, true},
    {"lifted pose", add_lifted_pose, false},
    {"scale", add_scale, false},
    {"speed", add_speed, false},
    {"heights", add_heights, false},
    {"gravity", add_gravity, false},
    {"contacts", add_contacts, false},
    {"camera path", add_camera_path, false},
});

/// What is believed of the shared parameters before the fit.
struct Prior {
  Shared mean{};
  float lens_sigma = 1;  ///< Of the logarithm of the focal length.
};

/// Added once, not for each frame.
void add_priors(const Setting& setting, const Prior& prior, const Weights& weights, Terms& terms);

}  // namespace sugatami::capture
