#include "model/pmd.hpp"

#include "text/cp932.hpp"

namespace sugatami::model {
namespace {

constexpr std::size_t signature_size = 7;  // with the version
constexpr std::size_t comment_size = 256;
constexpr std::size_t name_width = 20;
constexpr std::size_t vertex_size = 38;
constexpr std::size_t material_size = 70;
constexpr std::size_t bone_size = 39;
constexpr std::size_t least_ik_size = 11;
constexpr std::size_t least_morph_size = 25;
constexpr std::size_t move_size = 16;

enum class BoneKind : std::uint8_t { follows = 5, twists = 8, follows_in_part = 9 };

std::string read_name(Fields& fields) {
  const std::string field = fields.bytes(name_width);
  return field.substr(0, field.find('\0'));
}

std::vector<Bone> read_bones(Fields& fields) {
  std::vector<Bone> bones(fields.count<std::uint16_t>(bone_size));
  std::vector<std::pair<Bone*, std::size_t>> twists;  // with their tails, which may not have been read yet
  for (Bone& bone : bones) {
    bone.name = read_name(fields);
    bone.parent = fields.optional_index(2, bones.size());
    const auto tail = fields.optional_index(2, bones.size());
    const auto kind = BoneKind{fields.number<std::uint8_t>()};
    const auto source_or_percent = fields.number<std::uint16_t>();
    bone.position = fields.vector();
    if (kind == BoneKind::follows && source_or_percent < bones.size()) {
      bone.inherits = {.source = source_or_percent};
    } else if (kind == BoneKind::follows_in_part && tail) {
      bone.inherits = {.source = *tail,
                       .ratio = static_cast<float>(static_cast<std::int16_t>(source_or_percent)) / 100};
    } else if (kind == BoneKind::twists && tail) {
      twists.emplace_back(&bone, *tail);
    }
  }
  for (const auto& [bone, tail] : twists) {
    bone->fixed_axis = direction_of(bones[tail].position - bone->position);
  }
  return bones;
}

/// A PMD holds no limits: MMD knows a knee by its name.
void read_ik_chains(Fields& fields, std::vector<Bone>& bones) {
  const std::string knee = cp932::encode("ひざ");
  for (std::size_t left = fields.count<std::uint16_t>(least_ik_size); left > 0; --left) {
    const auto holder = fields.optional_index(2, bones.size());
    const auto effector = fields.optional_index(2, bones.size());
    const std::size_t link_count = fields.number<std::uint8_t>();
    fields.skip(6);  // iterations, angle limit
    std::vector<IkLink> links;
    for (std::size_t link = 0; link < link_count; ++link) {
      if (const auto bone = fields.optional_index(2, bones.size())) {
        links.push_back({*bone, bones[*bone].name.ends_with(knee)});
      }
    }
    if (holder && effector) {
      bones[*holder].ik = {*effector, std::move(links)};
    }
  }
}

/// The first morph is no expression: it lists the vertices that the others move, and they index that list.
std::vector<Morph> read_morphs(Fields& fields, std::size_t vertex_count) {
  std::vector<Morph> morphs(fields.count<std::uint16_t>(least_morph_size));
  for (Morph& morph : morphs) {
    morph.name = read_name(fields);
    morph.moves.resize(fields.count(move_size));
    fields.skip(1);  // panel
    for (VertexMove& move : morph.moves) {
      move = {fields.number<std::uint32_t>(), fields.vector()};
    }
  }
  if (morphs.empty()) {
    return morphs;
  }
  const std::vector<VertexMove> base = std::move(morphs.front().moves);
  morphs.erase(morphs.begin());
  for (Morph& morph : morphs) {
    for (VertexMove& move : morph.moves) {
      move.vertex = move.vertex < base.size() ? base[move.vertex].vertex : UINT32_MAX;
    }
    std::erase_if(morph.moves, [&](const VertexMove& move) { return move.vertex >= vertex_count; });
  }
  return morphs;
}

}  // namespace

Model read_pmd(Fields& fields) {
  Model model;
  fields.skip(signature_size);
  model.name = read_name(fields);
  fields.skip(comment_size);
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
  read_ik_chains(fields, model.bones);
  fields.enter(Section::morph);
  model.morphs = read_morphs(fields, model.vertices.size());
  return model;
}

}  // namespace sugatami::model
