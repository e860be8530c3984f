#include "vpd/write.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "text/cp932.hpp"

namespace sugatami::vpd {
namespace {

/// Six decimals. The standard library's formatting of floats would be a tenth of the download.
std::string decimal(float value) {
  constexpr long long million = 1'000'000;
  const long long millionths = std::abs(value) < 1e9F ? std::llround(static_cast<double>(value) * million) : 0;
  const auto [whole, fraction] = std::lldiv(std::abs(millionths), million);
  return (millionths < 0 ? "-" : "") + std::to_string(whole) + '.' + std::to_string(million + fraction).substr(1);
}

std::string line_of(std::span<const float> values) {
  std::string line = "  ";
  for (const float value : values) {
    line += decimal(value) + ',';
  }
  line.back() = ';';
  return line;
}

/// A motion may cut a name within a character, whose first byte would swallow the line's end.
std::string as_text(std::string_view name) {
  std::string text;
  while (!name.empty() && (name.size() > 1 || !cp932::is_lead(name[0]))) {
    const std::string_view character = cp932::character_at(name, 0);
    text += character;
    name.remove_prefix(character.size());
  }
  const bool breaks_line = std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; });
  return breaks_line || text.contains("//") ? "" : text;
}

}  // namespace

std::string write(std::string_view model_name, std::span<const PosedBone> bones, std::span<const PosedMorph> morphs) {
  std::string blocks;
  std::size_t bone_count = 0;
  for (const auto& [name, transform] : bones) {
    if (const std::string text = as_text(name); !text.empty()) {
      blocks += "Bone" + std::to_string(bone_count++) + '{' + text + "\r\n" + line_of({transform.position.data(), 3}) +
                "\t\t\t\t// trans x,y,z\r\n" + line_of({transform.rotation.coeffs().data(), 4}) +
                "\t\t// Quaternion x,y,z,w\r\n}\r\n\r\n";
    }
  }
  for (std::size_t morph_count = 0; const auto& [name, weight] : morphs) {
    if (const std::string text = as_text(name); !text.empty()) {
      blocks += "Morph" + std::to_string(morph_count++) + '{' + text + "\r\n" + line_of({&weight, 1}) +
                "\t\t\t\t// weight\r\n}\r\n\r\n";
    }
  }
  std::string model = as_text(model_name);
  std::erase(model, ';');
  return "Vocaloid Pose Data file\r\n\r\n" + model + cp932::encode(".osm;\t\t// 親ファイル名\r\n") +
         std::to_string(bone_count) + cp932::encode(";\t\t\t\t// 総ポーズボーン数\r\n\r\n") + blocks;
}

}  // namespace sugatami::vpd
