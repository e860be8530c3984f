#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {
namespace {

using Eigen::Vector2f;
using Placement = std::function<Vector2f(const std::string& part, int frame)>;

constexpr int frame_count = 20;
const Dancer still{.step = {0, 0}};
const Dancer walker{.step = {20, 0}};

std::string person(const Placement& place, int frame) {
  const auto parts = parts_of(Layout::coco_18);
  const auto point = [&](int i) {
    const Vector2f at = place(parts[i], frame);
    return std::to_string(at.x()) + "," + std::to_string(at.y()) + ",1";
  };
  return R"({"pose_keypoints_2d":[)" + joined(static_cast<int>(parts.size()), ",", point) + "]}";
}

std::string film(const Placement& place) {
  return controlnet(frame_count, [&](int f) { return person(place, f); });
}

std::string without_size(const std::string& text) { return replaced(text, "canvas", "other"); }

Vector2f lying(const std::string& part, int frame) {
  const Vector2f offset = still.pixel(part, frame) - still.hips;
  return still.hips + Vector2f(offset.y(), -offset.x());
}

Vector2f in_profile(const std::string& part, int frame) {
  return {walker.pixel("pelvis", frame).x(), walker.pixel(part, frame).y()};
}

}  // namespace

TEST_CASE("y before x is put right", "[keypoints]") {
  const bool is_normalised = GENERATE(false, true);
  const Recording recording = accepted(read_one(film([&](const std::string& part, int f) {
    return (is_normalised ? Dancer().fraction(part, f) : Dancer().pixel(part, f)).reverse().eval();
  })));
  CHECK(shows_dancer(recording, frame_count));
  CHECK(warning(recording, WarningCode::axes_exchanged));
}

TEST_CASE("a y that points up is put right where the image's height is known", "[keypoints]") {
  const bool is_normalised = GENERATE(false, true);
  const std::string text = film([&](const std::string& part, int f) {
    const Vector2f at = is_normalised ? Dancer().fraction(part, f) : Dancer().pixel(part, f);
    return Vector2f(at.x(), (is_normalised ? 1 : image_size.y()) - at.y());
  });
  const Recording recording = accepted(read_one(text));
  CHECK(shows_dancer(recording, frame_count));
  CHECK(warning(recording, WarningCode::y_axis_reversed));
  CHECK(read_one(without_size(text)).has_value() == is_normalised);
}

TEST_CASE("wrong axes that could be a turn or a reflection are refused", "[keypoints]") {
  const Placement exchanged = [](const std::string& part, int f) { return in_profile(part, f).reverse().eval(); };
  const Placement turned = [](const std::string& part, int f) { return (image_size - walker.pixel(part, f)).eval(); };
  CHECK(refused(read_one(film(exchanged))).code == ErrorCode::not_upright);
  CHECK(refused(read_one(film(turned))).code == ErrorCode::not_upright);
}

TEST_CASE("lying and standing on the hands are not taken for other axes", "[keypoints]") {
  const Placement handstand = [](const std::string& part, int f) {
    const Vector2f at = still.pixel(part, f);
    const bool is_of_arm = part.ends_with("wrist") || part.ends_with("elbow");
    return Vector2f(at.x(), is_of_arm ? at.y() + 300 : image_size.y() - 80 - at.y());
  };
  const Placement lies_down_with_back_turned = [](const std::string& part, int f) {
    return f < 3 ? still.pixel(part, f) : (still.hips + (still.pixel(part, f) - still.hips).reverse()).eval();
  };
  const auto [place, is_ever_upright] =
      GENERATE_REF(table<Placement, bool>({{lying, false}, {handstand, false}, {lies_down_with_back_turned, true}}));
  const Recording recording = accepted(read_one(film(place)));
  CHECK(clip_of(recording).frames[9].image[Joint::nose].pixel.isApprox(place("nose", 9)));
  CHECK((warning(recording, WarningCode::never_upright) == nullptr) == is_ever_upright);
}

TEST_CASE("OpenPose's scale from -1 to 1 is read, even with the hips at its origin", "[keypoints]") {
  const Dancer dancer = GENERATE(Dancer(), Dancer{.hips = image_size / 2, .step = {0, 0}});
  const Clip clip = clip_of(accepted(read_one(
      film([&](const std::string& part, int f) { return (2 * dancer.fraction(part, f) - Vector2f::Ones()).eval(); }))));
  CHECK(shows(clip.frames[7].image, Layout::coco_18, 7, dancer));
}

TEST_CASE("a given size must hold the points", "[keypoints]") {
  const Dancer dancer{.hips = {1400.5F, 500.5F}, .step = {0, 0}};
  const Recording recording =
      accepted(read_one(without_size(film([&](const std::string& part, int f) { return dancer.pixel(part, f); }))));
  for (const Vector2f& size : {Vector2f(1080, 1920), Vector2f(1920, 600)}) {
    const auto clip = make_clip(recording, {.image_size = size});
    REQUIRE_FALSE(clip);
    CHECK(clip.error().code == ErrorCode::image_size_too_small);
    CHECK(clip.error().count == 1482);
    CHECK(clip.error().limit == 744);
  }
  CHECK(make_clip(recording, {.image_size = Vector2f(1920, 730)}));  // The ankles are just cropped.
}

}  // namespace sugatami::keypoints::test
