// Both methods on a short clip. After a form feed may come a motion for the track to go into.
#include "center/center.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz.hpp"
#include "keypoints/reader.hpp"
#include "mirror/mirror.hpp"
#include "support/bytes.hpp"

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
  for (const center::Method method : {center::Method::solver, center::Method::triangle}) {
    test::StringSink sink;
    const center::Into into{split == std::string_view::npos ? nullptr : &motion};
    if (const auto computed = center::compute(*recording, sink, {.clip = {.frame_rate = 30}, .method = method}, into)) {
      require(std::ranges::all_of(computed->track.center, [](float value) { return std::isfinite(value); }));
      require(mirror::inspect(MemorySource(sink.bytes())).has_value());
    }
  }
}
