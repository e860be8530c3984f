// Writes the generated dancer as each tool would, and reads such files back.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "keypoints/dancer.hpp"
#include "keypoints/reader.hpp"

namespace sugatami::keypoints::test {

struct TextFile {
  std::string path;
  std::string text;
};

std::string joined(int count, std::string_view between, const std::function<std::string(int)>& item);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Fills `pattern` in for each point of a layout. $x and $y are pixels, $u and $v fractions of the image, $X, $Y and $Z
/// MediaPipe's world metres; $i is the point's number, $j that plus 1, $n its name and $f the frame.
std::string points(std::string_view pattern, std::string_view between, Layout layout, int frame,
                   const Dancer& dancer = {});
/// The same for MediaPipe, with commas.
std::string landmarks(std::string_view pattern, int frame);

std::string openpose_person(int frame, const Dancer& dancer = {}, Layout layout = Layout::coco_18);
std::string openpose_frame(std::string_view people);
/// A list of frames, given the people in each.
std::string controlnet(int frames, const std::function<std::string(int)>& people);
std::string controlnet(int frames, Layout layout = Layout::coco_18);
std::string alphapose(int frames);
std::string mmpose(int frames);
std::string smoothed(int frames, Layout layout = Layout::coco_18);
std::string pos(int frames);
std::string mediapipe_json(int frames);
std::string wide_csv(int frames);
std::string long_csv(int frames);
/// At 25 frames a second, from 10 s on the film's clock.
std::string saved(int frames);
/// The same in version 2, with a camera that pans by 0.01 a frame and a right hand made by `hand_points`.
std::string saved_with_hands(int frames);
/// Fills `pattern` in for each point of a hand: $i is its number, $x and $y are pixels, $u and $v fractions.
std::string hand_points(std::string_view pattern, std::size_t side, std::string_view between = ",");
/// Whether the clip has that hand in every frame.
bool shows_hand(const Clip& clip, std::size_t side);

Result<Recording> read_all(const std::vector<TextFile>& files);
Result<Recording> read_one(std::string text);
/// Fails the test if the files are refused, or accepted.
Recording accepted(Result<Recording> read);
Error refused(Result<Recording> read);

/// The clip, in an image of `image_size`.
Clip clip_of(const Recording& recording, std::size_t person = 0);
/// Whether the recording has just these frames of the default dancer.
bool shows_dancer(const Recording& recording, int frames);
/// Null if there is none.
const Warning* warning(const Recording& recording, WarningCode code);

}  // namespace sugatami::keypoints::test
