#include "mirror/mirror.hpp"

#include "bytes.hpp"
#include "convert.hpp"

namespace sugatami::bindings {
namespace {

using mirror::Report;
using mirror::Settings;
using mirror::Swap;
using vmd::KeyCounts;

Outcome<Report> mirror_file(Bytes file, Output output, const Settings& settings) {
  JsSink sink(std::move(output));
  return mirror::mirror(JsSource(std::move(file)), sink, settings);
}

Outcome<Report> inspect_file(Bytes file) { return mirror::inspect(JsSource(std::move(file))); }

}  // namespace

EMSCRIPTEN_BINDINGS(mirror) {
  using emscripten::value_object;

  value_object<Settings>("MirrorSettings")
      .field("scene", &Settings::scene)
      .field("morphs", &Settings::morphs)
      .field("model", &Settings::model);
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
  register_outcome<Report>("MirrorOutcome");
  emscripten::function("mirror(file, output, settings)", &mirror_file);
  emscripten::function("inspect(file)", &inspect_file);
}

}  // namespace sugatami::bindings
