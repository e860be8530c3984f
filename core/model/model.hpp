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

struct Bone {
  std::string name{};
  Eigen::Vector3f position = Eigen::Vector3f::Zero();  ///< At rest, in model space.
  std::optional<std::size_t> parent{};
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

/// Every index is in range and every number is finite. Parents may form a loop.
struct Model {
  std::vector<Eigen::Vector3f> vertices{};
  std::vector<Bone> bones{};
  std::vector<Morph> morphs{};

  /// The first bone with this name, given in UTF-8.
  const Bone* find_bone(std::string_view name) const;

  /// Thigh + shin in model units, averaged over the legs that have the standard bones.
  std::optional<float> leg_length() const;
};

/// Reads PMX 2.0, PMX 2.1 or PMD, as far as the end of the morphs.
Result<Model> read(const Source& file);

}  // namespace sugatami::model
