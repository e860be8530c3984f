// accuracy score|cases|search [FILMS]: scores the solver, by suite or case by case, or searches for its weights.
// The search and the score use different generated clips.
#include <bit>
#include <cstdio>
#include <exception>
#include <print>
#include <span>
#include <string_view>

#include "accuracy/search.hpp"
#include "capture/capture.hpp"
#include "simulation/score.hpp"

namespace sugatami::accuracy {
namespace {

constexpr unsigned search_seed = 1001;
constexpr unsigned score_seed = 2002;

using Figures = std::array<float, sizeof(simulation::Score) / sizeof(float)>;

void print_row(const std::string& label, const Figures& figures) {
  std::print("{:40}", label);
  for (const float figure : figures) {
    std::print("{:7.2f}", figure);
  }
}

void print_scores(const Suite& suite, bool each_case) {
  Figures means{};
  for (const auto& [name, motion, camera, clip] : suite.cases) {
    const capture::Performance performance =
        capture::capture(clip, {.fov_degrees = suite.lens_given ? std::optional(camera.fov_degrees) : std::nullopt})
            .value();
    const auto figures = std::bit_cast<Figures>(
        simulation::score(simulation::motion_of(performance.samples, performance.proportions), motion));
    for (std::size_t i = 0; i < figures.size(); ++i) {
      means[i] += figures[i] / static_cast<float>(suite.cases.size());
    }
    if (each_case) {
      print_row("  " + name, figures);
      std::println("  lens {:.0f} for {:.0f}, tilt {:.1f} for {:.1f}, {} unreliable", performance.camera.fov_degrees,
                   camera.fov_degrees, performance.camera.tilt_degrees, camera.tilt_degrees,
                   performance.unreliable.size());
    }
  }
  print_row(suite.name + " (" + std::to_string(suite.cases.size()) + ")", means);
  std::println("");
}

}  // namespace
}  // namespace sugatami::accuracy

int main(int count, char** arguments) try {
  using namespace sugatami::accuracy;
  const std::span words(arguments, static_cast<std::size_t>(count));
  const std::string_view verb = count > 1 ? words[1] : "score";
  const auto films = count > 2 ? std::optional<std::filesystem::path>(words[2]) : std::nullopt;
  if (verb == "search") {
    search(make_suites(search_seed, films), 2);
    return 0;
  }
  std::println("{:40}   pose travel      x      y      z   head   feet  hands  shake   hips  slide", "");
  for (const Suite& suite : make_suites(score_seed, films)) {
    print_scores(suite, verb == "cases");
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
