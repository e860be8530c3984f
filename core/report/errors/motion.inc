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
