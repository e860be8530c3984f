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
                       std::string(6, static_cast<char>(size_)) + names("model") + names("comment");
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
              bone_options(turn++ % 2 == 1);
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

  std::string bone_options(bool all) const {
    if (!all) {
      return short_count(0) + filler(12);
    }
    const std::string links = count(2) + index(0) + '\0' + index(0) + '\1' + filler(24);
    return short_count(0x2d21) + index(0) + filler(size_ + 4 + 12 + 24 + 4) + filler(size_ + 8) + links;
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

}  // namespace

std::string write_pmx(const model::Model& model, const PmxStyle& style) { return PmxWriter(style).write(model); }

std::string write_pmd(const model::Model& model) {
  std::string file = "Pmd" + pack(1.F) + field("model", 20) + field("comment", 256) + count(model.vertices.size());
  for (const Eigen::Vector3f& vertex : model.vertices) {
    file += vector(vertex) + filler(26);
  }
  file += count(3) + filler(6) + count(1) + filler(70) + short_count(model.bones.size());
  for (const model::Bone& bone : model.bones) {
    file += field(bone.name, 20) + short_count(bone.parent.value_or(-1)) + filler(5) + vector(bone.position);
  }
  file += short_count(1) + filler(4) + '\2' + filler(6 + 4);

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
      .vertices = {{1, 2, 3}, {-1, 2, 3}, {0, 4, 0}, {2, 0, 0}, {-2, 0, 0}},
      .bones = {{encode("センター"), {0, 8, 0}},
                {encode("左足"), {1, 10, 0}, 0},
                {encode("左ひざ"), {1, 6, -3}, 1},
                {encode("左足首"), {1, 2, -3}, 2}},
      .morphs = {{encode("ウィンク"), {{0, {0, -1, 0}}, {3, {1, 0, 0}}}}, {encode("ウィンク右"), {{1, {0, -1, 0}}}}},
  };
}

}  // namespace sugatami::test
