// Everything that can go wrong, in a list for each file of wasm/wording/. The names are public and stable: they reach
// the library as strings, where the type checker demands wording for each. A comment names the facts of a code.
#pragma once

#include <cstdint>

namespace sugatami {

enum class ErrorCode : std::uint8_t {
#include "report/errors/center.inc"
#include "report/errors/files.inc"
#include "report/errors/keypoints.inc"
#include "report/errors/motion.inc"
#include "report/errors/zip.inc"
};

enum class WarningCode : std::uint8_t {
#include "report/warnings/center.inc"
#include "report/warnings/keypoints.inc"
#include "report/warnings/motion.inc"
};

/// The part of a binary file in which an error lies.
enum class Section : std::uint8_t { header, bone, morph, camera, light, shadow, ik, vertex, face, texture, material };

}  // namespace sugatami
