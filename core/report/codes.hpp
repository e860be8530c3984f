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
  too_many_names,  // limit
  pose_resaved,
  pose_syntax,  // line
  pose_count,   // count: blocks found, limit: blocks declared

  // Models
  not_a_model,

  // Keypoint files; file: the one concerned
  not_keypoints,
  video_file,
  python_file,
  utf16_text,
  keypoints_cut,
  keypoints_malformed,  // line
  nested_too_deeply,    // limit: levels
  newer_keypoints,      // count: the file's version, limit: the latest known

  // Sets of keypoint files
  pos_without_smoothed,
  length_mismatch,  // count: frames in pos.txt, limit: frames in smoothed.txt
  mixed_clips,      // names: two files that do not belong together
  too_many_frames,  // limit
  too_many_people,  // limit: in a frame, count: the limit over all frames

  // What the points show
  no_person,
  one_frame,
  unknown_layout,  // count: points a person
  not_a_body,
  world_landmarks_only,

  // Settings
  image_size_needed,
  bad_image_size,
  bad_frame_rate,  // count: the lowest, limit: the highest
  clip_too_long,   // limit: minutes
  no_such_person,  // count: people found

  // Centre settings
  bad_fov,         // count: the lowest, limit: the highest
  bad_leg_length,  // limit
  bad_tolerance,   // limit
  bad_start,       // limit
  bad_scale,       // limit
  bad_upright,     // count: frames in the clip

  // The motion that a centre track goes into
  into_camera,
  into_pose,

  // Zips, raised by the library; names: the entry concerned
  zip_damaged,
  zip_encrypted,
  zip_unsupported,
  zip_too_large,        // limit: bytes
  zip_too_many_files,   // limit
  zip_expands_too_far,  // limit: times its own size
  zip_climbs_out,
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

  // Keypoint files
  files_skipped,   // count, names: the first few
  several_people,  // count
  misindexed_joints,
  timestamps_ignored,
  frames_out_of_time,  // count: frames left out

  // Centre tracks
  image_size_assumed,
  legs_out_of_view,
  pose_set_aside,
  unreliable_spans,  // count
  model_without_legs,
  triangle_without_3d,
  triangle_degenerate,

  // The motion that a centre track goes into
  motion_travels,         // names: the bones that carry it
  motion_outlasts_track,  // count: frames
};

/// The part of a binary file in which an error lies.
enum class Section : std::uint8_t { header, bone, morph, camera, light, shadow, ik, vertex, face, texture, material };

}  // namespace sugatami
