// Keypoint files
files_skipped,   // count, names: the first few
several_people,  // count
misindexed_joints,
timestamps_ignored,
frames_out_of_time,  // count: frames left out
