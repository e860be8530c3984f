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
not_upright,
world_landmarks_only,

// Settings
image_size_needed,
bad_image_size,
image_size_too_small,  // count, limit: the x and y that the points reach
bad_frame_rate,  // count: the lowest, limit: the highest
clip_too_long,   // limit: minutes
no_such_person,  // count: people found
