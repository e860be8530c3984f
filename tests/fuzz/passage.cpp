// A passage, a pair and a saved frame. The input's first four bytes choose the frames and the parts.
#include "mirror/edit/passage.hpp"

#include <cstdint>

#include "fuzz.hpp"
#include "mirror/edit/pair.hpp"
#include "mirror/edit/snapshot.hpp"
#include "support/bytes.hpp"
#include "vpd/parse.hpp"

void sugatami::fuzz::check(std::string_view input) {
  constexpr std::size_t choices = 4;
  constexpr std::uint32_t most_frames_paired = 300;  // a pair plays every frame
  if (input.size() < choices) {
    return;
  }
  const auto choice = [&](std::size_t index) { return static_cast<std::uint8_t>(input[index]); };
  const MemorySource file(input.substr(choices));
  mirror::Settings settings{.scene = true, .morphs = true};
  for (std::uint8_t part = 0; part < 4; ++part) {
    if ((choice(3) >> part & 1) != 0) {
      settings.parts.push_back(names::Part{part});
    }
  }
  const auto is_readable = [](const test::StringSink& sink) {
    return mirror::inspect(MemorySource(sink.bytes())).has_value();
  };

  test::StringSink left;
  test::StringSink right;
  const auto passage = mirror::mirror_passage(file, left, settings, {choice(0), choice(1), choice(2) % 16 * 1.0});
  require(!passage || is_readable(left));
  if (passage && passage->mirror.last_frame <= most_frames_paired &&
      mirror::mirror_pair(file, left, right, settings, {}, 20)) {
    require(is_readable(left) && is_readable(right));
  }
  if (const auto text = mirror::snapshot(file, choice(0))) {
    const auto pose = vpd::parse(*text);
    require(pose || pose.error().code == ErrorCode::pose_resaved);
  }
}
