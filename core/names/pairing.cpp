#include "names/pairing.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <vector>

#include "names/winks.hpp"

namespace sugatami::names {
namespace {

/// The one name in the set that a doubtful marker leads to.
std::optional<std::string> proven_twin(std::string_view name, std::span<const Marker> markers, const Opposites& names) {
  std::optional<std::string> twin;
  for (const Marker& marker : markers) {
    if (marker.certainty == Certainty::sure) {
      continue;
    }
    if (std::string candidate = swap_sides(name, markers, &marker); names.contains(candidate)) {
      if (twin && twin != candidate) {
        return std::nullopt;
      }
      twin = std::move(candidate);
    }
  }
  return twin;
}

Opposite by_markers(std::string_view name, const Opposites& names, std::size_t width) {
  const std::vector<Marker> markers = find_markers(name, width);
  if (auto twin = proven_twin(name, markers, names);
      twin && proven_twin(*twin, find_markers(*twin, width), names) == name) {
    return {.name = std::move(*twin)};
  }
  const std::string swapped = swap_sides(name, markers);
  const bool has_doubt = std::ranges::contains(markers, Certainty::doubtful, &Marker::certainty);
  return {
      .name = swapped.substr(0, width),
      .doubtful = has_doubt && (swapped == name || !names.contains(swapped)),
      // A name that fills its field and then shrinks may have needed bytes that were never saved.
      .cut = swapped.size() > width || (name.size() == width && swapped.size() < width),
  };
}

/// `LeftHandMiddle1` is cut to `RightHandMiddle`; if that is in the set too, it goes back to the whole name.
void restore_cut_twins(std::span<const std::string_view> names, Opposites& opposites, std::size_t width) {
  for (const std::string_view name : names) {
    if (const Opposite& opposite = opposites[name]; opposite.cut && swap_sides(name).size() > width) {
      if (const auto twin = opposites.find(opposite.name); twin != opposites.end()) {
        twin->second = {.name = std::string(name)};
      }
    }
  }
}

/// Winks pair among themselves first. One that is left over takes the usual spelling of its opposite, if that is free.
void pair_winks(Opposites& opposites) {
  std::map<std::string_view, std::vector<std::string>> unpaired;  // with the spellings of the other eye
  for (auto& [name, opposite] : opposites) {
    if (auto others = opposite_winks(name);
        !others.empty() && (opposite.name == name || !opposites.contains(opposite.name))) {
      unpaired.emplace(name, std::move(others));
      opposite = {.name = std::string(name), .doubtful = true};
    }
  }
  const auto take = [&](std::string_view name, std::string_view other) { opposites[name] = {std::string(other)}; };
  const auto is_free = [&](std::string_view name) { return unpaired.contains(name) && opposites[name].doubtful; };
  constexpr std::size_t most_spellings = 16;
  for (std::size_t rank = 0; rank < most_spellings; ++rank) {
    for (const auto& [name, others] : unpaired) {
      if (rank < others.size() && is_free(name) && is_free(others[rank])) {
        take(name, others[rank]);
        take(others[rank], name);
      }
    }
  }
  std::vector<std::string_view> claimed;
  for (const auto& [name, others] : unpaired) {
    const std::string& usual = others.front();
    if (is_free(name) && !opposites.contains(usual) && !std::ranges::contains(claimed, usual)) {
      claimed.emplace_back(usual);
      take(name, usual);
    }
  }
}

}  // namespace

std::optional<std::string> opposite_in_any_set(std::string_view name, const Rules& rules) {
  const std::vector<Marker> markers = find_markers(name, rules.width);
  const bool all_sure =
      std::ranges::all_of(markers, [](const Marker& marker) { return marker.certainty == Certainty::sure; });
  if (!all_sure || name.size() == rules.width || (rules.winks && !opposite_winks(name).empty())) {
    return std::nullopt;
  }
  return swap_sides(name, markers).substr(0, rules.width);
}

Opposites pair_names(std::span<const std::string_view> names, const Rules& rules) {
  Opposites opposites(std::bit_ceil(names.size()));  // a power of two spares every look-up a division
  for (const std::string_view name : names) {
    opposites[name];
  }
  for (auto& [name, opposite] : opposites) {
    opposite = by_markers(name, opposites, rules.width);
  }
  restore_cut_twins(names, opposites, rules.width);
  if (rules.winks) {
    pair_winks(opposites);
  }
  return opposites;
}

}  // namespace sugatami::names
