#include "symmetry/symmetry.hpp"

#include "symmetry/bones.hpp"
#include "symmetry/morphs.hpp"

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

}  // namespace

Symmetry find_symmetry(const model::Model& model) {
  auto [bones, uneven_limbs] = pair_bones(model);
  return {by_name(model.bones, bones), by_name(model.morphs, pair_morphs(model)), std::move(uneven_limbs)};
}

}  // namespace sugatami::symmetry
