// What a user may say about a trace. Everything has a default that needs no tuning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "center/triangle.hpp"
#include "keypoints/recording.hpp"
#include "model/model.hpp"
#include "report/error.hpp"

namespace sugatami::trace {

enum class Method : std::uint8_t { solver, triangle };

/// What is written. The triangle method gives the centre only.
enum class Scope : std::uint8_t { whole_body, center_and_feet, center_only };

enum class Density : std::uint8_t { normal, all, few };

enum class Side : std::uint8_t { left, right };

/// Plants or frees a foot, whatever the solver found.
struct ContactEdit {
  Side side{};            ///< As in the result, which may be flipped.
  std::size_t first = 0;  ///< Frames from the track's first, both included.
  std::size_t last = 0;
  bool planted = true;
};

struct Settings {
  // A change to one of these needs a new solve.
  keypoints::ClipSettings clip{};
  double speed = 1;                     ///< Of the video over the dance: 0.5 for a practice video at half speed.
  std::optional<double> fov_degrees{};  ///< For the solver: across the image's long side. Estimated if absent.

  Method method = Method::solver;
  center::TriangleSettings triangle{};
  bool flipped = false;                 ///< The video is a mirror image of the dance.
  std::vector<ContactEdit> contacts{};  ///< A later one overrides an earlier.

  Scope scope = Scope::whole_body;
  std::optional<model::Model> model{};
  std::optional<double> leg_length{};  ///< Model units. Comes before the model's.
  std::optional<std::size_t> start{};  ///< The output frame of the first input frame. Comes before any from a file.
  bool keep_time = false;              ///< Start at the frame of the first timestamp.
  /// Put y on グルーブ. By default, if the model has that bone; with no model, if the motion to go into keys it.
  std::optional<bool> groove{};
  Density keys = Density::normal;
  /// Model units that key reduction may move the centre and the feet alone. Comes before `keys`; 0 is as `all`.
  std::optional<double> tolerance{};
  bool steps = false;   ///< A motion that takes the centre and the feet takes the solved steps for its own.
  bool camera = false;  ///< Write the solved camera too.
};

/// Refuses a number that is out of range. The clip's settings and the upright frame wait for the recording.
Result<void> check(const Settings& settings);

}  // namespace sugatami::trace
