// The library hands over files one at a time, so that a zip is never unpacked whole, and then asks for the track.
#include "center/center.hpp"

#include <cmath>

#include "bytes.hpp"
#include "center_convert.hpp"
#include "keypoints/reader.hpp"

namespace sugatami::bindings {
namespace {

using center::Computed;
using center::Settings;
using center::TargetModel;
using center::TriangleSettings;
using keypoints::ClipSettings;
using Number = std::optional<double>;

std::optional<keypoints::Reader> reader;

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

std::optional<Error> add_keypoints(const std::string& name, Bytes file) {
  return error_of((reader ? *reader : reader.emplace()).add(name, JsSource(std::move(file))));
}

Outcome<Computed> compute(Output output, const Settings& settings, std::optional<Bytes> motion, std::string name) {
  JsSink sink(std::move(output));
  const std::optional<JsSource> into(std::move(motion));
  return (reader ? *reader : reader.emplace()).finish().and_then([&](const keypoints::Recording& recording) {
    return center::compute(recording, sink, settings, {into ? &*into : nullptr, std::move(name)});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(center) {
  using emscripten::register_optional;
  using emscripten::value_object;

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
  value_object<TargetModel>("TargetModel")
      .field("legLength", &TargetModel::leg_length)
      .field("hasGroove", &TargetModel::has_groove);
  register_optional<TargetModel>();
  value_object<Settings>("CenterSettings")
      .field("clip", &Settings::clip)
      .field("method", &Settings::method)
      .field("fov", &Settings::fov_degrees)
      .field("triangle", &Settings::triangle)
      .field("model", &Settings::model)
      .field("legLength", &Settings::leg_length)
      .field("start", &get_number<&Settings::start, Settings>, &set_index<&Settings::start, Settings>)
      .field("centerOnly", &Settings::center_only)
      .field("groove", &Settings::groove)
      .field("tolerance", &Settings::tolerance);

  value_object<Computed>("Computed").field("report", &Computed::report).field("track", &Computed::track);
  register_outcome<Computed>("CenterOutcome");
  emscripten::function(
      "checkCenterSettings(settings)", +[](const Settings& settings) { return error_of(center::check(settings)); });
  emscripten::function("addKeypoints(name, file)", &add_keypoints);
  emscripten::function("dropKeypoints()", +[] { reader.reset(); });
  emscripten::function("center(output, settings, into, intoName)", &compute);
}

}  // namespace sugatami::bindings
