#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "names/pairing.hpp"

namespace sugatami::symmetry {

inline Eigen::Vector3f reflect(const Eigen::Vector3f& vector) { return {-vector.x(), vector.y(), vector.z()}; }

/// Two items that might be twins. An item on the mid-plane may be its own.
struct Candidate {
  std::size_t one = 0;
  std::size_t other = 0;
  float cost = 0;
};

/// Pairs of items, none in two pairs: so a matching is its own inverse.
class Matching {
 public:
  explicit Matching(std::size_t items) : twins_(items) {}

  std::optional<std::size_t> twin(std::size_t item) const { return twins_[item]; }

  /// Does nothing if either is taken.
  void pair(std::size_t one, std::size_t other);

  /// Cheapest first; among equals, in the order of the items.
  void pair_cheapest(std::vector<Candidate> candidates);

 private:
  std::vector<std::optional<std::size_t>> twins_;
};

/// The pairs that the name rules give. Of items with one name, only the first takes part.
Matching match_names(const std::vector<std::string_view>& names, const names::Rules& rules);

/// Pairs of different points, each within `reach` of the other's reflection, with that distance as the cost.
/// A point keeps only its nearest few, so the work stays linear however the points are heaped.
std::vector<Candidate> near_reflections(std::span<const Eigen::Vector3f> points, float reach);

}  // namespace sugatami::symmetry
