#include "symmetry/bones.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <random>

#include "text/cp932.hpp"

namespace sugatami::symmetry {
namespace {

/// A trunk of the usual size, to which a test adds its bones.
class Skeleton {
 public:
  Skeleton() {
    add("センター", {0, 8, 0}, "");
    add("上半身", {0, 13, 0});
    add("首", {0, 16, 0}, "上半身");
    add("頭", {0, 17, 0}, "首");
    add("両目", {0, 20, 0}, "頭");
  }

  Skeleton& add(std::string_view name, const Eigen::Vector3f& position, std::string_view parent = "センター") {
    model_.bones.push_back(
        {cp932::encode(name), position, parent.empty() ? std::nullopt : std::optional(index(parent))});
    return *this;
  }

  std::string twin_of(std::string_view name) const {
    const auto twin = pair_bones(model_).twins.twin(index(name));
    return twin ? cp932::decode(model_.bones[*twin].name) : "none";
  }

  const model::Model& model() const { return model_; }

 private:
  std::size_t index(std::string_view name) const { return model_.find_bone(name) - model_.bones.data(); }

  model::Model model_;
};

}  // namespace

TEST_CASE("bones at each other's reflection are twins, though no name shows it", "[symmetry]") {
  const auto bones =
      Skeleton().add("スカート_0_1", {1, 11, -1}).add("スカート_0_7", {-1, 11, -1}).add("スカート_0_0", {0, 11, -1.4F});
  CHECK(bones.twin_of("スカート_0_1") == "スカート_0_7");
  CHECK(bones.twin_of("スカート_0_0") == "スカート_0_0");
}

TEST_CASE("position wins over numbers that run differently on each side", "[symmetry]") {
  const float slip = GENERATE(0.F, 0.04F);
  const auto bones = Skeleton()
                         .add("左袖_1", {3, 13, 0.5F})
                         .add("左袖_2", {3, 13, -0.5F})
                         .add("右袖_1", {-3 + slip, 13, -0.5F})
                         .add("右袖_2", {-3 + slip, 13, 0.5F});
  CHECK(bones.twin_of("左袖_1") == "右袖_2");
  CHECK(bones.twin_of("右袖_1") == "左袖_2");
}

TEST_CASE("names settle bones that share a position", "[symmetry]") {
  const auto bones = Skeleton()
                         .add("左肩P", {1, 15, 0})
                         .add("左肩C", {1, 15, 0})
                         .add("右肩C", {-1, 15, 0})
                         .add("右肩P", {-1, 15, 0})
                         .add("腰左", {0, 11, 0})
                         .add("腰右", {0, 11, 0});
  CHECK(bones.twin_of("左肩P") == "右肩P");
  CHECK(bones.twin_of("腰左") == "腰右");
}

TEST_CASE("parents settle unnamed bones that share a position, even on the mid-plane", "[symmetry]") {
  const auto bones = Skeleton()
                         .add("a", {1, 12, 0})
                         .add("b", {2, 12, 0})
                         .add("c", {-2, 12, 0})
                         .add("d", {-1, 12, 0})
                         .add("under a", {3, 9, 0}, "a")
                         .add("under b", {3, 9, 0}, "b")
                         .add("under c", {-3, 9, 0}, "c")
                         .add("under d", {-3, 9, 0}, "d")
                         .add("knot 1", {0, 7, 0}, "a")
                         .add("knot 2", {0, 7, 0}, "d");
  CHECK(bones.twin_of("under a") == "under d");
  CHECK(bones.twin_of("under b") == "under c");
  CHECK(bones.twin_of("knot 1") == "knot 2");
}

TEST_CASE("slightly uneven bones pair by like names or by their parents", "[symmetry]") {
  const auto bones = Skeleton()
                         .add("hair_1", {1, 18, 0}, "頭")
                         .add("hair_5", {-1.1F, 18.1F, 0}, "頭")
                         .add("tip", {2, 15, 0}, "hair_1")
                         .add("end", {-2.2F, 15, 0}, "hair_5");
  CHECK(bones.twin_of("hair_1") == "hair_5");
  CHECK(bones.twin_of("tip") == "end");
}

TEST_CASE("a bone does not pair across chains on a like name alone", "[symmetry]") {
  const auto bones = Skeleton()
                         .add("hair_1", {1, 18, 0})
                         .add("hair_2", {-2, 18, 0})
                         .add("hair_3", {-1, 18, 0})
                         .add("tip_1", {1.5F, 16, 0}, "hair_1")
                         .add("tip_2", {-1.6F, 16, 0}, "hair_2");
  CHECK(bones.twin_of("tip_1") == "none");
}

TEST_CASE("a named pair that is far from even still pairs, if nothing fits better", "[symmetry]") {
  CHECK(Skeleton().add("左髪", {1, 18, 0}).add("右髪", {-2, 14, 0}).twin_of("左髪") == "右髪");
}

TEST_CASE("unrelated bones near each other's reflection have no twin", "[symmetry]") {
  const auto bones = Skeleton().add("sword", {2, 10, 0}).add("pouch", {-2.2F, 10, 0}).add("右盾", {-4, 12, 0});
  CHECK(bones.twin_of("sword") == "none");
  CHECK(bones.twin_of("右盾") == "none");
}

TEST_CASE("bones a little off the mid-plane stay themselves", "[symmetry]") {
  const auto bones = Skeleton().add("tie1", {0.03F, 14, -1}).add("tie2", {-0.02F, 13.95F, -1}, "tie1");
  CHECK(bones.twin_of("tie1") == "tie1");
}

TEST_CASE("standard limbs pair by name, and are reported where they are uneven or missing", "[symmetry]") {
  const auto bones = Skeleton()
                         .add("左腕", {1.5F, 15, 0})
                         .add("右腕", {-1.52F, 15, 0})
                         .add("左ひじ", {4, 13, 0})
                         .add("右ひじ", {-3, 12, 0})
                         .add("飾り", {-4, 13, 0})
                         .add("右足", {-1, 10, 0});
  CHECK(bones.twin_of("左ひじ") == "右ひじ");
  CHECK(pair_bones(bones.model()).uneven_limbs == std::vector<std::string>{"左ひじ", "右足"});
}

TEST_CASE("pairing is its own inverse, in heaps of bones with looping parents", "[symmetry]") {
  std::mt19937 random(GENERATE(range(0, 10)));
  const auto any = [&] { return static_cast<float>(random() % 7) * 0.1F - 0.3F; };
  model::Model model;
  for (int bone = 0; bone < 300; ++bone) {
    const std::string name = std::array{"左", "右", ""}[random() % 3] + std::to_string(random() % 50);
    model.bones.push_back({cp932::encode(name), {any(), 15 + any(), 0}, random() % 300});
  }
  const Matching twins = pair_bones(model).twins;
  for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
    REQUIRE(twins.twin(twins.twin(bone).value_or(bone)).value_or(bone) == bone);
  }
}

}  // namespace sugatami::symmetry
