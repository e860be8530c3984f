// The library hands over files one at a time, so that a zip is never unpacked whole, and then takes the recording.
#include <algorithm>

#include "bytes.hpp"
#include "keypoints/reader.hpp"
#include "numbers.hpp"
#include "pack.hpp"
#include "trace/track.hpp"

namespace sugatami::bindings {
namespace {

using keypoints::Recording;

std::optional<keypoints::Reader> reader;

/// What is known of a clip before it is solved.
struct ClipFacts {
  keypoints::Format format{};
  keypoints::Layout layout{};
  std::size_t frames = 0;
  std::optional<double> frame_rate{};
  std::optional<double> first_timestamp{};
  std::optional<Eigen::Vector2d> image_size{};
  bool needs_size = false;
  bool has_3d = false;
  bool has_hands = false;
  std::vector<trace::Candidate> people{};
  Warnings warnings{};
};

struct ReadClip {
  ClipFacts facts{};
  Bytes recording{val::undefined()};
};

ClipFacts facts_of(const Recording& recording) {
  const auto has_hands = [](const keypoints::Person& person) {
    return !person.hands[0].empty() || !person.hands[1].empty();
  };
  return {.format = recording.format,
          .layout = recording.layout,
          .frames = recording.frame_count,
          .frame_rate = recording.frame_rate,
          .first_timestamp = recording.timestamps.empty() ? std::nullopt : std::optional(recording.first_timestamp),
          .image_size =
              recording.image_size.transform([](const auto& size) { return size.template cast<double>().eval(); }),
          .needs_size = recording.normalised && !recording.image_size,
          .has_3d = recording.pose_source != keypoints::PoseSource::none,
          .has_hands = std::ranges::any_of(recording.people, has_hands),
          .people = trace::candidates_in(recording, recording.image_size.value_or(Eigen::Vector2f::Ones())),
          .warnings = recording.warnings};
}

keypoints::Reader& open_reader() { return reader ? *reader : reader.emplace(); }

std::optional<Error> add_keypoints(const std::string& name, Bytes file) {
  return error_of(open_reader().add(name, JsSource(std::move(file))));
}

Outcome<ReadClip> take_keypoints() {
  return open_reader().finish().transform(
      [](Recording recording) { return ReadClip{facts_of(recording), pack(recording)}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(clip) {
  emscripten::value_object<ClipFacts>("ClipFacts")
      .field("format", &ClipFacts::format)
      .field("layout", &ClipFacts::layout)
      .field("frames", &ClipFacts::frames)
      .field("fps", &ClipFacts::frame_rate)
      .field("firstTimestamp", &ClipFacts::first_timestamp)
      .field("imageSize", &ClipFacts::image_size)
      .field("needsSize", &ClipFacts::needs_size)
      .field("has3d", &ClipFacts::has_3d)
      .field("hasHands", &ClipFacts::has_hands)
      .field("people", &ClipFacts::people)
      .field("warnings", &ClipFacts::warnings);
  emscripten::value_object<ReadClip>("ReadClip")
      .field("facts", &ReadClip::facts)
      .field("recording", &ReadClip::recording);
  register_outcome<ReadClip>("ClipOutcome");
  emscripten::function("addKeypoints(name, file)", &add_keypoints);
  emscripten::function("takeKeypoints()", &take_keypoints);
  emscripten::function("dropKeypoints()", +[] { reader.reset(); });
}

}  // namespace sugatami::bindings
