#include "video/registration.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace sugatami::video {
namespace {

using Eigen::Vector2d;

/// In pixels of the level at hand.
constexpr double capture_sigma = 3;
constexpr double match_sigma = 0.7;
constexpr double largest_inlier_error = 1.5;
constexpr double largest_still_error = 0.15;

/// Whether the matches lie far enough apart to show a roll and a zoom, and not to be one more person.
bool is_widespread(const std::vector<Match>& matches) {
  constexpr std::size_t fewest = 12;
  constexpr double least_width = 0.25;
  const auto across = [](const Match& match) { return match.to.x(); };
  return matches.size() >= fewest &&
         across(std::ranges::max(matches, {}, across)) - across(std::ranges::min(matches, {}, across)) > least_width;
}

/// Counted along each axis apart, since level edges stay put in a pan, and upright ones in a tilt.
bool has_stayed_put(const std::vector<Match>& matches, double pixel) {
  constexpr double least_share = 0.6;
  Vector2d balance = Vector2d::Zero();
  for (const Match& match : matches) {
    const bool is_still = match.error(Homography::Identity()) < largest_still_error * pixel;
    balance += ((is_still ? 1 : 0) - least_share) * match.weight.diagonal();
  }
  return balance.minCoeff() > 0;
}

/// Shifts the motion to suit the matches that are level with the feet: on a floor, those are as far away as the dancer.
Motion at_feet(std::vector<Match> matches, const Motion& scene, const Pyramid& frame, const Figure& dancer,
               double pixel) {
  const Vector2d reach = Vector2d(1.5, 0.06) * (dancer.stature * pixel + pixel);
  const Vector2d feet = transformed(points_from_pixels(frame, 0), dancer.foothold().cast<double>());
  for (Match& match : matches) {
    match.weight *= std::exp(-(match.to - feet).cwiseQuotient(reach).squaredNorm() / 2);
  }
  return fit_motion(matches, scene, match_sigma * pixel, {.shift = 0.1, .roll_and_zoom = Priors::fixed}).motion;
}

}  // namespace

Patches patches_of(const Pyramid& frame, const std::optional<Figure>& dancer) {
  Patches patches;
  for (std::size_t level = 0; level < patches.size(); ++level) {
    patches[level] = pick_patches(frame, level, dancer);
  }
  return patches;
}

std::optional<Registration> register_frame(const Patches& reference, const Pyramid& frame, const Homography& guess,
                                           const std::optional<Figure>& dancer) {
  constexpr double least_agreement = 0.3;
  constexpr double least_shift_weight = 3;
  // They matter only where a few patches would otherwise decide, as when a small move says nothing of the lens.
  constexpr Priors priors{.shift = 0.01, .roll_and_zoom = 0.001, .focal = 1e-5};
  Fit fit{closest_motion(guess, usual_focal)};
  Search search;
  double pixel = 0;
  for (std::size_t level = frame.size(); level-- > 0;) {
    pixel = points_from_pixels(frame, level)(0, 0);
    search = find_patches(reference[level], frame, level, fit.motion.homography(), dancer);
    for (const double sigma : {capture_sigma, match_sigma}) {
      fit = fit_motion(search.matches, fit.motion, sigma * pixel, priors);
    }
  }
  const Homography found = fit.motion.homography();
  std::erase_if(search.matches,
                [&](const Match& match) { return !(match.error(found) < largest_inlier_error * pixel); });
  if (!is_widespread(search.matches) || fit.shift_weight < least_shift_weight) {
    return std::nullopt;
  }
  const double agreement = static_cast<double>(search.matches.size()) / static_cast<double>(search.in_view);
  if (agreement < least_agreement) {
    return std::nullopt;
  }
  if (has_stayed_put(search.matches, pixel)) {
    return Registration{{}, {}, agreement};
  }
  return Registration{fit, dancer ? at_feet(search.matches, fit.motion, frame, *dancer, pixel) : fit.motion, agreement};
}

}  // namespace sugatami::video
