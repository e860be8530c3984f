// A few frames cut from one picture, which is the input over and over. Its first bytes size and place them.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "fuzz.hpp"
#include "video/appearance.hpp"
#include "video/background.hpp"
#include "video/camera_path.hpp"
#include "video/crop.hpp"
#include "video/cuts.hpp"

void sugatami::fuzz::check(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const auto byte = [&](int at) {
    return static_cast<std::uint8_t>(input[static_cast<std::size_t>(at) % input.size()]);
  };
  const int width = 1 + byte(0) % 128;
  const int height = 1 + byte(1) % 96;
  video::CutDetector cuts;
  video::BackgroundTracker background;
  std::vector<double> times;
  std::vector<video::Link> links;
  for (int frame = 0; frame < 4; ++frame) {
    std::vector<std::uint8_t> rgba;
    for (int pixel = 0; pixel < width * height; ++pixel) {
      rgba.insert(rgba.end(), 4, byte((pixel % width + byte(2 + frame)) / 3 + 61 * (pixel / width / 3)));
    }
    const video::ColourImage image{width, height, rgba};
    video::Figure dancer{.stature = static_cast<float>(byte(6))};
    for (int at = 7 + frame; Eigen::Vector2f& landmark : dancer.landmarks) {
      landmark = Eigen::Vector2i(byte(at) - 64, byte(at + 1) - 64).cast<float>();
      at += 2;
    }
    require(video::appearance_of(image, dancer).allFinite());
    std::vector<float> rgb(48);
    video::cut_crop(image, {dancer.landmarks[0], dancer.stature, dancer.landmarks[1].x()}, 4, 0, rgb);
    require(std::ranges::all_of(rgb, [](float level) { return level >= 0 && level < 1.001F; }));
    times.push_back(frame / 30.0);
    cuts.see(times.back(), video::pyramid_of(image), dancer);
    if (const auto link = background.track(times.back(), video::pyramid_of(image), dancer)) {
      links.push_back(*link);
    }
  }
  const video::CameraPath path = video::solve_camera_path(times, cuts.cuts(), links);
  require(path.frames.size() == times.size() && path.fov > 0 && path.fov < 180);
  for (const auto& camera : path.frames) {
    require(!camera || (std::isfinite(camera->pan + camera->tilt + camera->roll + camera->zoom) && camera->zoom > 0));
  }
}
