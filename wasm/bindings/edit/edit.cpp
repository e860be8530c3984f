// Passages, pairs and saved frames, which the page loads when one is first asked for.
#include "bytes.hpp"
#include "convert.hpp"
#include "mirror/edit/pair.hpp"
#include "mirror/edit/passage.hpp"
#include "mirror/edit/snapshot.hpp"
#include "mirror_types.hpp"
#include "rig.hpp"
#include "symmetry.hpp"

namespace sugatami::bindings {
namespace {

using mirror::Lead;
using mirror::Pair;
using mirror::PairReport;
using mirror::Passage;
using mirror::PassageReport;
using mirror::PassageSettings;
using mirror::Settings;

Outcome<PassageReport> passage(Bytes file, Output output, const Settings& settings, const PassageSettings& wanted) {
  JsSink sink(std::move(output));
  return mirror::mirror_passage(JsSource(std::move(file)), sink, settings, wanted);
}

Outcome<PairReport> pair(Bytes file, Output left, Output right, const Settings& settings, double spacing,
                         const std::optional<model::Model>& rig) {
  JsSink left_sink(std::move(left));
  JsSink right_sink(std::move(right));
  return mirror::mirror_pair(JsSource(std::move(file)), left_sink, right_sink, settings, rig, spacing);
}

Outcome<Bytes> snapshot(Bytes file, double frame) {
  return mirror::snapshot(JsSource(std::move(file)), frame).transform(copy_to_js);
}

}  // namespace

EMSCRIPTEN_BINDINGS(edit) {
  using emscripten::register_optional;
  using emscripten::value_object;

  register_names<FileKind>();
  register_rig();
  register_symmetry();
  register_mirror();
  register_optional<double>();
  value_object<Lead>("Lead")
      .field("plane", &Lead::plane)
      .field("offset", &Lead::offset)
      .field("lastFrame", &Lead::last_frame);
  register_optional<Lead>();
  value_object<PassageSettings>("PassageSettings")
      .field("from", &PassageSettings::from)
      .field("to", &PassageSettings::to)
      .field("blend", &PassageSettings::blend)
      .field("lead", &PassageSettings::lead)
      .field("rig", &PassageSettings::rig);
  value_object<Passage>("Passage")
      .field("from", &Passage::from)
      .field("to", &Passage::to)
      .field("blend", &Passage::blend)
      .field("plane", &Passage::plane)
      .field("offset", &Passage::offset);
  register_optional<Passage>();
  value_object<PassageReport>("PassageReport")
      .field("mirror", &PassageReport::mirror)
      .field("passage", &PassageReport::passage);
  value_object<Pair>("Pair")
      .field("spacing", &Pair::spacing)
      .field("closest", &Pair::closest)
      .field("closestFrame", &Pair::closest_frame)
      .field("leastSpacing", &Pair::least_spacing);
  value_object<PairReport>("PairReport").field("mirror", &PairReport::mirror).field("pair", &PairReport::pair);
  register_outcome<PassageReport>("PassageOutcome");
  register_outcome<PairReport>("PairOutcome");
  register_outcome<Bytes>("SnapshotOutcome");
  emscripten::function("passage(file, output, settings, passage)", &passage);
  emscripten::function("pair(file, left, right, settings, spacing, rig)", &pair);
  emscripten::function("snapshot(file, frame)", &snapshot);
}

}  // namespace sugatami::bindings
