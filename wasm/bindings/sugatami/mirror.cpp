#include "mirror/mirror.hpp"

#include "bytes.hpp"
#include "convert.hpp"
#include "mirror_types.hpp"

namespace sugatami::bindings {
namespace {

using mirror::Report;
using mirror::Settings;

Outcome<Report> mirror_file(Bytes file, Output output, const Settings& settings) {
  JsSink sink(std::move(output));
  return mirror::mirror(JsSource(std::move(file)), sink, settings);
}

Outcome<Report> inspect_file(Bytes file) { return mirror::inspect(JsSource(std::move(file))); }

}  // namespace

EMSCRIPTEN_BINDINGS(mirror) {
  register_mirror();
  register_outcome<Report>("MirrorOutcome");
  emscripten::function("mirror(file, output, settings)", &mirror_file);
  emscripten::function("inspect(file)", &inspect_file);
}

}  // namespace sugatami::bindings
