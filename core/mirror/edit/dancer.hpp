// A motion played on a body, so that an edit can ask where the dancer is.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/figure.hpp"
#include "vmd/motion.hpp"
#include "vmd/switches.hpp"

namespace sugatami::mirror {

/// The model that a dance is played on, and how to move it across the stage.
class Body {
 public:
  /// With no model, or one that is no dancer, it is the standard skeleton, spelled as the tracks spell it.
  /// `versions` holds the bone tracks of each version of the dance that will be played.
  Body(const std::optional<model::Model>& model, std::span<const vmd::RecordTracks> versions);

  const model::Figure& figure() const { return figure_; }

  /// As a motion holds it.
  std::string_view name_of(std::size_t joint) const;

  /// The tracks, with the whole dancer moved along x.
  vmd::RecordTracks shift(vmd::RecordTracks tracks, float by) const;

 private:
  void find_carriers(std::span<const vmd::RecordTracks> versions);

  model::Model model_;
  model::Figure figure_;
  std::vector<std::size_t> carriers_;  ///< Bones whose parents never turn, and below which lies all that must move.
};

class Dancer {
 public:
  /// The body and the switches must outlive it.
  Dancer(const Body& body, const vmd::RecordTracks& tracks, const vmd::Switches& switches);

  const model::Figure& figure() const { return body_.figure(); }
  const vmd::RecordTrack& track(std::size_t joint) const { return tracks_[joint]; }

  model::Figure::Pose pose(int frame) const;
  model::Figure::LegIk leg_ik(int frame) const;
  model::Figure::Pose world(int frame) const { return figure().place(pose(frame), leg_ik(frame)); }

  /// How far the root, the centre and the groove have taken her along x.
  float stands_at(int frame) const;

 private:
  const Body& body_;
  const vmd::Switches& switches_;
  std::vector<vmd::RecordTrack> tracks_;
};

/// A ball that stands for part of the body.
struct Landmark {
  std::size_t joint = 0;
  float radius = 0;
  float above = 0;  ///< From the joint to its centre, upward at rest.

  Eigen::Vector3f centre(const model::Figure::Pose& world) const;
};

/// The trunk, the head, and the joints of the limbs, sized by the figure's legs.
std::vector<Landmark> landmarks_of(const model::Figure& figure);

}  // namespace sugatami::mirror
