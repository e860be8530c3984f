// From pixels to image space: the origin on the lens's axis, y up, and the long side 1.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// A phone's, across the long side of a 16:9 picture.
inline constexpr double usual_fov_degrees = 64;

/// In the image's long sides, for a field of view in degrees across one.
float focal_length_of(double fov_degrees);
double fov_degrees_of(float focal_length);

/// The clip's frames in image space. Points that are not numbers, or absurdly far out, become unseen.
std::vector<keypoints::Frame> in_image_space(const keypoints::Clip& clip, const Eigen::Vector2f& size);

/// `count` frames at 30 a second from output frame `first` on, without the points that are not where their joint was.
std::vector<keypoints::Frame> clean_samples(std::vector<keypoints::Frame> frames, std::size_t first, std::size_t count);

}  // namespace sugatami::capture
