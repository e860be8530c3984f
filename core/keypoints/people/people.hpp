// The second step in following people. With the whole clip known, each tracklet is joined to its likeliest sequel, so a
// dancer who was hidden is found again and a bystander, who has a past of their own, does not take their place.
#pragma once

#include <vector>

#include "keypoints/people/tracklets.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::keypoints {

/// The most prominent first: large, surely seen and long present. Flickers of a frame or two are left out.
std::vector<Person> join_into_people(std::vector<Tracklet> tracklets);

}  // namespace sugatami::keypoints
