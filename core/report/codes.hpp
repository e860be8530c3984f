// The one list of everything that can go wrong. The names are public and stable: they reach the library as strings,
// where the type checker demands wording for each. A comment names the facts that come with the code.
#pragma once

#include <cstdint>

namespace sugatami {

enum class ErrorCode : std::uint8_t {
  // Any file
  empty_file,
  too_large,  // limit: bytes
  cut_short,  // section, offset
  bad_value,  // section, offset
  crashed,    // raised by the library: wasm trapped, or memory ran out

  // Motions and poses
  not_a_motion,
  model_not_motion,
  project_not_motion,
  camera_keys,     // count
  name_collision,  // names: those that would share one
  pose_resaved,
  pose_syntax,  // line
  pose_count,   // count: blocks found, limit: blocks declared

  // Models
  not_a_model,

#include "center/errors.inc"
#include "keypoints/errors.inc"
};

enum class WarningCode : std::uint8_t {
  // Motions; count: keys or bytes
  stray_record,
  unknown_tail,
  too_many_bone_keys,
  too_many_bone_keys_for_32_bit,
  too_many_morph_keys,
  too_many_ik_keys,

  // Mirroring; names: those concerned
  doubtful_names,
  names_cut,
  names_collide,
  sided_morphs_kept,
  bones_without_twin,
  morphs_without_twin,
  names_not_in_model,
  asymmetric_model,

#include "center/warnings.inc"
#include "keypoints/warnings.inc"
};

/// The part of a binary file in which an error lies.
enum class Section : std::uint8_t { header, bone, morph, camera, light, shadow, ik, vertex, face, texture, material };

}  // namespace sugatami
