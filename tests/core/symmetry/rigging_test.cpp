#include "symmetry/rigging.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/mirrored.hpp"
#include "support/motion_file.hpp"

namespace sugatami::symmetry {
namespace {

using model::Inheritance;
using test::MotionFile;
using test::Names;

class Hands {
 public:
  Hands() {
    model_.bones = {{cp932::encode("上半身"), {0, 13, 0}}};
    add("手首", 5, "上半身");
  }

  /// On both sides. The parent is given without its side, if it has one.
  void add(const std::string& name, float x, const std::string& parent = "手首") {
    for (const std::string side : {"左", "右"}) {
      const std::size_t above = index(model_.find_bone(parent) ? parent : side + parent);
      model_.bones.push_back({cp932::encode(side + name), {side == "左" ? x : -x, 13, 0}, above});
    }
  }

  void inherit(const std::string& name, const std::string& source, float left, float right) {
    (*this)["左" + name].inherits = Inheritance{index("左" + source), left};
    (*this)["右" + name].inherits = Inheritance{index("右" + source), right};
  }

  std::size_t index(const std::string& name) const { return model_.find_bone(name) - model_.bones.data(); }
  model::Bone& operator[](const std::string& name) { return model_.bones[index(name)]; }

  test::Mirrored mirror(const std::string& file) const {
    return test::mirrored(file, {.model = find_symmetry(model_)});
  }
  test::Mirrored mirror_key(const std::string& name) const { return mirror(MotionFile{.bones = {{name}}}.bytes()); }

 private:
  model::Model model_;
};

}  // namespace

TEST_CASE("a helper pairs with the one that inherits alike, though another lies at its reflection", "[symmetry]") {
  Hands hands;
  hands.add("捩2", 4);
  hands.add("捩3", 4.5F);
  hands.inherit("捩2", "手首", 0.5F, 0.5F);
  hands.inherit("捩3", "手首", 0.75F, 0.75F);
  hands["右捩2"].position.x() = -4.5F;
  hands["右捩3"].position.x() = -4.8F;
  CHECK(hands.mirror_key("右捩2").report.swaps.at(0).to == "左捩2");
  CHECK(hands.mirror_key("右捩3").report.swaps.at(0).to == "左捩3");
}

TEST_CASE("a grip that fingers follow with opposite signs gets the inverse turn", "[symmetry]") {
  Hands hands;
  hands.add("握り", 5.5F);
  hands.add("中継", 5.7F);
  hands.add("中指１", 6);
  if (GENERATE(false, true)) {
    hands.inherit("中継", "握り", 1, 1);
    hands.inherit("中指１", "中継", -0.45F, 0.45F);
  } else {
    hands.inherit("中指１", "握り", -0.45F, 0.45F);
  }
  const auto result = hands.mirror_key("左握り");
  CHECK(result.bytes == MotionFile{.bones = {{"右握り", 0, {-1, 2, 3}, {-0.1F, 0.2F, 0.3F, 0.9F}}}}.bytes());
  CHECK(result.report.warnings.empty());

  const auto pose = [](const std::string& name, const std::string& turn) {
    return cp932::encode("Vocaloid Pose Data file\nm;\n1;\nBone0{" + name + "\n0,0,0;\n" + turn + ",1;\n}\n");
  };
  CHECK(hands.mirror(pose("左握り", "1,2,3")).bytes == pose("右握り", "-1,2,3"));
}

TEST_CASE("twins that cannot hold the mirror are named once what drives them moves", "[symmetry]") {
  Hands hands;
  hands.add("飾り", 5.5F);
  std::string moved = "左飾り";
  SECTION("opposite signs on a bone of the body") {
    hands.inherit("飾り", "手首", -0.45F, 0.45F);
    moved = "左手首";
  }
  SECTION("different shares") { hands.inherit("飾り", "手首", 0.2F, 0.8F); }
  SECTION("unrelated parents") { hands["右飾り"].parent = hands.index("左手首"); }
  SECTION("axes that are no reflections") {
    hands["左飾り"].fixed_axis = hands["右飾り"].fixed_axis = Eigen::Vector3f(0.6F, 0.8F, 0);
  }
  CHECK(hands.mirror_key(moved).warned(WarningCode::unlike_twins) == Names{"左飾り"});
  CHECK(hands.mirror_key("上半身").report.warnings.empty());
}

}  // namespace sugatami::symmetry
