#pragma once

#include <string_view>

#include "fuzz.hpp"
#include "mirror/edit/passage.hpp"
#include "mirror/mirror.hpp"
#include "support/bytes.hpp"
#include "support/motion_file.hpp"
#include "symmetry/symmetry.hpp"

namespace sugatami::fuzz {

/// Whatever mirrors can be read again, and holds as many keys.
inline void check_mirror(std::string_view file) {
  test::StringSink sink;
  if (const auto report = mirror::mirror(MemorySource(file), sink, {.scene = true, .morphs = true})) {
    const auto again = mirror::inspect(MemorySource(sink.bytes()));
    require(again ? again->keys.bone == report->keys.bone : again.error().code == ErrorCode::pose_resaved);
  }
}

/// Whatever model is read can be paired and posed, and a motion that keys its bones gives no two of them one name.
inline void check_model(std::string_view file) {
  const auto model = model::read(MemorySource(file));
  if (!model) {
    return;
  }
  const mirror::Settings settings{.model = symmetry::find_symmetry(*model)};
  require(settings.model->morphs.size() == model->morphs.size());
  std::string motion = test::MotionFile{}.parts()[0] + test::pack(static_cast<std::uint32_t>(model->bones.size()));
  for (const model::Bone& bone : model->bones) {
    motion += test::field(bone.name, 15) + std::string(96, '\0');
  }
  NullSink nowhere;
  require(mirror::mirror(MemorySource(motion), nowhere, settings).has_value());

  const std::string dance = test::MotionFile{.bones = {{"センター", 9}, {"左足ＩＫ"}, {"左腕", 4}}}.bytes();
  require(
      mirror::mirror_passage(MemorySource(dance), nowhere, settings, {.from = 3, .to = 5, .blend = 2, .rig = *model})
          .has_value());
}

}  // namespace sugatami::fuzz
