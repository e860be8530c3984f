#include "model/pmx.hpp"

#include <array>

#include "text/cp932.hpp"
#include "text/unicode.hpp"

namespace sugatami::model {
namespace {

constexpr std::size_t text_length_size = 4;

namespace bone_flag {
constexpr unsigned tail_is_bone = 0x1, ik = 0x20, inherits_rotation = 0x100, inherits_translation = 0x200,
                   fixed_axis = 0x400, local_axes = 0x800, outside_parent = 0x2000;
}

enum class MorphKind : std::uint8_t { group, vertex };

class PmxReader {
 public:
  explicit PmxReader(Fields& fields) : fields_(fields) {}

  Model read() {
    Model model;
    read_header();
    model.name = read_name();
    skip_texts(2);  // the comment, in Japanese and English
    fields_.enter(Section::vertex);
    model.vertices = read_vertices();
    fields_.enter(Section::face);
    fields_.skip_records(vertex_index_);
    fields_.enter(Section::texture);
    skip_texts(fields_.count(text_length_size));
    fields_.enter(Section::material);
    skip_materials();
    fields_.enter(Section::bone);
    model.bones = read_bones();
    fields_.enter(Section::morph);
    model.morphs = read_morphs(model.vertices.size());
    return model;
  }

 private:
  void read_header() {
    constexpr std::size_t known_settings = 8;
    fields_.skip(4);  // signature
    const auto version = fields_.number<float>();
    fields_.require(version >= 2 && version < 3);
    const std::size_t settings = fields_.number<std::uint8_t>();
    fields_.require(settings >= known_settings);
    utf8_ = fields_.number<std::uint8_t>() != 0;
    extra_uvs_ = fields_.number<std::uint8_t>();
    fields_.require(extra_uvs_ <= 4);
    for (std::size_t* index :
         {&vertex_index_, &texture_index_, &material_index_, &bone_index_, &morph_index_, &body_index_}) {
      const std::size_t size = fields_.number<std::uint8_t>();
      *index = fields_.require(size == 1 || size == 2 || size == 4) ? size : 1;
    }
    fields_.skip(settings - known_settings);
  }

  std::vector<Eigen::Vector3f> read_vertices() {
    const std::size_t bone = bone_index_;
    const std::array weight_sizes{bone, 2 * bone + 4, 4 * bone + 16, 2 * bone + 40, 4 * bone + 16};
    const std::size_t normal_and_uvs = 20 + 16 * extra_uvs_;
    std::vector<Eigen::Vector3f> vertices(fields_.count(17 + normal_and_uvs + bone));
    for (Eigen::Vector3f& vertex : vertices) {
      vertex = fields_.vector();
      fields_.skip(normal_and_uvs);
      if (const std::size_t skinning = fields_.number<std::uint8_t>();
          fields_.require(skinning < weight_sizes.size())) {
        fields_.skip(weight_sizes[skinning] + 4);  // weights, edge
      }
    }
    return vertices;
  }

  void skip_materials() {
    const std::size_t colours_and_textures = 66 + 2 * texture_index_;
    for (std::size_t left = fields_.count(colours_and_textures); left > 0; --left) {
      skip_texts(2);
      fields_.skip(colours_and_textures);
      const bool shared_toon = fields_.number<std::uint8_t>() != 0;
      fields_.skip(shared_toon ? 1 : texture_index_);
      skip_texts(1);
      fields_.skip(4);  // face count
    }
  }

  std::vector<Bone> read_bones() {
    std::vector<Bone> bones(fields_.count(26 + 2 * bone_index_));
    for (Bone& bone : bones) {
      bone.name = read_name();
      bone.position = fields_.vector();
      bone.parent = fields_.optional_index(bone_index_, bones.size());
      fields_.skip(4);  // layer
      read_bone_options(bone, bones.size());
    }
    return bones;
  }

  void read_bone_options(Bone& bone, std::size_t bone_count) {
    const unsigned flags = fields_.number<std::uint16_t>();
    const auto has = [&](unsigned flag) { return (flags & flag) != 0; };
    fields_.skip(has(bone_flag::tail_is_bone) ? bone_index_ : 12);
    if (has(bone_flag::inherits_rotation | bone_flag::inherits_translation)) {
      const auto source = fields_.optional_index(bone_index_, bone_count);
      const float ratio = fields_.scalar();
      if (source) {
        bone.inherits = {*source, ratio, has(bone_flag::inherits_rotation), has(bone_flag::inherits_translation)};
      }
    }
    if (has(bone_flag::fixed_axis)) {
      bone.fixed_axis = direction_of(fields_.vector());
    }
    if (has(bone_flag::local_axes)) {
      bone.local_axes = {fields_.vector(), fields_.vector()};
    }
    fields_.skip(has(bone_flag::outside_parent) ? 4 : 0);
    if (has(bone_flag::ik)) {
      bone.ik = read_ik_chain(bone_count);
    }
  }

  std::optional<IkChain> read_ik_chain(std::size_t bone_count) {
    const auto effector = fields_.optional_index(bone_index_, bone_count);
    fields_.skip(8);  // iterations, angle limit
    std::vector<IkLink> links;
    for (std::size_t left = fields_.count(bone_index_ + 1); left > 0; --left) {
      const auto bone = fields_.optional_index(bone_index_, bone_count);
      const bool limited = fields_.number<std::uint8_t>() != 0;
      const bool hinge = limited && read_limits_are_hinge();
      if (bone) {
        links.push_back({*bone, hinge});
      }
    }
    return effector ? std::optional(IkChain{*effector, std::move(links)}) : std::nullopt;
  }

  bool read_limits_are_hinge() {
    const Eigen::Vector3f lower = fields_.vector();
    const Eigen::Vector3f upper = fields_.vector();
    return lower.x() != upper.x() && lower.y() == upper.y() && lower.z() == upper.z();
  }

  std::vector<Morph> read_morphs(std::size_t vertex_count) {
    const std::size_t uv = vertex_index_ + 16;
    // By kind: group, vertex, bone, five of UV, material, flip, impulse.
    const std::array entry_sizes{morph_index_ + 4,      vertex_index_ + 12, bone_index_ + 28, uv, uv, uv, uv, uv,
                                 material_index_ + 113, morph_index_ + 4,   body_index_ + 25};
    std::vector<Morph> morphs(fields_.count(14));
    for (Morph& morph : morphs) {
      morph.name = read_name();
      fields_.skip(1);  // panel
      const auto kind = fields_.number<std::uint8_t>();
      if (!fields_.require(kind < entry_sizes.size())) {
        break;
      }
      if (MorphKind{kind} == MorphKind::group) {
        morph.members = read_members(fields_.count(entry_sizes[kind]), morphs.size());
      } else if (MorphKind{kind} == MorphKind::vertex) {
        morph.moves = read_moves(fields_.count(entry_sizes[kind]), vertex_count);
      } else {
        fields_.skip_records(entry_sizes[kind]);
      }
    }
    return morphs;
  }

  std::vector<GroupMember> read_members(std::size_t count, std::size_t morph_count) {
    std::vector<GroupMember> members;
    for (; count > 0; --count) {
      const auto morph = fields_.optional_index(morph_index_, morph_count);
      const auto weight = fields_.number<float>();
      if (morph && std::isfinite(weight)) {
        members.push_back({static_cast<std::uint32_t>(*morph), weight});
      }
    }
    return members;
  }

  std::vector<VertexMove> read_moves(std::size_t count, std::size_t vertex_count) {
    std::vector<VertexMove> moves;
    moves.reserve(count);
    for (; count > 0; --count) {
      const VertexMove move{fields_.index(vertex_index_), fields_.vector()};
      if (move.vertex < vertex_count) {
        moves.push_back(move);
      }
    }
    return moves;
  }

  /// The Japanese name, which is the one that motions use. The English one after it is passed.
  std::string read_name() {
    const std::string name = fields_.bytes(fields_.count(1));
    skip_texts(1);
    return cp932::encode(utf8_ ? name : unicode::to_utf8(unicode::from_utf16le(name)));
  }

  void skip_texts(std::size_t count) {
    for (; count > 0; --count) {
      fields_.skip_records(1);
    }
  }

  Fields& fields_;
  bool utf8_ = false;
  std::size_t extra_uvs_ = 0;
  // The size in bytes of each kind of index.
  std::size_t vertex_index_ = 1;
  std::size_t texture_index_ = 1;
  std::size_t material_index_ = 1;
  std::size_t bone_index_ = 1;
  std::size_t morph_index_ = 1;
  std::size_t body_index_ = 1;
};

}  // namespace

Model read_pmx(Fields& fields) { return PmxReader(fields).read(); }

}  // namespace sugatami::model
