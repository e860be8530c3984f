// A vector with its sparse Jacobian.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <span>

#include "capture/fit/freedoms.hpp"

namespace sugatami::capture {

class Linearised {
 public:
  /// The derivative by one unknown.
  struct Column {
    Eigen::Vector3f derivative;
    int index;
  };

  Eigen::Vector3f value = Eigen::Vector3f::Zero();

  std::span<const Column> columns() const { return std::span(columns_).first(size_); }

  /// Does nothing for an unknown that is held. An index may be added more than once.
  void add(int index, const Eigen::Vector3f& derivative) {
    if (index != Freedoms::held) {
      columns_[size_++] = {derivative, index};
    }
  }

  void add(const Linearised& other, float factor) {
    value += factor * other.value;
    for (const auto& [derivative, index] : other.columns()) {
      add(index, factor * derivative);
    }
  }

  /// Becomes f(value), given that and the derivative of f.
  void chain(const Eigen::Vector3f& result, const Eigen::Matrix3f& derivative) {
    value = result;
    for (Column& column : std::span(columns_).first(size_)) {
      column.derivative = derivative * column.derivative;
    }
  }

 private:
  static constexpr std::size_t most_columns = 48;

  std::size_t size_ = 0;
  std::array<Column, most_columns> columns_;
};

}  // namespace sugatami::capture
