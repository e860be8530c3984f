// Turns a track into the keys of a motion that plays by itself.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <vector>

#include "center/solver/solve.hpp"
#include "vmd/bone_key.hpp"

namespace sugatami::center {

struct Keying {
  std::uint32_t start = 0;  ///< The frame of the track's first position.
  float tolerance = 0;      ///< Model units.
  bool groove = false;      ///< y goes on グルーブ, not センター.
};

/// The share of the track that one of センター and グルーブ carries. The two add up to the track.
struct Share {
  Eigen::Array3f axes;
  float tolerance = 0;
};

Share center_share(const Keying& keying);
Share groove_share(const Keying& keying);

/// Keys for a share of `positions`, turned by the headings of `stances` if there are any.
vmd::BoneKeys body_keys(std::span<const Eigen::Vector3f> positions, std::span<const Stance> stances, const Share& share,
                        std::uint32_t start);

/// Keys for the left (0) or right (1) foot's IK bone. A planted foot has a key at each end of its stay, so thinning
/// cannot move it.
vmd::BoneKeys foot_keys(std::span<const Stance> stances, std::size_t side, float leg_length, const Keying& keying);

/// Puts the feet on the floor under the hips, for a clip that does not show them, so that they do not hold the body
/// back.
void trail_feet(std::span<Stance> stances);

}  // namespace sugatami::center
