#include "keypoints/files.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>

namespace sugatami::keypoints::test {

using std::to_string;

std::string joined(int count, std::string_view between, const std::function<std::string(int)>& item) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text.append(i > 0 ? between : "").append(item(i));
  }
  return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string points(std::string_view pattern, std::string_view between, Layout layout, int frame, const Dancer& dancer) {
  const auto parts = parts_of(layout);
  return joined(static_cast<int>(parts.size()), between, [&](int i) {
    const Eigen::Vector2f pixel = dancer.pixel(parts[i], frame);
    const Eigen::Vector2f fraction = dancer.fraction(parts[i], frame);
    const Eigen::Vector3f pose = Dancer::pose(parts[i], frame);
    const std::array numbers = {pixel.x(), pixel.y(), fraction.x(), fraction.y(), pose.x(), -pose.y(), pose.z()};
    const std::array words = {to_string(i), to_string(i + 1), parts[i], to_string(frame)};
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '$') {
        text += pattern[at];
        continue;
      }
      const std::size_t field = std::string_view("xyuvXYZijnf").find(pattern[++at]);
      text += field < numbers.size() ? to_string(numbers[field]) : words.at(field - numbers.size());
    }
    return text;
  });
}

std::string landmarks(std::string_view pattern, int frame) { return points(pattern, ",", Layout::mediapipe_33, frame); }

std::string openpose_person(int frame, const Dancer& dancer, Layout layout) {
  return R"({"person_id":[-1],"pose_keypoints_2d":[)" + points("$x,$y,0.9", ",", layout, frame, dancer) +
         R"(],"face_keypoints_2d":null})";
}

std::string openpose_frame(std::string_view people) {
  return R"({"version":1.3,"people":[)" + std::string(people) + "]}";
}

std::string controlnet(int frames, const std::function<std::string(int)>& people) {
  const auto frame = [&](int f) {
    return R"({"people":[)" + people(f) + R"(],"canvas_width":1920,"canvas_height":1080})";
  };
  return "[" + joined(frames, ",\n", frame) + "]";
}

std::string controlnet(int frames, Layout layout) {
  return controlnet(frames, [&](int f) { return openpose_person(f, {}, layout); });
}

std::string alphapose(int frames) {
  const auto entry = [](int f) {
    return R"({"image_id":")" + to_string(f) + R"(.jpg","keypoints":[)" +
           points("$x,$y,1.05", ",", Layout::halpe_26, f) + R"(],"score":3.1,"idx":[0.0]})";
  };
  return "[" + joined(frames, ",", entry) + "]";
}

std::string mmpose(int frames) {
  const auto frame = [](int f) {
    return R"({"frame_id":)" + to_string(f + 1) + R"(,"instances":[{"keypoints":[)" +
           points("[$x,$y]", ",", Layout::coco_17, f) + R"(],"keypoint_scores":[)" +
           points("0.75", ",", Layout::coco_17, f) + "]}]}";
  };
  return R"({"meta_info":{"flip_pairs":[[1,2],[3,4]]},"instance_info":[)" + joined(frames, ",", frame) + "]}";
}

std::string smoothed(int frames, Layout layout) {
  return joined(frames, "", [&](int f) { return points("$x $y", " ", layout, f) + "\n"; });
}

std::string pos(int frames) {
  constexpr std::array labels = {0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 15, 17, 18, 19, 25, 26, 27};
  const auto parts = parts_of(Layout::human36m);
  return joined(frames, "", [&](int f) {
    const auto group = [&](int i) {
      const Eigen::Vector3f mm = Dancer::pose(parts[i], f) * 1000 + Eigen::Vector3f(300, 900, 0);
      return to_string(labels[i]) + " " + to_string(mm.x()) + " " + to_string(mm.z()) + " " + to_string(mm.y()) + ", ";
    };
    return joined(labels.size(), "", group) + "\n";
  });
}

std::string mediapipe_json(int frames) {
  const auto frame = [](int f) {
    return R"({"frame":)" + to_string(f) + R"(,"landmarks":[)" + landmarks(R"({"x":$u,"y":$v})", f) + "]}";
  };
  return "[" + joined(frames, ",", frame) + "]";
}

std::string wide_csv(int frames) {
  return "frame," + landmarks("x$i,y$i", 0) + "\n" +
         joined(frames, "", [](int f) { return to_string(f) + "," + landmarks("$u,$v", f) + "\n"; });
}

std::string long_csv(int frames) {
  return "frame,landmark,x,y\n" +
         joined(frames, "", [](int f) { return points("$f,$i,$u,$v\n", "", Layout::mediapipe_33, f); });
}

std::string saved(int frames) {
  const auto frame = [](int f) {
    return R"({"time":)" + to_string(10 + f / 25.) + R"(,"image":[)" + landmarks("$u,$v,1", f) + R"(],"world":[)" +
           landmarks("$X,$Y,$Z", f) + "]}";
  };
  return R"({"format":"sugatami-keypoints","version":1,"layout":"mediapipe-33","width":1920,"height":1080,)"
         R"("cuts":[],"cameraMoves":[],"frames":[)" +
         joined(frames, ",", frame) + "]}";
}

std::string saved_with_hands(int frames) {
  std::string text = replaced(saved(frames), R"("version":1)", R"("version":2,"cameraFov":60)");
  const std::string hands = R"("hands":[null,{"score":0.75,"image":[)" + hand_points("$u,$v", 1) + R"(],"world":[)" +
                            hand_points("0.01,$i,0.03", 1) + "]}],";
  for (int f = 0; f < frames; ++f) {
    const std::string time = R"("time":)" + to_string(10 + f / 25.) + ",";
    const std::string camera = R"("camera":[)" + to_string(f / 100.) + ",0.2,0.3,1.5],";
    text = replaced(text, time, std::string(time).append(camera).append(hands));
  }
  return text;
}

namespace {

Eigen::Vector2f hand_pixel(std::size_t side, int point) { return {side == 0 ? 700 : 500, 480 + 2 * point}; }

}  // namespace

std::string hand_points(std::string_view pattern, std::size_t side, std::string_view between) {
  return joined(hand_point_count, between, [&](int i) {
    const Eigen::Vector2f pixel = hand_pixel(side, i);
    const Eigen::Vector2f fraction = pixel.cwiseQuotient(image_size);
    std::string text = replaced(std::string(pattern), "$i", to_string(i));
    text = replaced(replaced(text, "$x", to_string(pixel.x())), "$y", to_string(pixel.y()));
    return replaced(replaced(text, "$u", to_string(fraction.x())), "$v", to_string(fraction.y()));
  });
}

bool shows_hand(const Clip& clip, std::size_t side) {
  std::uint32_t frame = 0;
  const auto is_right = [&](const HandSighting& hand) {
    int i = 0;
    return hand.frame == frame++ && std::ranges::all_of(hand.image, [&](const ImagePoint& point) {
             return point.seen() && (point.pixel - hand_pixel(side, i++)).norm() < 0.02F;
           });
  };
  return clip.hands[side].size() == clip.frames.size() && std::ranges::all_of(clip.hands[side], is_right);
}

Result<Recording> read_all(const std::vector<TextFile>& files) {
  Reader reader;
  for (const auto& [path, text] : files) {
    std::ignore = reader.add(path, MemorySource(text));
  }
  return reader.finish();
}

Result<Recording> read_one(std::string text) { return read_all({{"input", std::move(text)}}); }

Recording accepted(Result<Recording> read) {
  if (!read) {
    FAIL("refused with code " << static_cast<int>(read.error().code) << " at line " << read.error().line);
  }
  return std::move(*read);
}

Error refused(Result<Recording> read) {
  REQUIRE_FALSE(read.has_value());
  return std::move(read.error());
}

Clip clip_of(const Recording& recording, std::size_t person) {
  auto clip = make_clip(recording, {.image_size = image_size, .person = person});
  REQUIRE(clip.has_value());
  return std::move(*clip);
}

bool shows_dancer(const Recording& recording, int frames) {
  const Clip clip = clip_of(recording);
  int frame = 0;
  const auto is_right = [&](const Frame& seen) { return shows(seen.image, recording.layout, frame++); };
  return std::ssize(clip.frames) == frames && std::ranges::all_of(clip.frames, is_right);
}

const Warning* warning(const Recording& recording, WarningCode code) {
  const auto found = std::ranges::find(recording.warnings, code, &Warning::code);
  return found == recording.warnings.end() ? nullptr : &*found;
}

}  // namespace sugatami::keypoints::test
