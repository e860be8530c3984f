#include "symmetry/bones.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>

#include "names/markers.hpp"
#include "symmetry/rigging.hpp"

namespace sugatami::symmetry {
namespace {

using model::Bone;

constexpr float exact_distance = 0.01F;  // model units: what rounding and editors' mirror tools leave
// As parts of the model's size, which is about 17 units:
constexpr float slight_distance = 0.005F;  // too little to see
constexpr float near_distance = 0.02F;     // what placing each side by hand leaves

// What each kind of evidence multiplies a distance by.
constexpr float named_twins_factor = 0.3F;
constexpr float twin_parents_factor = 0.25F;
constexpr float alike_names_factor = 0.7F;
constexpr float unlike_rigging_factor = 20;

constexpr std::array standard_limbs{"肩", "腕", "ひじ", "手首", "足", "ひざ", "足首", "足ＩＫ", "つま先ＩＫ"};

/// A distance from the origin that a few far-flung bones do not sway.
float model_size(std::span<const Eigen::Vector3f> positions) {
  std::vector<float> distances{0};
  for (const Eigen::Vector3f& position : positions) {
    distances.push_back(position.norm());
  }
  const auto upper = distances.begin() + static_cast<std::ptrdiff_t>(distances.size() * 4 / 5);
  std::ranges::nth_element(distances, upper);
  return *upper;
}

/// Generations below a root. Parents nearly always come first in the file; one that does not counts as a root.
std::vector<std::size_t> depths_of(std::span<const Bone> bones) {
  std::vector<std::size_t> depths(bones.size());
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    depths[bone] = bones[bone].parent ? depths[*bones[bone].parent] + 1 : 0;
  }
  return depths;
}

/// `スカート_0_1` and `スカート_0_7`, or `左袖_1` and `右袖_4`: they differ only in one stretch, a third of the name at
/// most.
bool alike(const std::string& one, const std::string& other) {
  const std::string swapped = names::swap_sides(one);
  const auto same_start = std::ranges::mismatch(swapped, other).in2 - other.begin();
  const auto same_end =
      std::ranges::mismatch(std::views::reverse(swapped), std::views::reverse(other)).in2 - other.rbegin();
  return 3 * (same_start + same_end) >= 2 * std::max(std::ssize(swapped), std::ssize(other));
}

class BonePairer {
 public:
  explicit BonePairer(const model::Model& model)
      : model_(model),
        bones_(model.bones),
        positions_(std::from_range, bones_ | std::views::transform(&Bone::position)),
        size_(model_size(positions_)),
        by_name_(match_names({std::from_range, bones_ | std::views::transform(&Bone::name)}, {})),
        neighbours_(near_reflections(positions_, reach(near_distance))),
        twins_(bones_.size()) {}

  /// From the surest evidence to the weakest.
  BoneSymmetry pair() && {
    std::vector<std::string> uneven_limbs = pair_standard_limbs();
    drop_unlike_rivals();
    pair_lone_reflections();
    pair_names_within(reach(slight_distance));
    pair_down_the_hierarchy();
    pair_names_within(INFINITY);
    return {std::move(twins_), std::move(uneven_limbs)};
  }

 private:
  float reach(float part_of_size) const { return std::max(exact_distance, part_of_size * size_); }
  float distance(std::size_t one, std::size_t other) const {
    return (reflect(positions_[one]) - positions_[other]).norm();
  }
  float off_plane(const Candidate& pair) const {
    return std::min(std::abs(positions_[pair.one].x()), std::abs(positions_[pair.other].x()));
  }

  /// These go by name whatever their shape: every motion means the other arm by 右腕.
  std::vector<std::string> pair_standard_limbs() {
    std::vector<std::string> uneven;
    for (const std::string limb : standard_limbs) {
      const Bone* left = model_.find_bone("左" + limb);
      const Bone* right = model_.find_bone("右" + limb);
      if (left && right) {
        twins_.pair(left - bones_.data(), right - bones_.data());
      }
      if (left && right ? (reflect(left->position) - right->position).norm() > reach(slight_distance) : left || right) {
        uneven.push_back((left ? "左" : "右") + limb);
      }
    }
    return uneven;
  }

  /// Helpers along a limb lie so close that one may rest at the reflection of its twin's neighbour.
  void drop_unlike_rivals() {
    const auto has_alike_namesake = [&](std::size_t bone) {
      const auto twin = by_name_.twin(bone);
      return twin && rigged_alike(bones_[bone], bones_[*twin]);
    };
    std::erase_if(neighbours_, [&](const Candidate& pair) {
      return !rigged_alike(bones_[pair.one], bones_[pair.other]) &&
             (has_alike_namesake(pair.one) || has_alike_namesake(pair.other));
    });
  }

  /// Two bones that are each the only one at the other's reflection are twins, whatever their names say.
  void pair_lone_reflections() {
    std::vector<Candidate> exact = neighbours_;
    std::erase_if(exact, [](const Candidate& pair) { return pair.cost > exact_distance; });
    std::vector<std::size_t> reflections(bones_.size());
    for (const Candidate& pair : exact) {
      ++reflections[pair.one];
      ++reflections[pair.other];
    }
    for (const Candidate& pair : exact) {
      if (reflections[pair.one] == 1 && reflections[pair.other] == 1 && off_plane(pair) > reach(slight_distance) / 2) {
        twins_.pair(pair.one, pair.other);
      }
    }
  }

  void pair_names_within(float most_distance) {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
      if (const auto twin = by_name_.twin(bone); twin && distance(bone, *twin) <= most_distance) {
        twins_.pair(bone, *twin);
      }
    }
  }

  /// A generation at a time, so that each bone can ask whether its parent's twin is its candidate's parent.
  void pair_down_the_hierarchy() {
    const std::vector<std::size_t> depths = depths_of(bones_);
    std::map<std::size_t, std::vector<Candidate>> generations;
    for (const Candidate& pair : neighbours_) {
      generations[std::max(depths[pair.one], depths[pair.other])].push_back(pair);
    }
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
      if (!by_name_.twin(bone) && distance(bone, bone) <= reach(near_distance)) {
        generations[depths[bone]].push_back({bone, bone, distance(bone, bone)});
      }
    }
    for (const auto& [depth, candidates] : generations) {
      std::vector<Candidate> weighed;
      for (const Candidate& pair : candidates) {
        if (const auto cost = weigh(pair)) {
          weighed.push_back({pair.one, pair.other, *cost});
        }
      }
      twins_.pair_cheapest(std::move(weighed));
    }
  }

  /// How the parents of two bones stand to each other.
  enum class Parents : std::uint8_t { shared, twins, unknown, paired_elsewhere };

  Parents parents_of(const Candidate& pair) const {
    const auto one = bones_[pair.one].parent;
    const auto other = bones_[pair.other].parent;
    if (one == other) {
      return Parents::shared;
    }
    if (one && other && twins_.twin(*one) == other) {
      return Parents::twins;
    }
    const auto has_other_twin = [&](auto parent) { return parent && twins_.twin(*parent).value_or(*parent) != parent; };
    return has_other_twin(one) || has_other_twin(other) ? Parents::paired_elsewhere : Parents::unknown;
  }

  /// For bones whose names do not pair them: whether more than chance puts each near the other's reflection.
  bool plausible(const Candidate& pair, Parents parents, bool alike_names) const {
    const bool exact = pair.cost <= exact_distance;
    if (const bool on_two_sides = pair.cost + exact_distance < off_plane(pair); !on_two_sides) {
      return exact && parents == Parents::twins;
    }
    if (exact || parents == Parents::twins) {
      return true;
    }
    return alike_names ? parents != Parents::paired_elsewhere
                       : parents == Parents::shared && pair.cost <= reach(slight_distance);
  }

  std::optional<float> weigh(const Candidate& pair) const {
    if (twins_.twin(pair.one) || twins_.twin(pair.other)) {
      return std::nullopt;
    }
    const Parents parents = parents_of(pair);
    const bool named = pair.one == pair.other || by_name_.twin(pair.one) == pair.other;
    const bool alike_names = alike(bones_[pair.one].name, bones_[pair.other].name);
    if (!named && !plausible(pair, parents, alike_names)) {
      return std::nullopt;
    }
    // A bone under one side only is not its own twin as readily as one under the trunk.
    const auto parent = bones_[pair.one].parent;
    const bool under_trunk = parents == Parents::shared && (!parent || twins_.twin(*parent) == parent);
    const float parent_factor = under_trunk || parents == Parents::twins ? twin_parents_factor : 1;
    const float name_factor = alike_names ? alike_names_factor : 1;
    const bool unlike = pair.one != pair.other && !rigged_alike(bones_[pair.one], bones_[pair.other]);
    const float rigging_factor = unlike ? unlike_rigging_factor : 1;
    return (pair.cost + exact_distance) * (named ? named_twins_factor : name_factor) * parent_factor * rigging_factor;
  }

  const model::Model& model_;
  std::span<const Bone> bones_;
  std::vector<Eigen::Vector3f> positions_;
  float size_;
  Matching by_name_;
  std::vector<Candidate> neighbours_;
  Matching twins_;
};

}  // namespace

BoneSymmetry pair_bones(const model::Model& model) { return BonePairer(model).pair(); }

}  // namespace sugatami::symmetry
