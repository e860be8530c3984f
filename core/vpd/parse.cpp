#include "vpd/parse.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <span>

#include "text/unicode.hpp"

namespace sugatami::vpd {
namespace {

constexpr std::string_view signature = "Vocaloid Pose Data";
constexpr std::string_view blanks = " \t\r\n";

/// MMD reads only CP932. An editor that saved the pose as Unicode has changed the names, and often destroyed them.
bool was_resaved(std::string_view text) {
  if (!text.starts_with(signature) || text.contains("\uFFFD")) {
    return true;
  }
  const std::u32string characters = unicode::from_utf8(text);
  return !characters.contains(unicode::replacement) &&
         std::ranges::any_of(characters, [](char32_t character) { return character >= U'\u0800'; });
}

/// No delimiter that is searched for here can be the second byte of a CP932 character. `{` and `}` can, so they are
/// only ever expected, never searched for.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text), rest_(text) {}

  std::size_t line() const { return 1 + std::ranges::count(text_.substr(0, text_.size() - rest_.size()), '\n'); }

  bool at_end() {
    skip_blanks();
    return rest_.empty() || rest_ == "\x1a";
  }

  bool accept(std::string_view token) {
    skip_blanks();
    return rest_.starts_with(token) && !take(token.size()).empty();
  }

  /// The text before the next of `ends`, or before a comment, without blanks around it.
  std::string_view until(std::string_view ends) {
    const std::string_view text = rest_.substr(0, rest_.find_first_of(ends));
    std::string_view taken = take(std::min(text.size(), text.find("//")));
    taken.remove_suffix(taken.size() - (taken.find_last_not_of(blanks) + 1));
    taken.remove_prefix(std::min(taken.size(), taken.find_first_not_of(blanks)));
    return taken;
  }

  /// The number as it is written; empty if there is none.
  std::string_view number(double& value) {
    skip_blanks();
    const auto format = fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
    return take(fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), value, format).ptr - rest_.data());
  }

  /// `1,2,3;`
  bool numbers(std::span<std::string_view> fields) {
    double value = 0;
    return std::ranges::all_of(fields, [&](std::string_view& field) {
      field = number(value);
      return !field.empty() && accept(&field == &fields.back() ? ";" : ",");
    });
  }

  /// `12{name`
  bool block_start(std::string_view& name) {
    double index = 0;
    if (number(index).empty() || !accept("{")) {
      return false;
    }
    name = until("\r\n");
    return true;
  }

  void skip_blanks() {
    take(rest_.find_first_not_of(blanks));
    while (rest_.starts_with("//")) {
      take(rest_.find_first_of("\r\n"));
      take(rest_.find_first_not_of(blanks));
    }
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view text_;
  std::string_view rest_;
};

bool read_block(Scanner& scanner, Pose& pose) {
  if (scanner.accept("Bone")) {
    Bone& bone = pose.bones.emplace_back();
    return scanner.block_start(bone.name) && scanner.numbers(bone.position) && scanner.numbers(bone.rotation) &&
           scanner.accept("}");
  }
  std::array<std::string_view, 1> weight;
  return scanner.accept("Morph") && scanner.block_start(pose.morphs.emplace_back()) && scanner.numbers(weight) &&
         scanner.accept("}");
}

}  // namespace

Result<Pose> parse(std::string_view text) {
  if (was_resaved(text)) {
    return refuse({.code = ErrorCode::pose_resaved});
  }
  Scanner scanner(text);
  scanner.until("\r\n");
  scanner.skip_blanks();
  Pose pose{.model_file = scanner.until(";\r\n")};
  double declared = 0;
  bool sound = scanner.accept(";") && !scanner.number(declared).empty() && declared >= 0 && declared < 1e9 &&
               scanner.accept(";");
  while (sound && !scanner.at_end()) {
    sound = read_block(scanner, pose);
  }
  if (!sound) {
    return refuse({.code = ErrorCode::pose_syntax, .line = scanner.line()});
  }
  if (const auto count = static_cast<std::size_t>(declared); pose.bones.size() < count) {
    return refuse({.code = ErrorCode::pose_count, .count = pose.bones.size(), .limit = count});
  }
  return pose;
}

}  // namespace sugatami::vpd
