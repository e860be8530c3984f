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
