#include "mirror/edit/dancer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mirror/fit.hpp"
#include "text/cp932.hpp"

namespace sugatami::mirror {
namespace {

using enum skeleton::Standard;

constexpr float at_rest = 1e-5F;  // model units, or the sine of half a turn

std::string_view as_keyed(const model::Bone& bone) {
  return std::string_view(bone.name).substr(0, vmd::bone::name_width);
}

model::Model spelled_standard_model(std::span<const vmd::RecordTracks> versions) {
  model::Model model = model::standard_model();
  std::array<std::size_t, skeleton::standard_bone_count> most_keys{};
  for (const vmd::RecordTracks& tracks : versions) {
    for (const auto& [name, track] : tracks) {
      const auto bone = skeleton::find_standard(name).transform([](auto found) { return std::to_underlying(found); });
      if (bone && track.places.size() > most_keys[*bone]) {
        most_keys[*bone] = track.places.size();
        model.bones[*bone].name = name;
      }
    }
  }
  return model;
}

template <class Test>
bool any_key(std::span<const vmd::RecordTracks> versions, const model::Bone& bone, Test test) {
  return std::ranges::any_of(versions, [&](const vmd::RecordTracks& tracks) {
    const vmd::RecordTrack track = vmd::track_of(tracks, as_keyed(bone));
    return std::ranges::any_of(track.places,
                               [&](const vmd::RecordPlace& place) { return test(track.bone_key(place)); });
  });
}

bool turns(const animation::Key& key) { return key.rotation.vec().norm() > at_rest; }
bool moves(const animation::Key& key) { return turns(key) || key.position.norm() > at_rest; }

}  // namespace

Body::Body(const std::optional<model::Model>& model, std::span<const vmd::RecordTracks> versions)
    : model_(model && is_humanoid(*model) ? *model : spelled_standard_model(versions)), figure_(model_) {
  find_carriers(versions);
}

/// Many models have no root or IK parents, so a shift goes to the centre and the leg IK wherever that is the same.
void Body::find_carriers(std::span<const vmd::RecordTracks> versions) {
  std::vector<bool> is_goal(model_.bones.size());
  std::vector<bool> leads_to_goal(model_.bones.size());
  for (const auto goal : {figure_.find(center), figure_.find(left_leg_ik), figure_.find(right_leg_ik)}) {
    for (auto joint = goal; joint; joint = figure_.joint(*joint).parent) {
      (joint == goal ? is_goal : leads_to_goal)[figure_.bone_of(*joint)] = true;
    }
  }
  std::vector<bool> hands_on(model_.bones.size());
  const auto is_handed = [&](const model::Bone& bone) { return !bone.parent || hands_on[*bone.parent]; };
  for (std::size_t joint = 0; joint < figure_.size(); ++joint) {
    const std::size_t bone = figure_.bone_of(joint);
    hands_on[bone] = leads_to_goal[bone] && !is_goal[bone] && is_handed(model_.bones[bone]) &&
                     !any_key(versions, model_.bones[bone], turns);
  }
  const std::string view_centre = cp932::encode("操作中心");
  for (std::size_t bone = 0; bone < model_.bones.size(); ++bone) {
    const model::Bone& own = model_.bones[bone];
    if (is_handed(own) && !hands_on[bone] &&
        (is_goal[bone] || leads_to_goal[bone] || own.ik ||
         (own.name != view_centre && any_key(versions, own, moves)))) {
      carriers_.push_back(bone);
    }
  }
}

std::string_view Body::name_of(std::size_t joint) const { return as_keyed(model_.bones[figure_.bone_of(joint)]); }

vmd::RecordTracks Body::shift(vmd::RecordTracks tracks, float by) const {
  for (const std::size_t bone : carriers_) {
    const std::string_view name = as_keyed(model_.bones[bone]);
    tracks.try_emplace(name, vmd::track_of(tracks, name)).first->second.shift = by;
  }
  return tracks;
}

Dancer::Dancer(const Body& body, const vmd::RecordTracks& tracks, const vmd::Switches& switches)
    : body_(body), switches_(switches) {
  for (std::size_t joint = 0; joint < figure().size(); ++joint) {
    tracks_.push_back(vmd::track_of(tracks, body.name_of(joint)));
  }
}

model::Figure::Pose Dancer::pose(int frame) const {
  model::Figure::Pose pose;
  pose.reserve(tracks_.size());
  for (const vmd::RecordTrack& track : tracks_) {
    pose.push_back(track.transform_at(frame));
  }
  return pose;
}

model::Figure::LegIk Dancer::leg_ik(int frame) const {
  const auto is_on = [&](std::size_t side) {
    return figure().has_leg_ik(side) &&
           switches_.is_on(body_.name_of(*figure().find(on_side(left_leg_ik, side))), std::max(frame, 0));
  };
  return {is_on(0), is_on(1)};
}

float Dancer::stands_at(int frame) const {
  const auto joint = figure().find(groove) ? figure().find(groove) : figure().find(center);
  return joint ? figure().place(pose(frame))[*joint].position.x() - figure().joint(*joint).rest.x() : 0;
}

Eigen::Vector3f Landmark::centre(const model::Figure::Pose& world) const {
  return world[joint].position + world[joint].rotation * Eigen::Vector3f(0, above, 0);
}

std::vector<Landmark> landmarks_of(const model::Figure& figure) {
  struct Ball {
    skeleton::Standard bone;
    float radius;  // on the standard model, as is the next
    float above = 0;
  };
  constexpr auto balls = std::to_array<Ball>({{lower_body, 1.5F, -1.5F},
                                              {upper_body, 1.3F, 1.5F},
                                              {head, 1.4F, 1.2F},
                                              {left_arm, 0.6F},
                                              {left_elbow, 0.5F},
                                              {left_wrist, 0.5F},
                                              {left_middle3, 0.5F},
                                              {left_leg, 0.9F},
                                              {left_knee, 0.7F},
                                              {left_ankle, 0.7F},
                                              {left_toe, 0.4F}});
  const auto rest = [&](skeleton::Standard bone) { return figure.joint(*figure.find(bone)).rest; };
  const float scale =
      figure.has_leg(0) ? (rest(left_leg) - rest(left_ankle)).norm() / static_cast<float>(skeleton::standard_leg_length)
                        : 1;
  std::vector<Landmark> landmarks;
  for (const auto& [bone, radius, above] : balls) {
    for (std::size_t side = 0; side < (bone < left_shoulder ? 1U : 2U); ++side) {
      if (const auto joint = figure.find(on_side(bone, side))) {
        landmarks.push_back({*joint, scale * radius, scale * above});
      }
    }
  }
  return landmarks;
}

}  // namespace sugatami::mirror
