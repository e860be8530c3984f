#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bytes.hpp"
#include "convert.hpp"
#include "text/cp932.hpp"
#include "vmd/assemble.hpp"

namespace sugatami::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(BoneKeyList);
EMSCRIPTEN_DECLARE_VAL_TYPE(MorphKeyList);

std::string name_of(const val& key) { return cp932::encode(key["name"].as<std::string>()); }

animation::Track bone_key_of(const val& key) {
  const val position = key["position"];
  const val rotation = key["rotation"];
  const auto number = [](const val& list, int index) { return list[index].as<float>(); };
  const auto point = [&](int index) { return key["curve"][index].as<std::uint8_t>(); };
  const animation::Curve curve{point(0), point(1), point(2), point(3)};
  return {name_of(key),
          {{.frame = key["frame"].as<std::uint32_t>(),
            .position = {number(position, 0), number(position, 1), number(position, 2)},
            .rotation = {number(rotation, 3), number(rotation, 0), number(rotation, 1), number(rotation, 2)},
            .curves = {curve, curve, curve, curve}}}};
}

Bytes write_motion(const BoneKeyList& bone_keys, const MorphKeyList& morph_keys) {
  std::vector<animation::Track> bones;
  for (const val& key : bone_keys) {
    bones.push_back(bone_key_of(key));
  }
  std::vector<vmd::MorphKey> morphs;
  for (const val& key : morph_keys) {
    morphs.push_back({name_of(key), key["frame"].as<std::uint32_t>(), key["weight"].as<float>()});
  }
  return copy_to_js(vmd::assemble(bones, morphs));
}

std::optional<Error> modernize(Bytes file, Output output) {
  return error_of(vmd::modernize(JsSource(std::move(file))).transform([&](const std::string& modern) {
    JsSink sink(std::move(output));
    sink.open(modern.size());
    sink.write(0, modern);
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(motion) {
  emscripten::register_type<BoneKeyList>(
      "{ name: string, frame: number, position: readonly number[], rotation: readonly number[], "
      "curve: readonly number[] }[]");
  emscripten::register_type<MorphKeyList>("{ name: string, frame: number, weight: number }[]");
  emscripten::function("writeMotion(bones, morphs)", &write_motion);
  emscripten::function("modernize(file, output)", &modernize);
}

}  // namespace sugatami::bindings
