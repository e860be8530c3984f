#include "symmetry/morphs.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "names/markers.hpp"
#include "names/winks.hpp"
#include "symmetry/movement.hpp"

namespace sugatami::symmetry {
namespace {

using model::Morph;

// In units of mirror_difference.
constexpr float most_twin_difference = 0.35F;
constexpr float least_sided_difference = 0.7F;  // from its own reflection

/// Gives the morphs that move one side of the mesh, and so should not be taken for their own twins.
std::vector<bool> pair_by_movement(const model::Model& model, Matching& twins) {
  std::vector<bool> sided(model.morphs.size());
  std::vector<std::size_t> morphs;
  std::vector<Movement> movements;
  float reach = 0;
  for (std::size_t morph = 0; morph < model.morphs.size(); ++morph) {
    const auto movement =
        twins.twin(morph) ? std::nullopt : measure_movement(model.morphs[morph].moves, model.vertices);
    sided[morph] = movement && mirror_difference(*movement, *movement) >= least_sided_difference;
    if (sided[morph]) {
      morphs.push_back(morph);
      movements.push_back(*movement);
      reach = std::max(reach, most_twin_difference * movement->radius);
    }
  }
  const std::vector centres(std::from_range, movements | std::views::transform(&Movement::centre));
  std::vector<Candidate> candidates;
  for (const Candidate& near : near_reflections(centres, reach)) {
    if (const float cost = mirror_difference(movements[near.one], movements[near.other]);
        cost <= most_twin_difference) {
      candidates.push_back({morphs[near.one], morphs[near.other], cost});
    }
  }
  twins.pair_cheapest(std::move(candidates));
  return sided;
}

using Recipe = std::map<std::size_t, float>;  // weight by morph

/// Groups are twins if each mixes the twins of what the other does. Marks those that mix one side only.
void pair_groups(std::span<const Morph> morphs, Matching& twins, std::vector<bool>& sided) {
  std::map<Recipe, std::size_t> awaited;
  for (std::size_t group = 0; group < morphs.size(); ++group) {
    Recipe recipe;
    Recipe mirrored;
    for (const auto& [morph, weight] : morphs[group].members) {
      recipe[morph] = weight;
      mirrored[twins.twin(morph).value_or(morph)] = weight;
    }
    if (recipe == mirrored || twins.twin(group)) {
      continue;
    }
    sided[group] = true;
    if (const auto twin = awaited.extract(recipe)) {
      twins.pair(twin.mapped(), group);
    } else {
      awaited.emplace(mirrored, group);
    }
  }
}

}  // namespace

Matching pair_morphs(const model::Model& model) {
  Matching twins = match_names({std::from_range, model.morphs | std::views::transform(&Morph::name)}, {.winks = true});
  std::vector<bool> sided = pair_by_movement(model, twins);
  pair_groups(model.morphs, twins, sided);
  for (std::size_t morph = 0; morph < model.morphs.size(); ++morph) {
    const std::string& name = model.morphs[morph].name;
    if (!sided[morph] && names::swap_sides(name) == name && names::opposite_winks(name).empty()) {
      twins.pair(morph, morph);
    }
  }
  return twins;
}

}  // namespace sugatami::symmetry
