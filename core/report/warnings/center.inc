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
