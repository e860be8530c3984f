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

}  // namespace

TEST_CASE("a PMX is read whole in every style", "[model]") {
  Model model = small_model();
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
  const auto result = read_file(write_pmd(small_model()));
  REQUIRE(result);
  CHECK(write_pmx(*result) == write_pmx(small_model()));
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

TEST_CASE("an index out of range is refused with its section", "[model]") {
  const bool pmx = GENERATE(false, true);
  Model model = small_model();
  model.morphs[1].moves[0].vertex = 5;
  const Error bad_vertex = read_file(in_format(pmx, model)).error();
  CHECK(std::pair(bad_vertex.code, bad_vertex.section) == std::pair(ErrorCode::bad_value, Section::morph));

  model.bones[1].parent = 4;
  const std::string file = in_format(pmx, model);
  const Error bad_parent = read_file(file).error();
  CHECK(std::pair(bad_parent.code, bad_parent.section) == std::pair(ErrorCode::bad_value, Section::bone));
  CHECK(file.at(bad_parent.offset) == 4);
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
  test::for_each_changed_byte(in_format(GENERATE(false, true), small_model()), [](const std::string& file) {
    const auto model = read_file(file);
    REQUIRE((model ? symmetry::find_symmetry(*model).bones.size() == model->bones.size()
                   : model.error().offset <= file.size()));
  });
}

}  // namespace sugatami::model
