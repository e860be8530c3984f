// The settings and the report of a mirror, which the whole-file module and the editing module share.
#pragma once

#include "convert.hpp"
#include "mirror/mirror.hpp"

namespace sugatami::bindings {

/// Needs `register_symmetry`, and the names of `FileKind`.
inline void register_mirror() {
  using emscripten::value_object;
  using mirror::Report;
  using mirror::Settings;
  using mirror::Swap;
  using vmd::KeyCounts;

  emscripten::register_type<std::vector<names::Part>>("Array<'arms' | 'upper' | 'lower' | 'face'>");
  value_object<Settings>("MirrorSettings")
      .field("scene", &Settings::scene)
      .field("morphs", &Settings::morphs)
      .field("model", &Settings::model)
      .field("parts", &Settings::parts);
  value_object<KeyCounts>("KeyCounts")
      .field("bone", &KeyCounts::bone)
      .field("morph", &KeyCounts::morph)
      .field("camera", &KeyCounts::camera)
      .field("light", &KeyCounts::light)
      .field("shadow", &KeyCounts::shadow)
      .field("ik", &KeyCounts::ik);
  value_object<Swap>("Swap")
      .field("section", &Swap::section)
      .field("from", &Swap::from)
      .field("to", &Swap::to)
      .field("records", &Swap::records);
  emscripten::register_type<std::vector<Swap>>("Swap[]");
  value_object<Report>("MirrorReport")
      .field("kind", &Report::kind)
      .field("modelName", &Report::model_name)
      .field("keys", &Report::keys)
      .field("lastFrame", &Report::last_frame)
      .field("swaps", &Report::swaps)
      .field("renamedRecords", &Report::renamed_records)
      .field("warnings", &Report::warnings);
}

}  // namespace sugatami::bindings
