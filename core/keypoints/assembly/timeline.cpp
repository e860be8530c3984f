#include "keypoints/assembly/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace sugatami::keypoints {
namespace {

struct Stamp {
  double number;
  double time;
};
using Stamps = std::vector<Stamp>;

/// The longest series of frames whose times rise (by patience sorting), so that one wild time costs one frame.
Stamps rising_stamps(const Detections& detections) {
  Stamps stamps;
  std::vector<std::size_t> lengths;  // Of the longest series that ends at each stamp.
  std::vector<double> lowest_ends;   // Of any series of each length.
  for (const auto& [number, frame] : detections.frames) {
    if (frame.time) {
      const auto length =
          static_cast<std::size_t>(std::ranges::lower_bound(lowest_ends, *frame.time) - lowest_ends.begin());
      if (length < lowest_ends.size() && lowest_ends[length] == *frame.time) {
        continue;
      }
      lowest_ends.resize(std::max(lowest_ends.size(), length + 1));
      lowest_ends[length] = *frame.time;
      stamps.push_back({number, *frame.time});
      lengths.push_back(length + 1);
    }
  }
  Stamps rising(lowest_ends.size());
  for (std::size_t i = stamps.size(), wanted = rising.size(); wanted > 0;) {
    if (lengths[--i] == wanted) {
      rising[--wanted] = stamps[i];
    }
  }
  return rising;
}

/// The time from one frame number to the next. The mean undoes rounding to milliseconds; gaps are left out of it.
double usual_step(const Stamps& stamps) {
  std::vector<double> steps;
  for (std::size_t i = 1; i < stamps.size(); ++i) {
    steps.push_back((stamps[i].time - stamps[i - 1].time) / (stamps[i].number - stamps[i - 1].number));
  }
  std::ranges::sort(steps);
  const double longest = 1.5 * steps[steps.size() / 2];
  double sum = 0;
  double count = 0;
  for (const double step : steps) {
    if (step <= longest) {
      sum += step;
      ++count;
    }
  }
  return sum / count;
}

/// Seconds in a unit: of s, ms, µs and ns, only one gives a rate that films have. A step of 1 is a frame counter.
std::optional<double> unit_of(double step) {
  constexpr double slowest = 1.1;
  constexpr double fastest = 500;
  for (const double unit : {1., 1e-3, 1e-6, 1e-9}) {
    if (const double rate = 1 / (step * unit); rate > slowest && rate < fastest) {
      return unit;
    }
  }
  return std::nullopt;
}

void keep_film_events(const Detections& detections, Recording& recording) {
  const double end = recording.timestamps.back();
  for (const double cut : detections.cuts) {
    if (const double seconds = cut - recording.first_timestamp; seconds > 0 && seconds <= end) {
      recording.cuts.push_back(seconds);
    }
  }
  std::ranges::sort(recording.cuts);
  for (const auto& [from, to] : detections.camera_moves) {
    const TimeSpan move{from - recording.first_timestamp, to - recording.first_timestamp};
    if (move.from < move.to && move.to > 0 && move.from < end) {
      recording.camera_moves.push_back({std::max(move.from, 0.), std::min(move.to, end)});
    }
  }
}

/// Gives false, and changes nothing, if the timestamps are no clock.
bool follow_timestamps(Detections& detections, Recording& recording) {
  constexpr double least_share = 0.8;
  const Stamps stamps = rising_stamps(detections);
  const auto needs_time = [](const auto& entry) { return entry.second.time || !entry.second.skeletons.empty(); };
  const auto needed = static_cast<std::size_t>(std::ranges::count_if(detections.frames, needs_time));
  if (stamps.size() < 2 || static_cast<double>(stamps.size()) < least_share * static_cast<double>(needed)) {
    return false;
  }
  const double step = usual_step(stamps);
  const auto unit = detections.format == Format::sugatami ? 1. : unit_of(step);
  if (!unit || !is_frame_rate(1 / (step * *unit))) {
    return false;
  }
  constexpr double shortest_step = 1e-6;  // Seconds. It keeps times apart when they are rounded or stretched.
  std::map<double, RawFrame> frames;
  for (const auto& [number, time] : stamps) {
    const double earliest = recording.timestamps.empty() ? 0 : recording.timestamps.back() + shortest_step;
    frames.emplace_hint(frames.end(), recording.timestamps.size(), std::move(detections.frame(number)));
    recording.timestamps.push_back(std::max((time - stamps[0].time) * *unit, earliest));
  }
  detections.frames = std::move(frames);
  recording.first_timestamp = stamps[0].time * *unit;
  recording.frame_rate = 1 / (step * *unit);
  if (stamps.size() < needed) {
    recording.warnings.push_back({.code = WarningCode::frames_out_of_time, .count = needed - stamps.size()});
  }
  keep_film_events(detections, recording);
  return true;
}

void keep_cameras(const Detections& detections, Recording& recording) {
  for (const auto& [number, frame] : detections.frames) {
    if (frame.camera) {
      recording.cameras.resize(recording.frame_count);
      recording.cameras[static_cast<std::size_t>(number - detections.frames.begin()->first)] = frame.camera;
    }
  }
  recording.camera_fov = detections.camera_fov;
}

}  // namespace

void settle_timeline(Detections& detections, Recording& recording) {
  recording.frame_rate = detections.frame_rate;
  if (detections.is_timed && !follow_timestamps(detections, recording)) {
    recording.warnings.push_back({.code = WarningCode::timestamps_ignored});
  }
  recording.frame_count =
      static_cast<std::size_t>(detections.frames.rbegin()->first - detections.frames.begin()->first) + 1;
  keep_cameras(detections, recording);
}

}  // namespace sugatami::keypoints
