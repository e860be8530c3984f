// Traces
image_size_assumed,
legs_out_of_view,
pose_set_aside,
unreliable_spans,  // count
model_without_legs,
model_without_leg_ik,
model_without_center,
parts_out_of_view,  // names: the bones that stand for them
triangle_without_3d,
triangle_degenerate,

// The motion that a trace goes into
ik_switched_on,         // names: the bones
motion_outlasts_track,  // count: frames
