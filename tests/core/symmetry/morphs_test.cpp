#include "symmetry/morphs.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>

#include "text/cp932.hpp"

namespace sugatami::symmetry {
namespace {

/// A face whose vertices are scattered at random, so that its two sides match only roughly.
class Face {
 public:
  Face() {
    std::mt19937 random(5);
    const auto any = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    model_.vertices.resize(8000);
    for (Eigen::Vector3f& vertex : model_.vertices) {
      vertex = {any(), 18 + any(), -1};
    }
  }

  /// Moves the vertices about each of `spots` by up to `offset`, which is reflected on the right.
  Face& add(std::string_view name, const std::vector<Eigen::Vector2f>& spots = {},
            const Eigen::Vector3f& offset = {0.02F, -0.1F, 0}) {
    model::Morph& morph = model_.morphs.emplace_back(cp932::encode(name));
    for (std::uint32_t vertex = 0; vertex < model_.vertices.size(); ++vertex) {
      for (const Eigen::Vector2f& spot : spots) {
        if (const float share = 1 - (model_.vertices[vertex].head<2>() - spot).norm() / 0.3F; share > 0) {
          morph.moves.push_back({vertex, share * (spot.x() < 0 ? reflect(offset) : offset)});
        }
      }
    }
    return *this;
  }

  Face& group(std::string_view name, std::vector<model::GroupMember> members) {
    model_.morphs.push_back({.name = std::string(name), .members = std::move(members)});
    return *this;
  }

  /// Each morph's twin, by index; -1 for none.
  std::vector<int> twins() const {
    const Matching matching = pair_morphs(model_);
    std::vector<int> indices(model_.morphs.size());
    for (std::size_t morph = 0; morph < indices.size(); ++morph) {
      indices[morph] = static_cast<int>(matching.twin(morph).value_or(-1));
    }
    return indices;
  }

 private:
  model::Model model_;
};

const Eigen::Vector2f left_eye(0.5F, 18.3F);
const Eigen::Vector2f right_eye(-0.5F, 18.3F);
const Eigen::Vector2f right_cheek(-0.5F, 17.7F);

}  // namespace

TEST_CASE("morphs that move no vertex pair by name or as winks, where the model has both", "[symmetry]") {
  CHECK(Face()
            .add("頬左")
            .add("頬右")
            .add("ウィンク２")
            .add("ウィンク右２")
            .add("ウィンク")
            .add("涙右")
            .add("照れ")
            .twins() == std::vector{1, 0, 3, 2, -1, -1, 6});
}

TEST_CASE("morphs with no telling name pair by their reflected movement", "[symmetry]") {
  const auto face = Face()
                        .add("close 1", {left_eye})
                        .add("widen 2", {right_eye}, {0, 0.1F, 0})
                        .add("close 2", {right_eye})
                        .add("widen 1", {left_eye}, {0, 0.1F, 0});
  CHECK(face.twins() == std::vector{2, 3, 0, 1});
}

TEST_CASE("a movement of another place, direction or size is no twin", "[symmetry]") {
  const auto face = Face()
                        .add("eye", {left_eye})
                        .add("cheek", {right_cheek})
                        .add("sideways", {right_eye}, {0.1F, 0, 0})
                        .add("stronger", {right_eye}, {0.06F, -0.3F, 0});
  CHECK(face.twins() == std::vector{-1, -1, -1, -1});
}

TEST_CASE("morphs of both sides stay themselves, however alike", "[symmetry]") {
  CHECK(Face().add("blink", {left_eye, right_eye}).add("smile", {left_eye, right_eye}).twins() == std::vector{0, 1});
}

TEST_CASE("groups pair when they mix each other's twins", "[symmetry]") {
  const auto face = Face()
                        .add("a", {left_eye})
                        .add("b", {right_eye})
                        .group("one", {{0, 0.5F}})
                        .group("both", {{0, 1}, {1, 1}})
                        .group("more", {{1, 1}})
                        .group("other", {{1, 0.5F}});
  CHECK(face.twins() == std::vector{1, 0, 5, 3, -1, 2});
}

}  // namespace sugatami::symmetry
