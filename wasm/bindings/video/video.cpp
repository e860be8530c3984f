// What the page's detector workers ask of the core. Pictures are ImageData, and poses are the detector's own arrays.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "keypoints/reach.hpp"
#include "video/appearance.hpp"
#include "video/background.hpp"
#include "video/camera_path.hpp"
#include "video/crop.hpp"
#include "video/cuts.hpp"

namespace sugatami::bindings {
namespace {

using emscripten::convertJSArrayToNumberVector;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(ImageData);
/// A pose's image landmarks and its stature, in fractions of the frame; the stature of its width.
EMSCRIPTEN_DECLARE_VAL_TYPE(Person);
EMSCRIPTEN_DECLARE_VAL_TYPE(Crop);
EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);
EMSCRIPTEN_DECLARE_VAL_TYPE(Links);
EMSCRIPTEN_DECLARE_VAL_TYPE(Path);

/// Several calls in a row are about one picture, so the last stays in the module's memory.
video::ColourImage image_of(const ImageData& image) {
  static val last = val::undefined();
  static std::vector<std::uint8_t> rgba;
  if (!image.strictlyEquals(last)) {
    last = image;
    rgba.resize(image["data"]["length"].as<std::size_t>());
    val(emscripten::typed_memory_view(rgba.size(), rgba.data())).call<void>("set", image["data"]);
  }
  return {image["width"].as<int>(), image["height"].as<int>(), rgba};
}

/// A view of the module's memory, which holds until the next call.
Floats cut_crop(const ImageData& image, const Crop& crop, int pixels, float black) {
  static std::vector<float> rgb;
  rgb.resize(3 * static_cast<std::size_t>(pixels * pixels));
  const auto number = [&](const char* name) { return crop[name].as<float>(); };
  video::cut_crop(image_of(image),
                  {{number("x"), number("y")}, number("side"), number("angle"), crop["isMirrored"].isTrue()}, pixels,
                  black, rgb);
  return Floats(val(emscripten::typed_memory_view(rgb.size(), rgb.data())));
}

std::optional<video::Figure> figure_of(const Person& person, const Eigen::Vector2f& size) {
  if (person.isUndefined()) {
    return std::nullopt;
  }
  const auto triples = convertJSArrayToNumberVector<float>(person["image"]);
  video::Figure figure{.stature = person["stature"].as<float>() * size.x()};
  for (std::size_t i = 0; i < figure.landmarks.size(); ++i) {
    figure.landmarks[i] = size.cwiseProduct(Eigen::Vector2f(triples.at(3 * i), triples.at(3 * i + 1)));
  }
  return figure;
}

Numbers appearance_of(const ImageData& image, const Person& person) {
  const video::ColourImage frame = image_of(image);
  const video::Appearance appearance =
      video::appearance_of(frame, *figure_of(person, Eigen::Vector2i(frame.width, frame.height).cast<float>()));
  return Numbers(val::array(appearance.data(), appearance.data() + appearance.size()));
}

/// Any number of them, end to end.
std::vector<video::Appearance> appearances_in(const Numbers& numbers) {
  constexpr std::size_t size = video::Appearance::SizeAtCompileTime;
  const auto values = convertJSArrayToNumberVector<float>(numbers);
  std::vector<video::Appearance> appearances;
  for (std::size_t at = 0; at + size <= values.size(); at += size) {
    appearances.emplace_back(video::Appearance::Map(&values[at]));
  }
  return appearances;
}

/// Each frame is first seen, before the dancer is sought in it, and then tracked.
class SceneWatcher {
 public:
  bool see(double time, const ImageData& image, const Person& dancer) {
    time_ = time;
    frame_ = video::pyramid_of(image_of(image));
    return cuts_.see(time, frame_, figure_of(dancer, video::size_of(frame_[0])));
  }

  std::optional<video::Link> track(const Person& dancer) {
    const auto figure = figure_of(dancer, video::size_of(frame_[0]));
    return background_.track(time_, std::exchange(frame_, {}), figure);
  }

  Numbers cuts() const { return Numbers(val::array(cuts_.cuts())); }

 private:
  double time_ = 0;
  video::Pyramid frame_;
  video::CutDetector cuts_;
  video::BackgroundTracker background_;
};

Path solve_camera_path(const Numbers& times, const Numbers& cuts, const Links& links) {
  const video::CameraPath path =
      video::solve_camera_path(convertJSArrayToNumberVector<double>(times), convertJSArrayToNumberVector<double>(cuts),
                               emscripten::vecFromJSArray<video::Link>(links));
  val frames = val::array();
  for (const auto& camera : path.frames) {
    frames.call<void>("push", camera ? val(*camera) : val::null());
  }
  val result = val::object();
  result.set("fov", path.fov);
  result.set("frames", frames);
  result.set("moves", val::array(path.moves.begin(), path.moves.end()));
  return Path(result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(video) {
  using keypoints::CameraMotion;
  using keypoints::TimeSpan;
  using video::Link;
  using video::Motion;

  emscripten::register_type<ImageData>("{ data: Uint8ClampedArray, width: number, height: number }");
  emscripten::register_type<Person>("{ image: Float32Array, stature: number } | undefined");
  emscripten::register_type<Crop>("{ x: number, y: number, side: number, angle: number, isMirrored?: boolean }");
  emscripten::register_type<Floats>("Float32Array");
  emscripten::register_type<Numbers>("readonly number[]");
  emscripten::register_type<Links>("readonly Link[]");
  emscripten::register_type<Path>("{ fov: number, frames: (CameraMotion | null)[], moves: TimeSpan[] }");
  emscripten::value_array<CameraMotion>("CameraMotion")
      .element(&CameraMotion::pan)
      .element(&CameraMotion::tilt)
      .element(&CameraMotion::roll)
      .element(&CameraMotion::zoom);
  emscripten::value_object<TimeSpan>("TimeSpan").field("from", &TimeSpan::from).field("to", &TimeSpan::to);
  emscripten::value_array<Motion>("Motion")
      .element(&Motion::pan)
      .element(&Motion::tilt)
      .element(&Motion::roll)
      .element(&Motion::zoom)
      .element(&Motion::focal);
  emscripten::value_object<Link>("Link")
      .field("reference", &Link::reference)
      .field("frame", &Link::frame)
      .field("motion", &Link::motion)
      .field("focalWeight", &Link::focal_weight);
  emscripten::register_optional<Link>();

  emscripten::class_<SceneWatcher>("SceneWatcher")
      .constructor()
      .function("see(time, image, dancer)", &SceneWatcher::see)
      .function("track(dancer)", &SceneWatcher::track)
      .function("cuts", &SceneWatcher::cuts);
  emscripten::function("solveCameraPath(times, cuts, links)", &solve_camera_path);
  emscripten::function("cutCrop(image, crop, pixels, black)", &cut_crop);
  emscripten::function("appearanceOf(image, person)", &appearance_of);
  emscripten::function(
      "appearanceDistance(appearance, known)", +[](const Numbers& appearance, const Numbers& known) {
        return video::appearance_distance(appearances_in(appearance).at(0), appearances_in(known));
      });
  emscripten::function(
      "isWithinReach(legs, growth, seconds)",
      +[](float legs, float growth, float seconds) { return keypoints::is_within_reach({legs, growth, seconds}); });
}

}  // namespace sugatami::bindings
