#include "keypoints/text/label.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "keypoints/text/file.hpp"
#include "keypoints/text/numbers.hpp"

namespace sugatami::keypoints {
namespace {

// Words are listed between spaces.
constexpr auto role_words = std::to_array<std::pair<Role, std::string_view>>({
    {Role::id, " id idx index name label "},
    {Role::landmark, " landmark landmarkid landmarkindex lm keypoint kp joint point bodypart "},
    {Role::part, " type "},
    {Role::person, " person personid track trackid subject "},
    {Role::frame, " frame frameno frameid framenum フレーム フレーム番号 帧 "},
    {Role::time, " time timestamp t ts pts sec secs second seconds ms msec millis 時間 時刻 秒 时间 "},
    {Role::width, " width "},
    {Role::height, " height "},
    {Role::frame_rate, " fps rate framerate "},
    {Role::x, " x wx "},
    {Role::y, " y wy "},
    {Role::z, " z wz "},
    {Role::visibility,
     " v vis visible visibility visibilities c conf confs confidence confidences score scores likelihood prob "
     "probability "},
    {Role::unrelated,
     " face faces box bbox angle angles velocity connections edges inference "
     "processing duration total "},
});

struct SidedWords {
  std::uint16_t left;
  std::uint16_t right;
  std::string_view words;
};

/// With MediaPipe's numbers. Later entries win: "foot index" is no finger. Unused points all go to the mouth's place.
constexpr auto sided_words = std::to_array<SidedWords>({
    {2, 5, " eye "},
    {7, 8, " ear "},
    {17, 18, " pinky "},
    {19, 20, " index "},
    {21, 22, " thumb "},
    {11, 12, " shoulder "},
    {13, 14, " elbow "},
    {15, 16, " wrist "},
    {23, 24, " hip "},
    {25, 26, " knee "},
    {27, 28, " ankle "},
    {29, 30, " heel "},
    {31, 32, " foot toe "},
    {9, 10, " mouth inner outer small "},
});

bool is_upper(char c) { return c != to_lower(c); }
bool is_letter(char c) { return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || static_cast<unsigned char>(c) >= 0x80; }

bool starts_word(std::string_view name, std::size_t at) {
  const char before = name[at - 1];
  const bool ends_capitals = at + 1 < name.size() && is_letter(name[at + 1]) && !is_upper(name[at + 1]);
  return is_digit(before) != is_digit(name[at]) || (is_upper(name[at]) && (!is_upper(before) || ends_capitals));
}

/// Lower-case words, each between spaces: "LHip_x2" gives " l hip x 2 ".
std::string to_words(std::string_view name) {
  std::string words = " ";
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool is_in_word = is_letter(name[i]) || is_digit(name[i]);
    const bool follows_side = words.ends_with(" left") || words.ends_with(" right");
    if (words.back() != ' ' && (!is_in_word || follows_side || starts_word(name, i))) {
      words += ' ';
    }
    if (is_in_word) {
      words += to_lower(name[i]);
    }
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool has_any(std::string_view words, std::string_view list) {
  for (std::size_t at = 0, end = 0; (end = words.find(' ', at + 1)) != std::string_view::npos; at = end) {
    if (list.contains(words.substr(at, end - at + 1))) {
      return true;
    }
  }
  return false;
}

std::optional<std::uint16_t> named_joint(std::string_view words) {
  const bool is_right = has_any(words, " right r ");
  std::optional<std::uint16_t> joint;
  if (is_right || has_any(words, " left l ")) {
    for (const auto& [left, right, list] : sided_words) {
      if (has_any(words, list)) {
        joint = is_right ? right : left;
      }
    }
  }
  return has_any(words, " nose ") ? 0 : joint;
}

/// The last number, but for the 2 and 3 of "2d" and "3d".
std::optional<std::uint16_t> numbered_joint(std::string_view words) {
  std::optional<std::uint16_t> joint;
  for (std::size_t at = 1, end = 0; (end = words.find(' ', at)) != std::string_view::npos; at = end + 1) {
    if (is_digit(words[at]) && end - at <= 3 && !words.substr(end).starts_with(" d ")) {
      joint = static_cast<std::uint16_t>(*parse_number(words.substr(at, end - at)));
    }
  }
  return joint;
}

/// By MediaPipe's names, such as "index finger pip".
std::optional<std::uint16_t> named_hand_joint(std::string_view words) {
  constexpr std::array fingers{" thumb ", " index ", " middle ", " ring ", " pinky "};
  constexpr std::array thumb_joints{" cmc ", " mcp ", " ip ", " tip "};
  constexpr std::array finger_joints{" mcp ", " pip ", " dip ", " tip "};
  for (std::size_t i = 0; i < fingers.size() * finger_joints.size(); ++i) {
    const std::size_t finger = i / finger_joints.size();
    if (words.contains(fingers[finger]) &&
        words.contains((finger == 0 ? thumb_joints : finger_joints)[i % finger_joints.size()])) {
      return static_cast<std::uint16_t>(1 + i);
    }
  }
  return words.contains(" wrist ") ? std::optional<std::uint16_t>(0) : std::nullopt;
}

/// Of a hand, only the coordinates of its landmarks are wanted, and only if the name says which hand it is.
Label on_hand(std::string_view words, const Label& label) {
  const bool is_right = has_any(words, " right r rh ");
  const auto named = named_hand_joint(words);
  const auto landmark = named ? named : numbered_joint(words);
  const bool is_wanted = is_coordinate(label.role) || label.role == Role::none || label.role == Role::landmark || named;
  if (!is_wanted || label.role == Role::unrelated || is_right == has_any(words, " left l lh ")) {
    return {.role = Role::unrelated};
  }
  return {.role = is_coordinate(label.role) ? label.role : Role::none,
          .landmark = landmark,
          .is_world = label.is_world,
          .hand = static_cast<std::uint8_t>(is_right)};
}

}  // namespace

Label parse_label(std::string_view name) {
  constexpr std::size_t longest_name = 64;
  const std::string words = to_words(name.substr(0, longest_name));
  Label label{.landmark = named_joint(words),
              .is_world = has_any(words, " world wx wy wz ") || words.contains(" 3 d ")};
  label.is_named = label.landmark.has_value();
  for (const auto& [role, list] : role_words) {
    if (has_any(words, list)) {
      label.role = role;
    }
  }
  if (has_any(words, " hand hands lh rh ")) {
    return on_hand(words, label);
  }
  if (label.role == Role::id && !label.is_named && has_any(words, " pose row video file image ")) {
    label.role = has_any(words, " pose ") ? Role::person : Role::none;
  }
  if (!label.is_named && (label.role <= Role::landmark || is_coordinate(label.role))) {
    label.landmark = numbered_joint(words);
  }
  if (label.landmark && label.role <= Role::landmark) {
    label.role = Role::none;
  }
  return label;
}

Label LabelCache::operator()(std::string_view name) {
  // Each name has one place. The table grows while names keep evicting each other.
  constexpr std::size_t most_entries = 16'384;
  std::size_t hash = 0;
  for (const char c : name) {
    hash = hash * 131 + static_cast<unsigned char>(c);
  }
  if (misses_ > entries_.size() && entries_.size() < most_entries) {
    entries_ = std::vector<Entry>(entries_.size() * 4);
    misses_ = 0;
  }
  Entry& entry = entries_[hash & (entries_.size() - 1)];
  if (entry.name != name) {
    entry = {.name = std::string(name), .label = parse_label(name)};
    ++misses_;
  }
  return entry.label;
}

}  // namespace sugatami::keypoints
