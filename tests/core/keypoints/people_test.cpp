#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

namespace {

/// Those who are `present`, listed in an order that changes with every frame.
Recording film(int frames, const std::vector<Dancer>& cast, const std::function<bool(int who, int frame)>& present) {
  return accepted(read_one(controlnet(frames, [&](int f) {
    std::string people;
    for (int i = 0; i < std::ssize(cast); ++i) {
      if (const int who = (i + f) % static_cast<int>(cast.size()); present(who, f)) {
        people += (people.empty() ? "" : ",") + openpose_person(f, cast[who]);
      }
    }
    return people;
  })));
}

bool always(int /*who*/, int /*frame*/) { return true; }

/// The number of sightings, or -1 if any is of someone else.
int sightings_of(const Person& person, const Dancer& dancer) {
  const bool is_pure = std::ranges::all_of(person.sightings, [&](const Sighting& sighting) {
    return shows(sighting.image, Layout::coco_18, static_cast<int>(sighting.frame), dancer);
  });
  return is_pure ? static_cast<int>(person.sightings.size()) : -1;
}

}  // namespace

TEST_CASE("people are listed by prominence, whatever their order in each frame", "[keypoints]") {
  const std::vector<Dancer> cast = {{.hips = {200, 300}, .torso = 60}, {}, {.hips = {1500, 500}, .torso = 200}};
  const Recording recording = film(30, cast, [](int who, int f) { return who != 2 || f < 5; });
  REQUIRE(recording.people.size() == 3);
  CHECK(sightings_of(recording.people[0], cast[1]) == 30);
  CHECK(sightings_of(recording.people[1], cast[0]) == 30);
  CHECK(sightings_of(recording.people[2], cast[2]) == 5);
  CHECK(warning(recording, WarningCode::several_people)->count == 3);
  CHECK(shows(clip_of(recording, 1).frames[7].image, Layout::coco_18, 7, cast[0]));
}

TEST_CASE("two alike who cross keep their own paths, even if one is hidden meanwhile", "[keypoints]") {
  const int hidden = GENERATE(0, 1, 5);
  const std::vector<Dancer> cast = {{.hips = {400, 500}, .step = {12, 0}},
                                    {.hips = {885, 500}, .step = {-12, 0}, .torso = 147}};
  const Recording recording =
      film(40, cast, [&](int who, int f) { return who == 0 || f < 20 - hidden || f >= 20 + hidden; });
  REQUIRE(recording.people.size() == 2);
  CHECK(sightings_of(recording.people[0], cast[0]) == 40);
  CHECK(sightings_of(recording.people[1], cast[1]) == 40 - 2 * hidden);
}

TEST_CASE("a bystander does not stand in for a dancer who drops out", "[keypoints]") {
  const std::vector<Dancer> cast = {{}, {.hips = {950, 480}, .step = {0, 0}, .torso = 130}};
  const auto is_away = [](int f) { return f >= 30 && f < 55; };
  const auto present = GENERATE_REF(
      as<std::function<bool(int, int)>>(), [&](int who, int f) { return who == 1 || !is_away(f); },
      [&](int who, int f) { return who == 1 ? f % 20 < 12 : !is_away(f); });
  const Recording recording = film(80, cast, present);
  REQUIRE(recording.people.size() == 2);
  CHECK(std::max(sightings_of(recording.people[0], cast[0]), sightings_of(recording.people[1], cast[0])) == 55);
}

TEST_CASE("a detector that hops between people is not followed", "[keypoints]") {
  const std::vector<Dancer> cast = {{}, {.hips = {1400, 500}}};
  const Recording recording = film(60, cast, [](int who, int f) { return (who == 1) == (f % 20 >= 14); });
  CHECK(sightings_of(recording.people[0], cast[0]) == 42);
}

TEST_CASE("one dancer is joined across cuts, and the cuts are given", "[keypoints]") {
  const Dancer wide{.step = {1, 0}, .torso = 100};
  const std::vector<Dancer> shots = {wide,
                                     {.hips = {1100, 600}, .step = {3, 0}, .torso = 300},
                                     wide,
                                     {.hips = {690, 520}, .step = {1, 0}, .torso = 110}};
  const Recording recording = film(60, shots, [](int shot, int f) { return shot == f / 15; });
  REQUIRE(recording.people.size() == 1);
  CHECK(recording.people[0].sightings.size() == 60);
  CHECK(clip_of(recording).cuts == std::vector{0.5, 1., 1.5});
}

TEST_CASE("there is no cut while someone else stays in view, nor in a long hop to a neighbour", "[keypoints]") {
  const std::vector<Dancer> cast = {{}, {.hips = {1500, 500}, .torso = 60}, {.hips = {200, 300}, .torso = 50}};
  CHECK(film(30, cast, [](int who, int f) { return who == 2 || who == f / 15; }).people.size() == 3);
  CHECK(film(30, {{}, {.hips = {1500, 500}}}, [](int who, int f) { return who == f / 15; }).people.size() == 2);
}

TEST_CASE("a fast dancer stays one person", "[keypoints]") {
  const Dancer dancer{.hips = {100, 500}, .step = {90, 0}};
  const Person person = film(20, {dancer}, always).people[0];
  CHECK(sightings_of(person, dancer) == 20);
  CHECK(person.cuts.empty());
}

TEST_CASE("a double of the dancer for a frame or two is no person, and does not take over", "[keypoints]") {
  const Recording recording =
      film(30, {{}, {.hips = {615, 510}}}, [](int who, int f) { return who == 0 || f == 9 || f == 10; });
  CHECK(recording.people.size() == 1);
  CHECK(shows_dancer(recording, 30));
}

TEST_CASE("the portrait is the sighting that is surest", "[keypoints]") {
  const auto person = [](int f) {
    return f >= 3 && f < 12 ? "" : replaced(openpose_person(f), ",0.9", f == 14 ? ",1" : ",0.5");
  };
  const Recording recording = accepted(read_one(controlnet(20, person)));
  CHECK(recording.people[0].sightings[recording.people[0].portrait].frame == 14);
}

}  // namespace sugatami::keypoints::test
