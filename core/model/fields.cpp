#include "model/fields.hpp"

#include <array>
#include <cmath>

namespace sugatami::model {

std::optional<std::size_t> Fields::optional_index(std::size_t size, std::size_t count) {
  const std::uint32_t value = index(size);
  const std::uint32_t none = UINT32_MAX >> (32 - 8 * size);
  return value != none && value < count ? std::optional<std::size_t>(value) : std::nullopt;
}

Eigen::Vector3f Fields::vector() {
  const auto [x, y, z] = number<std::array<float, 3>>();
  return Eigen::Vector3f(x, y, z).unaryExpr([](float value) { return std::isfinite(value) ? value : 0; });
}

float Fields::scalar() {
  const auto value = number<float>();
  return std::isfinite(value) ? value : 0;
}

std::string Fields::bytes(std::size_t length) {
  if (!begin_field(length) || !require(length <= Source::window_size)) {
    return {};
  }
  return std::string(std::string_view(cursor_.take(length)));
}

void Fields::fail(ErrorCode code) {
  if (!error_) {
    error_ = Error{.code = code, .section = section_, .offset = field_offset_};
  }
}

std::optional<Eigen::Vector3f> direction_of(const Eigen::Vector3f& vector) {
  return std::isnormal(vector.squaredNorm()) ? std::optional(vector.normalized()) : std::nullopt;
}

}  // namespace sugatami::model
