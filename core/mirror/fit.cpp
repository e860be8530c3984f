#include "mirror/fit.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mirror/mirror.hpp"
#include "text/cp932.hpp"
#include "vmd/records.hpp"

namespace sugatami::mirror {
namespace {

constexpr std::array body_bones{"上半身", "下半身", "首",   "頭",   "左腕",   "右腕",
                                "左ひじ", "右ひじ", "左足", "右足", "左ひざ", "右ひざ"};

bool is_body_bone(std::string_view name) {
  return std::ranges::any_of(body_bones, [&](const char* bone) { return cp932::encode(bone) == name; });
}

}  // namespace

bool is_humanoid(const model::Model& model) {
  const auto found = std::ranges::count_if(body_bones, [&](const char* bone) { return model.find_bone(bone); });
  return 2 * found > std::ssize(body_bones);
}

Result<bool> fits(const symmetry::Symmetry& model, const Source& file) {
  return inspect(file).transform([&](const Report& report) {
    std::vector<std::string_view> wanted(report.names.begin(), report.names.end());
    if (std::ranges::any_of(wanted, is_body_bone)) {
      std::erase_if(wanted, std::not_fn(is_body_bone));
    }
    const auto found = std::ranges::count_if(wanted, [&](std::string_view name) {
      const auto matches = [&](const symmetry::Twin& item) {
        return item.name == name || (name.size() == vmd::bone::name_width && item.name.starts_with(name));
      };
      return std::ranges::any_of(model.bones, matches) || std::ranges::any_of(model.morphs, matches);
    });
    return found > 0 && 2 * found >= std::ssize(wanted);
  });
}

}  // namespace sugatami::mirror
