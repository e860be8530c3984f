#include "trace/report.hpp"

#include "numbers.hpp"
#include "trace/track.hpp"

namespace sugatami::bindings {
namespace {

using capture::UnreliableSpan;
using center::TriangleReport;
using emscripten::register_type;
using emscripten::value_object;
using trace::Candidate;
using trace::Report;
using trace::SolverReport;
using trace::Track;
using trace::WrittenBone;

template <class Vector, int Axis>
double get_axis(const Vector& vector) {
  return vector[Axis];
}

template <class Vector, int Axis>
void set_axis(Vector& vector, double value) {
  vector[Axis] = value;
}

void register_parts() {
  using Eigen::Vector2d;
  using Eigen::Vector3d;

  register_names<keypoints::Format>();
  register_names<keypoints::Layout>();
  register_names<keypoints::Joint>();
  register_names<trace::Method>();
  register_names<trace::Scope>();
  register_names<Basis>();
  register_names<capture::Reason>();
  register_type<std::vector<float>>("Float32Array<ArrayBuffer>");
  register_type<std::vector<std::uint8_t>>("Uint8Array<ArrayBuffer>");
  register_type<std::vector<std::uint32_t>>("Uint32Array<ArrayBuffer>");

  value_object<Vector2d>("ImageSize")
      .field("width", &get_axis<Vector2d, 0>, &set_axis<Vector2d, 0>)
      .field("height", &get_axis<Vector2d, 1>, &set_axis<Vector2d, 1>);
  value_object<Vector3d>("Position")
      .field("x", &get_axis<Vector3d, 0>, &set_axis<Vector3d, 0>)
      .field("y", &get_axis<Vector3d, 1>, &set_axis<Vector3d, 1>)
      .field("z", &get_axis<Vector3d, 2>, &set_axis<Vector3d, 2>);
  value_object<Figure>("Figure").field("value", &Figure::value).field("basis", &Figure::basis);
  value_object<SolverReport>("SolverReport")
      .field("fov", &SolverReport::fov_degrees)
      .field("tilt", &SolverReport::tilt_degrees)
      .field("roll", &SolverReport::roll_degrees)
      .field("cameraPosition", &SolverReport::camera_position)
      .field("torsoLength", &SolverReport::torso_length)
      .field("hipWidth", &SolverReport::hip_width)
      .field("mendedSwaps", &SolverReport::mended_swaps);
  emscripten::register_optional<SolverReport>();
  value_object<TriangleReport>("TriangleReport")
      .field("upright", &TriangleReport::upright)
      .field("xyScale", &TriangleReport::xy_scale)
      .field("zScale", &TriangleReport::z_scale);
  emscripten::register_optional<TriangleReport>();
  value_object<Candidate>("Candidate")
      .field("framesSeen", &Candidate::frames_seen)
      .field("portraitFrame", &Candidate::portrait_frame)
      .field("skeleton", &Candidate::skeleton);
  register_type<std::vector<Candidate>>("Candidate[]");
  value_object<UnreliableSpan>("UnreliableSpan")
      .field("first", &UnreliableSpan::first)
      .field("last", &UnreliableSpan::last)
      .field("reason", &UnreliableSpan::reason);
  register_type<std::vector<UnreliableSpan>>("UnreliableSpan[]");
  value_object<WrittenBone>("WrittenBone").field("name", &WrittenBone::name).field("keys", &WrittenBone::keys);
  register_type<std::vector<WrittenBone>>("WrittenBone[]");
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace_report) {
  register_parts();
  value_object<Report>("TraceReport")
      .field("format", &Report::format)
      .field("layout", &Report::layout)
      .field("has3d", &Report::has_3d)
      .field("inputFrames", &Report::input_frames)
      .field("fps", &Report::frame_rate)
      .field("seconds", &Report::seconds)
      .field("imageSize", &Report::image_size)
      .field("imageSizeBasis", &Report::image_size_basis)
      .field("people", &Report::people)
      .field("person", &Report::person)
      .field("method", &Report::method)
      .field("solver", &Report::solver)
      .field("triangle", &Report::triangle)
      .field("unreliable", &Report::unreliable)
      .field("unreliableShare", &Report::unreliable_share)
      .field("scope", &Report::scope)
      .field("legLength", &Report::leg_length)
      .field("firstFrame", &Report::first_frame)
      .field("lastFrame", &Report::last_frame)
      .field("tolerance", &Report::tolerance)
      .field("groove", &Report::groove)
      .field("bones", &Report::bones)
      .field("warnings", &Report::warnings);
  value_object<Track>("TrackArrays")
      .field("center", &Track::center)
      .field("contacts", &Track::contacts)
      .field("inputFrames", &Track::input_frames)
      .field("keypoints", &Track::keypoints)
      .field("keyFrames", &Track::key_frames);
  emscripten::function("jointName(index)", +[](int index) { return static_cast<keypoints::Joint>(index); });
  emscripten::function("jointCount()", +[] { return keypoints::joint_count; });
}

}  // namespace sugatami::bindings
