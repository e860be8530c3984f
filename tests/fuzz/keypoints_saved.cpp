#include "keypoint_checks.hpp"

void sugatami::fuzz::check(std::string_view input) { check_format(keypoints::read_saved, input); }
