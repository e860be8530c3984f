#include "symmetry/symmetry.hpp"

#include <span>

#include "symmetry/bones.hpp"
#include "symmetry/morphs.hpp"
#include "symmetry/rigging.hpp"
#include "text/cp932.hpp"

namespace sugatami::symmetry {
namespace {

template <class Item>
std::vector<Twin> by_name(const std::vector<Item>& items, const Matching& matching) {
  std::vector<Twin> twins;
  twins.reserve(items.size());
  for (std::size_t item = 0; item < items.size(); ++item) {
    twins.push_back(
        {items[item].name, matching.twin(item).transform([&](std::size_t twin) { return items[twin].name; })});
  }
  return twins;
}

/// That of the nearest standard bone above it. An IK bone belongs with what it moves, wherever it hangs.
std::optional<names::Part> part_by_parents(std::span<const model::Bone> bones, std::span<const Twin> by_own_name,
                                           std::size_t first) {
  constexpr int most_generations = 256;  // parents may form a loop
  std::optional<std::size_t> bone = first;
  for (int generation = 0; bone && !by_own_name[*bone].part && generation < most_generations; ++generation) {
    bone = generation == 0 && bones[*bone].ik ? bones[*bone].ik->effector : bones[*bone].parent;
  }
  return bone ? by_own_name[*bone].part : std::nullopt;
}

void assign_parts(std::span<const model::Bone> bones, const Matching& matching, std::span<Twin> twins) {
  for (Twin& twin : twins) {
    twin.part = names::standard_part(twin.name);
  }
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    const std::size_t twin = matching.twin(bone).value_or(bone);
    twins[bone].part = twins[twin].part = twins[twin].part.or_else([&] { return part_by_parents(bones, twins, bone); });
  }
}

}  // namespace

Symmetry find_symmetry(const model::Model& model) {
  auto [matching, uneven_limbs] = pair_bones(model);
  std::vector<Twin> bones = by_name(model.bones, matching);
  assign_parts(model.bones, matching, bones);
  for (std::size_t bone = 0; const auto& [reversed, misfit] : compare_rigging(model.bones, matching)) {
    bones[bone].reversed = reversed;
    bones[bone++].misfit = misfit ? cp932::decode(model.bones[*misfit].name) : "";
  }
  return {std::move(bones), by_name(model.morphs, pair_morphs(model)), std::move(uneven_limbs)};
}

}  // namespace sugatami::symmetry
