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
foreign_names,
nameless_keys,  // count: keys
twins_not_in_file,
reflected_in_place,
unlike_twins,

// Passages, parts and pairs
bones_in_no_part,  // names
nothing_to_mirror,
waist_twisted,    // count: the worst frame
sudden_blend,     // count: frames of blend that would do
dancers_collide,  // count: the frame at which they are closest
