#include "symmetry/rigging.hpp"

#include <cmath>

#include "skeleton/standard.hpp"

namespace sugatami::symmetry {
namespace {

using model::Bone;
using model::Inheritance;

constexpr float same_ratio = 0.011F;       // a PMD holds whole percents
constexpr float same_axis_cosine = 0.99F;  // 8 degrees
constexpr int most_dials_in_a_row = 4;

std::optional<Inheritance> inheritance_of(const Bone& bone) {
  return bone.inherits && bone.inherits->ratio != 0 ? bone.inherits : std::nullopt;
}

class Comparison {
 public:
  Comparison(std::span<const Bone> bones, const Matching& twins)
      : bones_(bones), twins_(twins), riggings_(bones.size()), bears_body_(bones.size()) {
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
      if (skeleton::find_standard(bones[bone].name)) {
        for (std::optional above = bone; above && !bears_body_[*above]; above = bones[*above].parent) {
          bears_body_[*above] = true;
        }
      }
    }
  }

  std::vector<Rigging> run() && {
    for (int pass = 0; pass < most_dials_in_a_row; ++pass) {
      reverse_dials();
    }
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
      if (twins_.twin(bone)) {
        find_misfits(bone);
      }
    }
    return std::move(riggings_);
  }

 private:
  /// Whose keys go to which bone: one with no twin keeps its own.
  std::size_t image(std::size_t bone) const { return twins_.twin(bone).value_or(bone); }

  /// Whether its source must be reversed for this bone to be a mirror image. Nothing if that would not settle it.
  std::optional<bool> needs_reversal(std::size_t bone) const {
    const auto own = inheritance_of(bones_[bone]);
    const auto twins = inheritance_of(bones_[image(bone)]);
    if (!own || !twins || image(own->source) != twins->source) {
      return std::nullopt;
    }
    const bool opposite = own->ratio * twins->ratio < 0;
    return opposite && own->translation ? std::nullopt : std::optional(opposite != riggings_[bone].reversed);
  }

  /// A bone that carries part of the body is no dial: its own turn must stay a mirror image.
  void reverse_dials() {
    std::vector<int> votes(bones_.size());
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
      if (const auto needed = needs_reversal(bone); needed && twins_.twin(bone)) {
        votes[bones_[bone].inherits->source] += *needed ? 1 : -1;
      }
    }
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
      riggings_[bone].reversed = votes[bone] > 0 && !bears_body_[bone] && !bears_body_[image(bone)];
    }
  }

  void find_misfits(std::size_t bone) {
    const Bone& own = bones_[bone];
    const Bone& twin = bones_[image(bone)];
    const bool alike = rigged_alike(own, twin);
    if (!alike || own.parent.transform([&](std::size_t parent) { return image(parent); }) != twin.parent) {
      riggings_[bone].misfit = bone;
    }
    if (const auto inherits = inheritance_of(own)) {
      Rigging& source = riggings_[inherits->source];
      if (!source.misfit && (!alike || needs_reversal(bone) != source.reversed)) {
        source.misfit = bone;
      }
    }
  }

  std::span<const Bone> bones_;
  const Matching& twins_;
  std::vector<Rigging> riggings_;
  std::vector<bool> bears_body_;
};

}  // namespace

bool rigged_alike(const Bone& one, const Bone& other) {
  const auto first = inheritance_of(one);
  const auto second = inheritance_of(other);
  const bool inherit_alike = first && second
                                 ? first->rotation == second->rotation && first->translation == second->translation &&
                                       std::abs(std::abs(first->ratio) - std::abs(second->ratio)) < same_ratio
                                 : !first && !second;
  return inherit_alike && (one.fixed_axis && other.fixed_axis
                               ? std::abs(reflect(*one.fixed_axis).dot(*other.fixed_axis)) > same_axis_cosine
                               : !one.fixed_axis && !other.fixed_axis);
}

std::vector<Rigging> compare_rigging(std::span<const Bone> bones, const Matching& twins) {
  return Comparison(bones, twins).run();
}

}  // namespace sugatami::symmetry
