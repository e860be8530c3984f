// Settings of a trace
bad_fov,         // count: the lowest, limit: the highest
bad_leg_length,  // limit
bad_tolerance,   // limit
bad_start,       // limit
bad_speed,       // count: the lowest in hundredths, limit: the highest
bad_contact,
bad_scale,       // limit
bad_upright,     // count: frames in the clip

// The motion that a trace goes into
into_camera,
into_pose,
