// What the operations need of a PMX or PMD model. Names are CP932, as MMD compares them with a motion's.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bytes/source.hpp"
#include "report/error.hpp"

namespace sugatami::model {

/// On top of its own keys, a bone takes a share of another's turn or move from rest (付与).
struct Inheritance {
  std::size_t source = 0;
  float ratio = 1;  ///< May be negative.
  bool rotation = true;
  bool translation = false;
};

struct IkLink {
  std::size_t bone = 0;
  bool hinge = false;  ///< Its limits let it turn about x alone, as a knee's do.
};

/// Turns the links until the effector reaches the bone that holds the chain.
struct IkChain {
  std::size_t effector = 0;
  std::vector<IkLink> links{};  ///< From the effector's end: the knee, then the hip.
};

/// The axes on which MMD's editor shows a bone's turn. Keys do not depend on them.
struct LocalAxes {
  Eigen::Vector3f x = Eigen::Vector3f::UnitX();
  Eigen::Vector3f z = Eigen::Vector3f::UnitZ();
};

/// Positions and axes are in model space, at rest.
struct Bone {
  std::string name{};
  Eigen::Vector3f position = Eigen::Vector3f::Zero();
  std::optional<std::size_t> parent{};
  std::optional<Inheritance> inherits{};
  std::optional<IkChain> ik{};
  std::optional<Eigen::Vector3f> fixed_axis{};  ///< A twist bone turns about this alone. Of unit length.
  std::optional<LocalAxes> local_axes{};
};

struct VertexMove {
  std::uint32_t vertex = 0;
  Eigen::Vector3f offset = Eigen::Vector3f::Zero();
};

struct GroupMember {
  std::uint32_t morph = 0;
  float weight = 0;
};

/// A morph of any other kind than vertex or group has only its name.
struct Morph {
  std::string name{};
  std::vector<VertexMove> moves{};
  std::vector<GroupMember> members{};
};

/// Every index is in range, since a reference to what the file lacks is left out, and every number is finite.
/// A parent or a source may come after its bone, and they may form loops.
struct Model {
  std::string name{};
  std::vector<Eigen::Vector3f> vertices{};
  std::vector<Bone> bones{};
  std::vector<Morph> morphs{};

  /// The first bone with this name.
  const Bone* find_bone(std::string_view utf8) const;

  /// Thigh + shin in model units, averaged over the legs that have the standard bones.
  std::optional<float> leg_length() const;
};

/// Reads PMX 2.0, PMX 2.1 or PMD, as far as the end of the morphs.
Result<Model> read(const Source& file);

}  // namespace sugatami::model
