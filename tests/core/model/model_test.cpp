#include "model/model.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/bytes.hpp"
#include "support/damage.hpp"
#include "support/model_file.hpp"
#include "symmetry/symmetry.hpp"
#include "text/cp932.hpp"

namespace sugatami::model {
namespace {

using test::small_model;
using test::write_pmd;
using test::write_pmx;

Result<Model> read_file(const std::string& file) { return read(MemorySource(file)); }

std::string in_format(bool pmx, const Model& model) { return pmx ? write_pmx(model) : write_pmd(model); }

/// With leg IK, a twist bone, and bones that inherit wholly and in part.
Model rigged_model() {
  Model model = small_model();
  model.bones.push_back({.name = "ik", .ik = IkChain{3, {{2, true}, {1, false}}}});
  model.bones.push_back({.name = "twist", .position = {0, 6, 0}, .parent = 0, .fixed_axis = Eigen::Vector3f(0, 1, 0)});
  model.bones.push_back({.name = "whole", .inherits = Inheritance{1, 1}});
  model.bones.push_back({.name = "part", .inherits = Inheritance{5, -0.25F}});
  return model;
}

}  // namespace

TEST_CASE("a PMX is read whole in every style", "[model]") {
  Model model = rigged_model();
  model.bones.push_back({.name = "slides", .inherits = Inheritance{0, 2, false, true}, .local_axes = LocalAxes{}});
  model.morphs.push_back({.name = "group", .members = {{0, 0.5F}, {1, 1}}});
  model.morphs.resize(model.morphs.size() + 9, {.name = "another kind"});
  const test::PmxStyle style{
      .utf8 = GENERATE(false, true),
      .index_size = GENERATE(1U, 2U, 4U),
      .extra_uvs = GENERATE(0U, 4U),
      .version = GENERATE(2.F, 2.1F),
  };
  const auto result = read_file(write_pmx(model, style));
  REQUIRE(result);
  CHECK(write_pmx(*result) == write_pmx(model));
}

TEST_CASE("a PMD is read whole, its morphs through their base", "[model]") {
  const auto result = read_file(write_pmd(rigged_model()));
  REQUIRE(result);
  CHECK(write_pmx(*result) == write_pmx(rigged_model()));
}

TEST_CASE("a model may be empty", "[model]") { CHECK(read_file(in_format(GENERATE(false, true), {}))->bones.empty()); }

TEST_CASE("the leg length is thigh plus shin, where the model has them", "[model]") {
  Model model = small_model();
  CHECK(model.leg_length() == 9);
  model.bones.pop_back();
  CHECK_FALSE(model.leg_length());
}

TEST_CASE("a position that is not finite is read as 0", "[model]") {
  Model model = small_model();
  model.bones[0].position = {NAN, 1, INFINITY};
  CHECK((read_file(write_pmx(model))->bones[0].position == Eigen::Vector3f(0, 1, 0)));
}

TEST_CASE("a dangling reference is left out, and the rest of the model is read", "[model]") {
  const bool pmx = GENERATE(false, true);
  Model sound = rigged_model();
  sound.bones.resize(sound.bones.size() + 3, {.name = "loose"});
  Model dangling = sound;
  dangling.morphs[1].moves.push_back({.vertex = 5});
  dangling.bones[4].ik->links.push_back({.bone = 99});
  dangling.bones[8].parent = 99;
  dangling.bones[9].inherits = {.source = 99};
  dangling.bones[10].ik = {.effector = 99, .links = {{1}}};
  if (pmx) {
    sound.morphs.push_back({.name = "group", .members = {{0, 1}}});
    dangling.morphs.push_back({.name = "group", .members = {{3, 1}, {0, 1}}});
  }
  const auto result = read_file(in_format(pmx, dangling));
  REQUIRE(result);
  CHECK(write_pmx(*result) == write_pmx(sound));
}

TEST_CASE("a count too large for the file is refused before anything is allocated", "[model]") {
  const Error error = read_file(write_pmd(small_model()).replace(283, 4, test::pack(UINT32_MAX))).error();
  CHECK(std::tuple(error.code, error.section, error.offset) == std::tuple(ErrorCode::cut_short, Section::vertex, 283U));
}

TEST_CASE("other files are not models", "[model]") {
  CHECK(read_file("").error().code == ErrorCode::empty_file);
  CHECK(read_file("Vocaloid Motion Data 0002").error().code == ErrorCode::not_a_model);
  CHECK(read_file(write_pmx({}, {.version = 1})).error().code == ErrorCode::bad_value);
}

TEST_CASE("every prefix of a model is refused", "[model]") {
  test::for_each_prefix(in_format(GENERATE(false, true), small_model()),
                        [](const std::string& prefix) { REQUIRE_FALSE(read_file(prefix)); });
}

TEST_CASE("a model with any byte changed is refused, or can be paired", "[model]") {
  test::for_each_changed_byte(in_format(GENERATE(false, true), rigged_model()), [](const std::string& file) {
    const auto model = read_file(file);
    REQUIRE((model ? symmetry::find_symmetry(*model).bones.size() == model->bones.size()
                   : model.error().offset <= file.size()));
  });
}

}  // namespace sugatami::model
