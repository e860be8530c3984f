#include "support/model_file.hpp"

#include <array>
#include <cstdint>

#include "support/bytes.hpp"
#include "text/cp932.hpp"
#include "text/unicode.hpp"

namespace sugatami::test {
namespace {

std::string filler(std::size_t size) { return std::string().append(size, '\7'); }
std::string count(std::size_t value) { return pack(static_cast<std::uint32_t>(value)); }
std::string short_count(std::size_t value) { return pack(static_cast<std::uint16_t>(value)); }
std::string vector(const Eigen::Vector3f& value) { return pack(value.x(), value.y(), value.z()); }

class PmxWriter {
 public:
  explicit PmxWriter(const PmxStyle& style) : style_(style), size_(style.index_size) {}

  std::string write(const model::Model& model) const {
    std::string file = "PMX " + pack(style_.version, '\x08', style_.utf8, static_cast<char>(style_.extra_uvs)) +
                       std::string(6, static_cast<char>(size_)) + names(model.name) + names("comment");
    file += count(model.vertices.size());
    const std::array weights{size_, 2 * size_ + 4, 4 * size_ + 16, 2 * size_ + 40, 4 * size_ + 16};
    for (std::size_t turn = 0; const Eigen::Vector3f& vertex : model.vertices) {
      const std::size_t skinning = turn++ % weights.size();
      file += vector(vertex) + filler(20 + 16 * style_.extra_uvs) + static_cast<char>(skinning) +
              filler(weights[skinning] + 4);
    }
    file += count(3) + filler(3 * size_) + count(1) + text("skin.png") + count(2);
    for (const bool shared_toon : {false, true}) {
      file += names("material") + filler(66 + 2 * size_) + pack(shared_toon) + filler(shared_toon ? 1 : size_) +
              text("memo") + count(3);
    }
    file += count(model.bones.size());
    for (std::size_t turn = 0; const model::Bone& bone : model.bones) {
      file += names(bone.name) + vector(bone.position) + index(bone.parent.value_or(-1)) + count(0) +
              bone_options(bone, turn++ % 2 == 1);
    }
    file += count(model.morphs.size());
    for (std::size_t turn = 0; const model::Morph& morph : model.morphs) {
      file += names(morph.name) + '\1' + morph_body(morph, turn++);
    }
    return file;
  }

 private:
  std::string index(std::size_t value) const { return count(value).substr(0, size_); }

  std::string text(const std::string& name) const {
    std::string bytes = cp932::decode(name);
    if (!style_.utf8) {
      std::string wide;
      for (const char32_t character : unicode::from_utf8(bytes)) {
        wide += short_count(character);
      }
      bytes = wide;
    }
    return count(bytes.size()) + bytes;
  }

  std::string names(const std::string& name) const { return text(name) + text("english"); }

  /// `padded` adds the options that no reader keeps.
  std::string bone_options(const model::Bone& bone, bool padded) const {
    unsigned flags = padded ? 0x2001 : 0;
    std::string options = padded ? index(0) : filler(12);
    if (const auto& inherits = bone.inherits) {
      flags |= (inherits->rotation ? 0x100 : 0) | (inherits->translation ? 0x200 : 0);
      options += index(inherits->source) + pack(inherits->ratio);
    }
    if (bone.fixed_axis) {
      flags |= 0x400;
      options += vector(*bone.fixed_axis);
    }
    if (bone.local_axes) {
      flags |= 0x800;
      options += vector(bone.local_axes->x) + vector(bone.local_axes->z);
    }
    options += filler(padded ? 4 : 0);
    if (bone.ik) {
      flags |= 0x20;
      options += index(bone.ik->effector) + filler(8) + count(bone.ik->links.size());
      for (const auto& [link, hinge] : bone.ik->links) {
        options += index(link) + pack(hinge) + (hinge ? vector({-3, 0, 0}) + vector({0, 0, 0}) : "");
      }
    }
    return short_count(flags) + options;
  }

  std::string morph_body(const model::Morph& morph, std::size_t turn) const {
    std::string entries;
    for (const auto& [vertex, offset] : morph.moves) {
      entries += index(vertex) + vector(offset);
    }
    for (const auto& [member, weight] : morph.members) {
      entries += index(member) + pack(weight);
    }
    if (!entries.empty()) {
      return pack(!morph.moves.empty()) + count(morph.moves.size() + morph.members.size()) + entries;
    }
    constexpr std::array<std::size_t, 9> sizes{28, 16, 16, 16, 16, 16, 113, 4, 25};
    return static_cast<char>(2 + turn % sizes.size()) + count(1) + filler(size_ + sizes[turn % sizes.size()]);
  }

  PmxStyle style_;
  std::size_t size_;
};

/// The tail, the kind and the field whose meaning depends on the kind. A twist bone points at its parent.
std::string pmd_bone_kind(const model::Bone& bone) {
  if (const auto& inherits = bone.inherits) {
    const auto percent = static_cast<std::int16_t>(100 * inherits->ratio);
    return percent == 100 ? filler(2) + '\5' + short_count(inherits->source)
                          : short_count(inherits->source) + '\x09' + pack(percent);
  }
  return bone.fixed_axis ? short_count(bone.parent.value_or(-1)) + '\x08' + filler(2) : filler(5);
}

std::string pmd_ik_chains(const std::vector<model::Bone>& bones) {
  std::string chains;
  std::size_t chain_count = 0;
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    if (const auto& ik = bones[bone].ik) {
      ++chain_count;
      chains += short_count(bone) + short_count(ik->effector) + static_cast<char>(ik->links.size()) + filler(6);
      for (const model::IkLink& link : ik->links) {
        chains += short_count(link.bone);
      }
    }
  }
  return short_count(chain_count) + chains;
}

}  // namespace

std::string write_pmx(const model::Model& model, const PmxStyle& style) { return PmxWriter(style).write(model); }

std::string write_pmd(const model::Model& model) {
  std::string file = "Pmd" + pack(1.F) + field(model.name, 20) + field("comment", 256) + count(model.vertices.size());
  for (const Eigen::Vector3f& vertex : model.vertices) {
    file += vector(vertex) + filler(26);
  }
  file += count(3) + filler(6) + count(1) + filler(70) + short_count(model.bones.size());
  for (const model::Bone& bone : model.bones) {
    file += field(bone.name, 20) + short_count(bone.parent.value_or(-1)) + pmd_bone_kind(bone) + vector(bone.position);
  }
  file += pmd_ik_chains(model.bones);

  // The base lists the vertices backwards, so that a reader which ignores it goes wrong.
  const std::size_t vertices = model.vertices.size();
  file += short_count(model.morphs.size() + 1) + field("base", 20) + count(vertices) + '\0';
  for (std::size_t entry = 0; entry < vertices; ++entry) {
    file += count(vertices - 1 - entry) + vector(model.vertices[vertices - 1 - entry]);
  }
  for (const model::Morph& morph : model.morphs) {
    file += field(morph.name, 20) + count(morph.moves.size()) + '\1';
    for (const auto& [vertex, offset] : morph.moves) {
      file += count(vertices - 1 - vertex) + vector(offset);
    }
  }
  return file;
}

model::Model small_model() {
  using cp932::encode;
  return {
      .name = encode("見本"),
      .vertices = {{1, 2, 3}, {-1, 2, 3}, {0, 4, 0}, {2, 0, 0}, {-2, 0, 0}},
      .bones = {{encode("センター"), {0, 8, 0}},
                {encode("左足"), {1, 10, 0}, 0},
                {encode("左ひざ"), {1, 6, -3}, 1},
                {encode("左足首"), {1, 2, -3}, 2}},
      .morphs = {{encode("ウィンク"), {{0, {0, -1, 0}}, {3, {1, 0, 0}}}}, {encode("ウィンク右"), {{1, {0, -1, 0}}}}},
  };
}

}  // namespace sugatami::test
