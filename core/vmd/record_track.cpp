#include "vmd/record_track.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

#include "animation/subdivide.hpp"
#include "bytes/little_endian.hpp"
#include "vmd/bone_key.hpp"

namespace sugatami::vmd {
namespace {

using animation::Channel;
using animation::Curve;
using animation::Range;

// How far a span that is cut may play from the whole one.
constexpr float position_tolerance = 1e-3F;  // model units
constexpr float rotation_tolerance = 2e-4F;  // radians
constexpr float fov_tolerance = 0.5F;        // degrees; a key holds whole ones

constexpr float same_number = 1e-6F;
constexpr float largest_number = 1e6F;  // products of such numbers stay finite

/// Where a key's frame and its run of floats lie.
struct Layout {
  std::size_t frame, numbers, count;
};

Layout layout_of(Record kind) {
  constexpr std::array<Layout, 4> by_kind{{{bone::frame, bone::position, 7},
                                           {morph::frame, morph::weight, 1},
                                           {0, camera::distance, 7},
                                           {0, light::colour, 6}}};
  return by_kind[std::to_underlying(kind)];
}

using Numbers = Eigen::Array<float, 7, 1>;

Numbers numbers_of(Record kind, const char* record) {
  const auto [frame, offset, count] = layout_of(kind);
  Numbers numbers = Numbers::Zero();
  std::memcpy(numbers.data(), record + offset, count * sizeof(float));
  return numbers;
}

void set_numbers(Record kind, std::string& record, const Numbers& numbers) {
  const auto [frame, offset, count] = layout_of(kind);
  std::memcpy(&record[offset], numbers.data(), count * sizeof(float));
}

// A camera key has curves for its target's x, y and z, its rotation, its distance and its angle of view. The old
// format has one curve for all, and no angle of view.
constexpr std::array<std::size_t, 7> camera_channel_of_number{4, 0, 1, 2, 3, 3, 3};
constexpr std::size_t fov_channel = 5;

std::size_t camera_curve_count(std::size_t stride) { return stride == camera::size ? fov_channel + 1 : 1; }

std::vector<Channel> camera_channels(std::string_view from, std::string_view to) {
  std::vector<Channel> channels(camera_curve_count(to.size()));
  for (std::size_t at = camera::curves; Channel& channel : channels) {
    const auto control = [&](std::size_t i) { return std::min(load<std::uint8_t>(&to[at + i]), Curve::full); };
    channel.curve = {.x1 = control(0), .y1 = control(2), .x2 = control(1), .y2 = control(3)};
    at += 4;
  }
  const Numbers changes = (numbers_of(Record::camera, &to.front()) - numbers_of(Record::camera, &from.front())).abs();
  for (Eigen::Index number = 0; const std::size_t channel : camera_channel_of_number) {
    const float tolerance = channel == animation::rotation_channel ? rotation_tolerance : position_tolerance;
    channels[channel % channels.size()].change += changes[number++] / tolerance;
  }
  if (channels.size() > fov_channel) {
    const auto fov = [](std::string_view key) { return static_cast<float>(load<std::uint32_t>(&key[camera::fov])); };
    channels[fov_channel].change = std::abs(fov(to) - fov(from)) / fov_tolerance;
  }
  return channels;
}

std::string camera_between(std::string from, std::string_view to, double time) {
  const std::vector<Channel> channels = camera_channels(from, to);
  const auto progress = [&](std::size_t channel) {
    return channels[channel % channels.size()].curve.progress_at(time);
  };
  Numbers numbers = numbers_of(Record::camera, &from.front());
  const Numbers changes = numbers_of(Record::camera, &to.front()) - numbers;
  for (Eigen::Index number = 0; number < numbers.size(); ++number) {
    numbers[number] += changes[number] * static_cast<float>(progress(camera_channel_of_number[number]));
  }
  set_numbers(Record::camera, from, numbers);
  if (channels.size() > fov_channel) {
    const double fov = std::lerp(load<std::uint32_t>(&from[camera::fov]), load<std::uint32_t>(&to[camera::fov]),
                                 std::clamp(progress(fov_channel), 0., 1.));
    store(&from[camera::fov], static_cast<std::uint32_t>(std::llround(fov)));
  }
  return from;
}

std::vector<Channel> bone_channels(const animation::Key& from, const animation::Key& to) {
  std::vector<Channel> channels(3);
  for (int axis = 0; axis < 3; ++axis) {
    channels[axis] = {to.curves[axis], std::abs(to.position[axis] - from.position[axis]) / position_tolerance};
  }
  const float turn = from.rotation.angularDistance(to.rotation);
  channels.push_back({to.curves[animation::rotation_channel], turn / rotation_tolerance});
  return channels;
}

/// The keys that MMD goes between just after a frame. Before the first key and from the last on, they are one key.
std::pair<const RecordPlace*, const RecordPlace*> keys_around(std::span<const RecordPlace> places, int frame) {
  auto to = std::ranges::upper_bound(places, frame, {}, &RecordPlace::frame);
  if (to == places.end()) {
    return {&places.back(), &places.back()};
  }
  const RecordPlace* from = to == places.begin() ? nullptr : &to[-1];
  if (to + 1 != places.end() && to[1].frame == to->frame) {
    to = std::ranges::upper_bound(places, to->frame, {}, &RecordPlace::frame) - 1;
  }
  return {from ? from : &*to, &*to};
}

}  // namespace

RecordTrack RecordTrack::shifted(float by) const {
  RecordTrack moved = *this;
  moved.shift += by;
  return moved;
}

std::span<const RecordPlace> RecordTrack::within(Range range) const {
  const auto first = std::ranges::lower_bound(places, range.first, {}, &RecordPlace::frame);
  return {first, std::ranges::upper_bound(first, places.end(), range.last, {}, &RecordPlace::frame)};
}

std::string RecordTrack::record(const RecordPlace& place) const {
  std::string bytes(file + place.offset, stride);
  if (shift != 0) {
    char* x = &bytes[kind == Record::bone ? bone::position : camera::target];
    store(x, load<float>(x) + shift);
  }
  return bytes;
}

animation::Key RecordTrack::bone_key(const RecordPlace& place) const {
  animation::Key key = read_bone_key(file + place.offset);
  if (!(key.position.squaredNorm() < largest_number * largest_number)) {
    key.position.setZero();
  }
  if (const float square = key.rotation.squaredNorm();
      std::isnan(square) || square <= same_number || square >= largest_number) {
    key.rotation.setIdentity();
  }
  key.position.x() += shift;
  return key;
}

animation::Key RecordTrack::bone_at(int frame) const {
  const auto at = static_cast<std::uint32_t>(std::max(frame, 0));
  if (places.empty()) {
    return {.frame = at, .position = {shift, 0, 0}};
  }
  const auto [from, to] = keys_around(places, static_cast<int>(at));
  return from == to ? animation::sample(std::array{bone_key(*from)}, at)
                    : animation::sample(std::array{bone_key(*from), bone_key(*to)}, at);
}

skeleton::Transform RecordTrack::transform_at(int frame) const {
  const animation::Key key = bone_at(frame);
  return {key.rotation.normalized(), key.position};
}

std::string RecordTrack::record_at(int frame) const {
  if (kind == Record::bone) {
    return bone_record(name, bone_at(frame));
  }
  std::string bytes(name);
  bytes.resize(stride);
  if (!places.empty()) {
    const auto [from, to] = keys_around(places, frame);
    bytes = record(*from);
    if (from != to && from->frame != frame) {
      const double time = Range{from->frame, to->frame}.time_of(frame);
      bytes = kind == Record::camera ? camera_between(std::move(bytes), record(*to), time)
                                     : mix(kind, std::move(bytes), record(*to), static_cast<float>(time));
    }
  }
  store(&bytes[layout_of(kind).frame], frame);
  return bytes;
}

std::vector<std::string> RecordTrack::cut(Range part) const {
  if (places.empty() || kind == Record::morph || kind == Record::light) {
    return {record_at(part.last)};
  }
  const auto [from, to] = keys_around(places, part.first);
  const std::vector<Channel> channels = kind == Record::bone ? bone_channels(bone_key(*from), bone_key(*to))
                                                             : camera_channels(record(*from), record(*to));
  std::vector<std::string> records;
  for (const auto& [frame, curves] : animation::subdivide(channels, {from->frame, to->frame}, part)) {
    if (kind == Record::bone) {
      animation::Key key = bone_at(frame);
      std::ranges::copy(curves, key.curves.begin());
      records.push_back(bone_record(name, key));
      continue;
    }
    std::string& bytes = records.emplace_back(record_at(frame));
    for (std::size_t at = camera::curves; const auto& [x1, y1, x2, y2] : curves) {
      store(&bytes[at], std::array{x1, x2, y1, y2});
      at += 4;
    }
  }
  return records;
}

bool play_alike(const RecordTrack& one, const RecordTrack& other, Range range) {
  const auto bearing_on_range = [&](const RecordTrack& track) {
    return track.places.empty() ? track.places
                                : std::span(keys_around(track.places, range.first).first,
                                            keys_around(track.places, range.last).second + 1);
  };
  const auto numbers = [](const RecordTrack& track, const RecordPlace& place) {
    Numbers values = numbers_of(track.kind, track.file + place.offset);
    values[track.kind == Record::camera ? 1 : 0] += track.shift;
    return values;
  };
  const auto same = [](const Numbers& a, const Numbers& b) { return ((a - b).abs() < same_number).all(); };
  const auto [frame, offset, count] = layout_of(one.kind);
  const std::size_t rest = offset + count * sizeof(float);
  const auto same_key = [&](const RecordPlace& a, const RecordPlace& b) {
    return a.frame == b.frame && same(numbers(one, a), numbers(other, b)) &&
           std::memcmp(one.file + a.offset + rest, other.file + b.offset + rest, one.stride - rest) == 0;
  };
  const Numbers held = numbers_of(one.kind, one.record_at(range.last).data());
  const auto holds = [&](const RecordTrack& track) {
    return std::ranges::all_of(bearing_on_range(track),
                               [&](const RecordPlace& place) { return same(numbers(track, place), held); });
  };
  return same(held, numbers_of(one.kind, other.record_at(range.last).data())) &&
         (std::ranges::equal(bearing_on_range(one), bearing_on_range(other), same_key) || (holds(one) && holds(other)));
}

std::string mix(Record kind, std::string from, std::string_view to, float progress) {
  set_numbers(kind, from, (1 - progress) * numbers_of(kind, &from.front()) + progress * numbers_of(kind, &to.front()));
  return from;
}

}  // namespace sugatami::vmd
