#pragma once

#include <cstdint>
#include <optional>

namespace sugatami {

/// Where a figure came from: the user, the files or the model, the clip's own movement, or a default.
enum class Basis : std::uint8_t { given, file, estimated, assumed };

struct Figure {
  double value = 0;
  Basis basis = Basis::assumed;
};

/// The user's value, else the one from a file, else the default.
inline Figure first_of(std::optional<double> given, std::optional<double> from_file, double otherwise) {
  if (given) {
    return {*given, Basis::given};
  }
  return from_file ? Figure{*from_file, Basis::file} : Figure{otherwise, Basis::assumed};
}

}  // namespace sugatami
