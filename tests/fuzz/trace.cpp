// Every way of writing a short clip. After a form feed may come a motion for it to go into, or a model.
#include "trace/trace.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "fuzz.hpp"
#include "keypoints/reader.hpp"
#include "mirror/mirror.hpp"
#include "model/model.hpp"
#include "support/bytes.hpp"
#include "vmd/extract.hpp"

void sugatami::fuzz::check(std::string_view input) {
  constexpr std::size_t most_frames = 30;  // so that the fuzzer's time goes on odd clips, not long ones
  const std::size_t split = input.find('\f');
  const MemorySource motion(input.substr(split + 1));
  keypoints::Reader reader;
  const auto recording =
      reader.add("input", MemorySource(input.substr(0, split))).and_then([&] { return reader.finish(); });
  if (!recording || recording->frame_count > most_frames) {
    return;
  }
  trace::Settings settings{.clip = {.frame_rate = 30}, .flipped = input.size() % 2 == 0, .camera = true};
  trace::Into into;
  if (auto model = model::read(motion)) {
    settings.model = std::move(*model);
  } else if (split != std::string_view::npos) {
    into.file = &motion;
  }
  std::optional<Result<capture::Performance>> solved;
  const auto solve_once = [&](const keypoints::Clip& clip, std::optional<double> fov_degrees) {
    return solved ? *solved : solved.emplace(trace::solve(clip, fov_degrees));
  };
  const auto write = [&] {
    test::StringSink sink;
    if (const auto traced = trace::trace(*recording, sink, settings, into, solve_once)) {
      require(std::ranges::all_of(traced->track.center, [](float value) { return std::isfinite(value); }));
      const MemorySource result(sink.bytes());
      require(mirror::inspect(result).has_value());
      if (!into.file) {  // extracting refuses a key that is not finite
        const auto names = vmd::bone_names(result);
        require(vmd::extract(result, std::vector(names.begin(), names.end())).has_value());
      }
    }
  };
  write();
  settings.scope = trace::Scope::center_and_feet;
  write();
  settings.steps = true;
  write();
  settings.method = trace::Method::triangle;
  write();
}
