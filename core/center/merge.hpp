// Puts a track into a motion that already has a dance.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "bytes/source.hpp"
#include "center/keying.hpp"
#include "report/error.hpp"
#include "report/warning.hpp"
#include "vmd/extract.hpp"

namespace sugatami::center {

/// Extracts the standard bones. Refuses a pose, and a camera's motion, since MMD loads no bones from one.
Result<vmd::Extract> read_dance(const Source& file);

/// The bones that change: センター and グルーブ take the track's positions and keep their rotations. If the dance stays
/// on the spot, each foot whose IK is ever on goes along with the centre.
std::vector<vmd::BoneTrack> merge(const vmd::Extract& dance, std::span<const Eigen::Vector3f> positions,
                                  float leg_length, const Keying& keying, Warnings& warnings);

}  // namespace sugatami::center
