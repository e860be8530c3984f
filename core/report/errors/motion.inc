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

// Passages, pairs and saved frames
bad_range,        // count: the motion's last frame
bad_frame,        // count: the motion's last frame
bad_blend,        // limit
bad_spacing,      // limit
pose_has_no_frames,
pair_without_dancer,
too_long_to_edit,  // limit: frames

// Models
not_a_model,
