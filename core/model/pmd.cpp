#include "model/pmd.hpp"

namespace sugatami::model {
namespace {

constexpr std::size_t header_size = 283;  // signature, version, name, comment
constexpr std::size_t name_width = 20;
constexpr std::size_t vertex_size = 38;
constexpr std::size_t material_size = 70;
constexpr std::size_t bone_size = 39;
constexpr std::size_t least_ik_size = 11;
constexpr std::size_t least_morph_size = 25;
constexpr std::size_t move_size = 16;

std::string read_name(Fields& fields) {
  const std::string field = fields.bytes(name_width);
  return field.substr(0, field.find('\0'));
}

std::vector<Bone> read_bones(Fields& fields) {
  std::vector<Bone> bones(fields.count<std::uint16_t>(bone_size));
  for (Bone& bone : bones) {
    bone.name = read_name(fields);
    bone.parent = fields.optional_index(2, bones.size());
    fields.skip(5);  // tail, kind, IK target
    bone.position = fields.vector();
  }
  return bones;
}

void skip_ik_chains(Fields& fields) {
  for (std::size_t left = fields.count<std::uint16_t>(least_ik_size); left > 0; --left) {
    fields.skip(4);  // target, effector
    const std::size_t links = fields.number<std::uint8_t>();
    fields.skip(6 + 2 * links);  // iterations, angle limit, links
  }
}

/// The first morph is no expression: it lists the vertices that the others move, and they index that list.
std::vector<Morph> read_morphs(Fields& fields, std::size_t vertex_count) {
  std::vector<Morph> morphs(fields.count<std::uint16_t>(least_morph_size));
  for (Morph& morph : morphs) {
    const Morph& base = morphs.front();
    morph.name = read_name(fields);
    morph.moves.resize(fields.count(move_size));
    fields.skip(1);  // panel
    for (VertexMove& move : morph.moves) {
      const auto index = fields.number<std::uint32_t>();
      if (fields.require(index < (&morph == &base ? vertex_count : base.moves.size()))) {
        move = {&morph == &base ? index : base.moves[index].vertex, fields.vector()};
      }
    }
  }
  if (!morphs.empty()) {
    morphs.erase(morphs.begin());
  }
  return morphs;
}

}  // namespace

Model read_pmd(Fields& fields) {
  Model model;
  fields.skip(header_size);
  fields.enter(Section::vertex);
  model.vertices.resize(fields.count(vertex_size));
  for (Eigen::Vector3f& vertex : model.vertices) {
    vertex = fields.vector();
    fields.skip(vertex_size - sizeof vertex);
  }
  fields.enter(Section::face);
  fields.skip_records(2);
  fields.enter(Section::material);
  fields.skip_records(material_size);
  fields.enter(Section::bone);
  model.bones = read_bones(fields);
  fields.enter(Section::ik);
  skip_ik_chains(fields);
  fields.enter(Section::morph);
  model.morphs = read_morphs(fields, model.vertices.size());
  return model;
}

}  // namespace sugatami::model
