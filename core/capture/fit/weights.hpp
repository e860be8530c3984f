// The tuned values of the fit. `npm run task search` tries those that simulated and filmed clips can judge.
#pragma once

namespace sugatami::capture {

/// A detector's and a network's errors linger, so a residual is judged twice: by its value, and more strictly by its
/// change since the frame before. Each is a sigma, or a multiple of the sigma that the network gave.
struct Tolerance {
  float value = 0;
  float change = 0;
};

struct Weights {
  Tolerance direction{4, 0.4F};
  float direction_depth = 1;  ///< How much less a direction counts along the lens's axis.
  Tolerance reprojection{3, 2};
  float detected_point = 2;
  float mediapipe_point = 8;
  Tolerance lifted{0.025F, 0.06F};  ///< Legs.
  float lifted_depth = 3;           ///< How much less it counts along the ray.
  Tolerance scale{2, 1.4F};
  Tolerance height{6, 1.4F};
  float gravity = 3;
  float speed_across = 2;
  float speed_away = 3;

  float floor = 0.05F;        ///< Legs from the floor to a planted heel or toe.
  float stillness = 0.0035F;  ///< Legs a frame that it moves.
  float sinking = 0.03F;      ///< Legs below the floor.
  float joint_limit = 0.05F;  ///< Radians beyond it.

  float lens = 0.06F;            ///< Of the logarithm of the focal length, around a phone's.
  float mediapipe_lens = 0.03F;  ///< Its errors linger so long that they feign a lens.
  float lens_reach = 0.8F;       ///< Beyond this the clip may overrule it.
  float tilt = 0.15F;            ///< Radians from a camera that looks a little down.
  float scale_error = 0.05F;
  float roll = 0.02F;        ///< Radians.
  float proportion = 0.01F;  ///< Of the logarithm of each, around the network's estimate.

  float camera_pan = 0.015F;  ///< Radians a frame, where the camera's motion is unknown.
  float camera_tilt = 0.001F;
  float camera_zoom = 0.002F;  ///< Of the logarithm of the focal length, a frame.

  float loss_width = 2;  ///< Sigmas beyond which a residual lets go.
};

}  // namespace sugatami::capture
