#include "accuracy/suites.hpp"

#include "simulation/detector.hpp"
#include "simulation/gait.hpp"
#include "simulation/moves.hpp"

namespace sugatami::accuracy {
namespace {

using keypoints::Joint;
using simulation::Case;
using simulation::Motion;
using simulation::Random;

constexpr std::size_t generated_clips = 24;

/// COCO's points, from a phone.
Case simulate(const std::string& name, const Motion& motion, bool with_pose, Random& random) {
  Case filmed{.name = name, .motion = motion};
  do {
    filmed.camera = random_camera(random, motion);
  } while (filmed.camera.fov_degrees < 50);
  keypoints::Clip& clip = filmed.clip = film(motion, filmed.camera);
  misplace(clip, motion, filmed.camera, random, random.in_ratio(0.002F, 0.015F));
  add_noise(clip, random, random.in_ratio(0.006F, 0.015F));
  distort_pose(clip, random, random.in_ratio(0.035F, 0.06F), random.normal(0.12F), random.between(0, 0.6F));
  if (!with_pose) {
    simulation::drop_pose(clip);
  }
  simulation::leave_out(clip, Joint::left_heel, Joint::right_toe);
  simulation::leave_out(clip, Joint::left_thumb, Joint::right_pinky);
  lose_points(clip, random, 0.02F);
  swap_sides(clip, random, 0.1F);
  return filmed;
}

}  // namespace

std::vector<Suite> make_suites(unsigned seed, const std::optional<std::filesystem::path>& films) {
  Random random(seed);
  std::vector<Suite> suites{{"simulated walks, 2D + 3D"},
                            {"simulated walks, 2D"},
                            {"simulated walks, 2D, lens given", {}, true},
                            {"simulated moves, 2D"}};
  for (std::size_t i = 0; i < generated_clips; ++i) {
    simulation::Gait gait = simulation::random_gait(random, 4);
    gait.seconds = std::min(4.F, 6 / gait.speed);
    const Motion steps = walk(gait, simulation::random_proportions(random));
    const std::string name = std::to_string(i);
    suites[0].cases.push_back(simulate(name, steps, true, random));
    suites[1].cases.push_back(simulate(name, steps, false, random));
    suites[3].cases.push_back(
        simulate(name, random_moves(random, 4, simulation::random_proportions(random)), false, random));
  }
  suites[2].cases = suites[1].cases;
  if (films) {
    Suite detected{"films, real detector", simulation::read_cases(*films, "fixed")};
    std::ranges::move(simulation::read_cases(*films, "tele"), std::back_inserter(detected.cases));
    Suite again{"films' dances, simulated, 2D + 3D"};
    for (const Case& filmed : detected.cases) {
      for (int take = 0; take < 2; ++take) {
        again.cases.push_back(simulate(filmed.name, filmed.motion, true, random));
      }
    }
    suites.push_back(std::move(again));
    suites.push_back(std::move(detected));
  }
  return suites;
}

}  // namespace sugatami::accuracy
