#include "names/pairing.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>
#include <ranges>

#include "text/cp932.hpp"

namespace sugatami::names {
namespace {

constexpr Rules bone_rules{.width = 15};
constexpr Rules morph_rules{.width = 15, .winks = true};

Opposites pair_all(const std::vector<std::string>& names, const Rules& rules) {
  return pair_names(std::vector<std::string_view>(names.begin(), names.end()), rules);
}

/// Takes and gives names parted by commas. A doubtful name is followed by `?`, and a cut one by `!`.
std::string swapped(std::string_view list, const Rules& rules = bone_rules) {
  std::vector<std::string> names;
  for (const auto name : std::views::split(list, ',')) {
    names.push_back(cp932::encode(std::string_view(name)).substr(0, rules.width));
  }
  const Opposites opposites = pair_all(names, rules);
  std::string result;
  for (const std::string& name : names) {
    const auto& [opposite, doubtful, cut] = opposites.at(name);
    result += "," + cp932::decode(opposite) + (doubtful ? "?" : "") + (cut ? "!" : "");
  }
  return result.substr(1);
}

}  // namespace

TEST_CASE("左 and 右 swap anywhere, all at once, with no twin needed", "[names]") {
  CHECK(swapped("左肩,袖右,髪(左)先,右から左,頭") == "右肩,袖左,髪(右)先,左から右,頭");
}

TEST_CASE("bytes that spell a marker across two characters are no marker", "[names]") {
  const std::string straddling = "\x82\x89\x45_\x82\x8d\xb6_\x83L";  // holds 右 (89 45), 左 (8D B6) and a final L
  CHECK(swap_sides(straddling) == straddling);
}

TEST_CASE("Left and Right swap as words, in their own case", "[names]") {
  CHECK(swapped("LeftLeg,toeRight,IKLeft,left eye,rightArm,ARM_LEFT,Left2") ==
        "RightLeg,toeLeft,IKRight,right eye,leftArm,ARM_RIGHT,Right2");
  CHECK(swapped("Upright,leftover,Lefty,BRIGHT,Alright") == "Upright,leftover,Lefty,BRIGHT,Alright");
}

TEST_CASE("a lone letter between separators is sure", "[names]") {
  CHECK(swapped("L_hand,foot.r,a-R-b,Bip L Toe,髪_Ｌ,ear(L)") == "R_hand,foot.l,a-L-b,Bip R Toe,髪_Ｒ,ear(R)");
}

TEST_CASE("a doubtful letter swaps only with its twin present, and is otherwise reported", "[names]") {
  CHECK(swapped("EarL,EarR,袖L1,袖R1,lHand,rHand") == "EarR,EarL,袖R1,袖L1,rHand,lHand");
  CHECK(swapped("EarL,袖R1,lHand") == "EarL?,袖R1?,lHand?");
}

TEST_CASE("a letter among capitals swaps with its twin, and is otherwise no news", "[names]") {
  CHECK(swapped("IKL,IKR,lefteye,righteye") == "IKR,IKL,righteye,lefteye");
  CHECK(swapped("NAIL,COLLAR,Lip,Root,Ring,Ling") == "NAIL,COLLAR,Lip,Root,Ring,Ling");
}

TEST_CASE("a name with two possible twins is left alone", "[names]") {
  CHECK(swapped("aL1L,aR1L,aL1R") == "aL1L?,aR1L?,aL1R?");
}

TEST_CASE("a doubtful marker beside a sure one follows the twin that is there", "[names]") {
  CHECK(swapped("左袖L,右袖R") == "右袖R,左袖L");
  CHECK(swapped("左袖L,右袖L") == "右袖L,左袖L");
}

TEST_CASE("a marker cut by the field's end swaps only with its twin present", "[names]") {
  const std::string stem = cp932::encode("あいうえおかき");
  const std::vector names{stem + "\x8d", stem + "\x89"};
  const Opposites pair = pair_all(names, bone_rules);
  CHECK(pair.at(stem + "\x8d").name == stem + "\x89");
  CHECK(pair.at(stem + "\x89").name == stem + "\x8d");

  const Opposite alone = pair_all({stem + "\x89"}, bone_rules).at(stem + "\x89");
  CHECK(alone.name == stem + "\x89");
  CHECK(alone.doubtful);

  CHECK(swapped("ribbon_back_Left,ribbon_back_Right") == "ribbon_back_Rig,ribbon_back_Lef");
  CHECK(swapped("ribbon_back_Left") == "ribbon_back_Lef?");
}

TEST_CASE("a name that outgrows its field is cut and reported, and its cut twin comes back whole", "[names]") {
  CHECK(swapped("LeftShoulderPad") == "RightShoulderPa!");
  CHECK(swapped("RightShoulderPad") == "LeftShoulderPa!");
  CHECK(swapped("LeftShoulderPad,RightShoulderPad") == "RightShoulderPa!,LeftShoulderPad");
  CHECK(swapped("ribbon_end_Left,ribbon_end_Right") == "ribbon_end_Righ!,ribbon_end_Left");
  CHECK(swapped("LeftShoulderPad", {.width = 20}) == "RightShoulderPad");
}

TEST_CASE("a wink alone takes the usual spelling of the other eye", "[names]") {
  CHECK(swapped("ウィンク,ウィンク２", morph_rules) == "ウィンク右,ｳｨﾝｸ２右");
  CHECK(swapped("ウィンク右,ｳｨﾝｸ２右", morph_rules) == "ウィンク,ウィンク２");
  CHECK(swapped("ウインク,ウィンク2", morph_rules) == "ウインク右,ウィンク2右");
}

TEST_CASE("winks prefer the spellings that are there", "[names]") {
  CHECK(swapped("ウインク,ウィンク右,ウィンク2,ｳｨﾝｸ右２", morph_rules) == "ウィンク右,ウインク,ｳｨﾝｸ右２,ウィンク2");
  CHECK(swapped("ウィンク左,ウィンク右,ウィンク", morph_rules) == "ウィンク右,ウィンク左,ウィンク?");
  CHECK(swapped("ウィンク２,ｳｨﾝｸ２右,ウィンク２右", morph_rules) == "ｳｨﾝｸ２右,ウィンク２,ウィンク２右?");
}

TEST_CASE("winks mean nothing among bones", "[names]") {
  CHECK(swapped("ウィンク,ウィンク右") == "ウィンク,ウィンク左");
}

TEST_CASE("an opposite that is said to hold in any set does", "[names]") {
  const std::array<std::string_view, 12> pieces{"左", "右",  "L", "R",      "Left", "Right",
                                                "_",  "Eye", "1", "髪飾り", "l",    "ウィンク"};
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    std::vector<std::string> names;
    while (names.size() < 800) {
      std::string name;
      for (auto length = 1 + random() % 4; length > 0; --length) {
        name += cp932::encode(pieces[random() % pieces.size()]);
      }
      names.push_back(name.substr(0, morph_rules.width));
    }
    for (const auto& [name, opposite] : pair_all(names, morph_rules)) {
      REQUIRE(opposite_in_any_set(name, morph_rules).value_or(opposite.name) == opposite.name);
    }
  }
}

}  // namespace sugatami::names
