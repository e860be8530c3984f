#include "mirror/fit.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/motion_file.hpp"

namespace sugatami::mirror {
namespace {

model::Model model_with(const std::vector<std::string>& bones) {
  model::Model model;
  for (const std::string& name : bones) {
    model.bones.push_back({cp932::encode(name)});
  }
  return model;
}

bool fits_motion(const model::Model& model, const test::MotionFile& motion) {
  return fits(symmetry::find_symmetry(model), MemorySource(motion.bytes())).value();
}

const model::Model dancer = model_with({"センター", "上半身", "下半身", "首", "頭", "左腕", "右腕", "左足", "右足"});
const model::Model stage = model_with({"全ての親", "センター", "とても長い名前の回り舞台"});

}  // namespace

TEST_CASE("a dance fits a dancer who lacks its clothes, and not a stage that has its centre", "[fit]") {
  const test::MotionFile dance{.bones = {{"全ての親"}, {"センター"}, {"左腕"}, {"裾1"}, {"裾2"}, {"裾3"}}};
  CHECK(fits_motion(dancer, dance));
  CHECK_FALSE(fits_motion(stage, dance));
  CHECK(is_humanoid(dancer));
  CHECK_FALSE(is_humanoid(stage));
}

TEST_CASE("a stage's own motion fits the stage, and a camera fits nothing", "[fit]") {
  const test::MotionFile turntable{.bones = {{"とても長い名前の回り舞台"}}};
  CHECK(fits_motion(stage, turntable));
  CHECK_FALSE(fits_motion(dancer, turntable));
  CHECK_FALSE(fits_motion(dancer, {.cameras = {{}}}));
}

}  // namespace sugatami::mirror
