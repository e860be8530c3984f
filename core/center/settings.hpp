// What a user may say about a centre track. Everything has a default that needs no tuning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "keypoints/recording.hpp"
#include "report/error.hpp"

namespace sugatami::center {

enum class Method : std::uint8_t { solver, triangle };

// A standard model, in model units.
inline constexpr double standard_leg_length = 9.4;    ///< Thigh + shin.
inline constexpr double standard_torso_length = 5.8;  ///< From the hips to the neck.

inline constexpr double default_tolerance = 0.03;
inline constexpr double default_z_scale = 10;

/// What is known of the model that will play the track.
struct TargetModel {
  std::optional<double> leg_length{};  ///< Absent if it lacks the standard leg bones.
  bool has_groove = false;
};

struct TriangleSettings {
  std::optional<std::size_t> upright{};  ///< The input frame, from 0, that is the origin. Found if absent.
  std::optional<double> xy_scale{};      ///< Units a pixel. By default the model's torso over the dancer's.
  std::optional<double> z_scale{};       ///< Units for a triangle that shrinks to nothing.
};

struct Settings {
  keypoints::ClipSettings clip{};
  Method method = Method::solver;
  std::optional<double> fov_degrees{};  ///< For the solver: across the image's long side. Estimated if absent.
  TriangleSettings triangle{};

  std::optional<TargetModel> model{};
  std::optional<double> leg_length{};  ///< Model units. Comes before the model's.
  std::optional<std::size_t> start{};  ///< The output frame of the first input frame. Comes before start_frame.txt.
  bool center_only = false;            ///< Write neither the feet nor the facing.
  /// Put y on グルーブ. By default, if the model has that bone; with no model, if the motion to go into keys it.
  std::optional<bool> groove{};
  std::optional<double> tolerance{};  ///< Model units that thinning may move the track. 0 keeps a key on every frame.
};

/// Refuses a number that is out of range. The clip's settings and the upright frame wait for the recording.
Result<void> check(const Settings& settings);

}  // namespace sugatami::center
