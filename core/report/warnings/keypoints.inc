// Keypoint files
files_skipped,   // count, names: the first few
several_people,  // count
misindexed_joints,
axes_exchanged,
y_axis_reversed,
never_upright,
timestamps_ignored,
frames_out_of_time,  // count: frames left out
