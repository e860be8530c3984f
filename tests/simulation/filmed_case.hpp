// A film's keypoints beside the truth, as a folder holds them: keypoints.json, truth.csv and case.json.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "keypoints/clip.hpp"
#include "simulation/camera.hpp"
#include "simulation/motion.hpp"

namespace sugatami::simulation {

struct Case {
  std::string name{};
  Motion motion{};
  Camera camera{};
  keypoints::Clip clip{};
};

/// The cases in the subfolders whose names start with `prefix`. The truth is 30 frames a second, in cm for a leg of
/// 82. It has no rotations but the ways that the face, feet and palms point, so the others are inferred.
std::vector<Case> read_cases(const std::filesystem::path& folder, const std::string& prefix);

std::string read_text(const std::filesystem::path& path);

}  // namespace sugatami::simulation
