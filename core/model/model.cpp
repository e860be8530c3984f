#include "model/model.hpp"

#include <algorithm>

#include "files/kind.hpp"
#include "model/fields.hpp"
#include "model/pmd.hpp"
#include "model/pmx.hpp"
#include "text/cp932.hpp"

namespace sugatami::model {

const Bone* Model::find_bone(std::string_view utf8) const {
  const auto found = std::ranges::find(bones, cp932::encode(utf8), &Bone::name);
  return found == bones.end() ? nullptr : &*found;
}

std::optional<float> Model::leg_length() const {
  float sum = 0;
  float legs = 0;
  for (const std::string side : {"左", "右"}) {
    const Bone* hip = find_bone(side + "足");
    const Bone* knee = find_bone(side + "ひざ");
    const Bone* ankle = find_bone(side + "足首");
    if (hip && knee && ankle) {
      sum += (hip->position - knee->position).norm() + (knee->position - ankle->position).norm();
      ++legs;
    }
  }
  return std::isnormal(sum) ? std::optional(sum / legs) : std::nullopt;
}

Result<Model> read(const Source& file) {
  if (const auto usable = check_size(file.size()); !usable) {
    return refuse(usable.error());
  }
  if (identify(file) != FileKind::model) {
    return refuse({.code = ErrorCode::not_a_model});
  }
  Fields fields(file);
  Model model = file.slice(0, 3) == "PMX" ? read_pmx(fields) : read_pmd(fields);
  if (fields.error()) {
    return refuse(*fields.error());
  }
  return model;
}

}  // namespace sugatami::model
