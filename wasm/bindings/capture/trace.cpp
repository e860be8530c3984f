#include "trace/trace.hpp"

#include <cmath>

#include "bytes.hpp"
#include "capture/capture.hpp"
#include "numbers.hpp"
#include "pack.hpp"
#include "rig.hpp"

namespace sugatami::bindings {
namespace {

using capture::Performance;
using center::TriangleSettings;
using keypoints::ClipSettings;
using trace::ContactEdit;
using trace::Settings;
using trace::Traced;
using Number = std::optional<double>;

/// Where the library keeps a solution from one call to the next, and hears how far a new one is.
EMSCRIPTEN_DECLARE_VAL_TYPE(Solution);

/// Embind would wrap or cut a number that is no index into one that is. This gives one that the core refuses.
std::size_t to_index(double number) {
  return number >= 0 && number < SIZE_MAX && number == std::floor(number) ? static_cast<std::size_t>(number) : SIZE_MAX;
}

template <auto Member, class Owner>
Number get_number(const Owner& owner) {
  return owner.*Member;
}

template <auto Member, class Owner>
void set_index(Owner& owner, Number number) {
  if (number) {
    owner.*Member = to_index(*number);
  }
}

std::optional<Eigen::Vector2d> get_size(const ClipSettings& settings) {
  return settings.image_size.transform([](const Eigen::Vector2f& size) { return size.cast<double>().eval(); });
}

void set_size(ClipSettings& settings, const std::optional<Eigen::Vector2d>& size) {
  settings.image_size = size.transform([](const Eigen::Vector2d& given) { return given.cast<float>().eval(); });
}

Bytes get_camera(const Traced& traced) { return copy_to_js(traced.camera); }
void set_camera(Traced& traced, const Bytes& camera) { traced.camera = camera.as<std::string>(); }

Outcome<Traced> trace_clip(const Bytes& recording, Solution solution, Output output, const Settings& settings,
                           std::optional<Bytes> motion, std::string name) {
  const auto solve_once = [&](const keypoints::Clip& clip, Number fov_degrees) -> Result<Performance> {
    if (const val packed = solution["packed"]; !packed.isUndefined()) {
      return unpack<Performance>(Bytes(packed));
    }
    Result<Performance> solved =
        capture::capture(clip, {fov_degrees, [&](double share) { solution.call<void>("onProgress", share); }});
    if (solved) {
      solution.set("packed", pack(*solved));
    }
    return solved;
  };
  JsSink sink(std::move(output));
  const std::optional<JsSource> into(std::move(motion));
  return trace::trace(unpack<keypoints::Recording>(recording), sink, settings,
                      {into ? &*into : nullptr, std::move(name)}, solve_once);
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  using emscripten::register_optional;
  using emscripten::value_object;

  register_rig();
  register_optional<Bytes>();
  register_names<trace::Density>();
  register_names<trace::Side>();
  register_optional<double>();
  register_optional<Eigen::Vector2d>();
  value_object<ClipSettings>("ClipSettings")
      .field("fps", &ClipSettings::frame_rate)
      .field("size", &get_size, &set_size)
      .field("person", &get_number<&ClipSettings::person, ClipSettings>,
             &set_index<&ClipSettings::person, ClipSettings>);
  value_object<TriangleSettings>("TriangleSettings")
      .field("upright", &get_number<&TriangleSettings::upright, TriangleSettings>,
             &set_index<&TriangleSettings::upright, TriangleSettings>)
      .field("xyScale", &TriangleSettings::xy_scale)
      .field("zScale", &TriangleSettings::z_scale);
  value_object<ContactEdit>("ContactEdit")
      .field("side", &ContactEdit::side)
      .field("first", &get_number<&ContactEdit::first, ContactEdit>, &set_index<&ContactEdit::first, ContactEdit>)
      .field("last", &get_number<&ContactEdit::last, ContactEdit>, &set_index<&ContactEdit::last, ContactEdit>)
      .field("planted", &ContactEdit::planted);
  emscripten::register_type<std::vector<ContactEdit>>("ContactEdit[]");
  value_object<Settings>("TraceSettings")
      .field("clip", &Settings::clip)
      .field("speed", &Settings::speed)
      .field("fov", &Settings::fov_degrees)
      .field("method", &Settings::method)
      .field("triangle", &Settings::triangle)
      .field("flipped", &Settings::flipped)
      .field("contacts", &Settings::contacts)
      .field("scope", &Settings::scope)
      .field("model", &Settings::model)
      .field("legLength", &Settings::leg_length)
      .field("start", &get_number<&Settings::start, Settings>, &set_index<&Settings::start, Settings>)
      .field("keepTime", &Settings::keep_time)
      .field("groove", &Settings::groove)
      .field("keys", &Settings::keys)
      .field("tolerance", &Settings::tolerance)
      .field("steps", &Settings::steps)
      .field("camera", &Settings::camera);

  emscripten::register_type<Solution>("{ packed: Uint8Array | undefined; onProgress(share: number): void }");
  value_object<Traced>("Traced")
      .field("report", &Traced::report)
      .field("track", &Traced::track)
      .field("camera", &get_camera, &set_camera);
  register_outcome<Traced>("TraceOutcome");
  emscripten::function(
      "checkSettings(settings)", +[](const Settings& settings) { return error_of(trace::check(settings)); });
  emscripten::function("trace(recording, solution, output, settings, into, intoName)", &trace_clip);
}

}  // namespace sugatami::bindings
