#include "capture/image_size.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Joint;

struct Format {
  float long_side;
  float short_side;
  float share;  ///< Roughly, of the videos that people trace.
};
constexpr std::array formats{Format{1920, 1080, 0.4F},  Format{1280, 720, 0.3F}, Format{3840, 2160, 0.04F},
                             Format{2560, 1440, 0.02F}, Format{960, 540, 0.02F}, Format{854, 480, 0.04F},
                             Format{640, 480, 0.05F},   Format{640, 360, 0.05F}, Format{1024, 768, 0.02F},
                             Format{1080, 1080, 0.01F}, Format{320, 240, 0.01F}};
constexpr float upright_share = 0.4F;   // of videos, against those that lie on their long side
constexpr float framing_spread = 0.1F;  // how far from the middle the hips usually are, in image sides
constexpr float overhang = 1.03F;       // detectors place joints a little outside the image

/// Where the dancer is in the picture, in pixels.
struct Framing {
  /// Midway between the quartiles of the hips. The middle of all points' extent would follow whatever comes near the
  /// camera.
  Eigen::Array2f middle = Eigen::Array2f::Zero();
  Eigen::Array2f reach = Eigen::Array2f::Zero();  ///< The highest coordinates, but for strays.
};

Framing framing_of(const keypoints::Clip& clip) {
  constexpr std::size_t most_frames = 2000;
  constexpr float stray_share = 0.005F;
  Framing framing;
  for (int axis = 0; axis < 2; ++axis) {
    std::vector<float> of_all;
    std::vector<float> of_hips;
    for (std::size_t i = 0; i < clip.frames.size(); i += 1 + clip.frames.size() / most_frames) {
      for (std::size_t j = 0; j < keypoints::joint_count; ++j) {
        if (const auto& point = clip.frames[i].image[j]; point.seen()) {
          of_all.push_back(point.pixel[axis]);
          if (Joint(j) == Joint::left_hip || Joint(j) == Joint::right_hip) {
            of_hips.push_back(point.pixel[axis]);
          }
        }
      }
    }
    framing.middle[axis] = (math::quantile(of_hips, 0.25F) + math::quantile(of_hips, 0.75F)) / 2;
    framing.reach[axis] = math::quantile(std::move(of_all), 1 - stray_share);
  }
  return framing;
}

}  // namespace

Eigen::Vector2f image_size_of(const keypoints::Clip& clip) {
  if (clip.image_size && clip.image_size->allFinite() && clip.image_size->minCoeff() > 0) {
    return *clip.image_size;
  }
  const auto [middle, reach] = framing_of(clip);
  Eigen::Vector2f best = (2 * middle).max(reach).max(1).ceil();
  float least_cost = std::numeric_limits<float>::infinity();
  for (const Format& format : formats) {
    for (const bool upright : {false, true}) {
      const Eigen::Array2f lying(format.long_side, format.short_side);
      const Eigen::Array2f size = upright ? lying.reverse().eval() : lying;
      const float share = format.share * (upright ? upright_share : 1 - upright_share);
      const float cost = ((middle / size - 0.5F) / framing_spread).square().sum() / 2 - std::log(share / size.prod());
      if ((reach <= overhang * size).all() && cost < least_cost) {
        least_cost = cost;
        best = size;
      }
    }
  }
  return best;
}

}  // namespace sugatami::capture
