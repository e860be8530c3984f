// Tells what a file is from its first bytes, since names and extensions are often wrong.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bytes/source.hpp"
#include "report/error.hpp"

namespace sugatami {

enum class FileKind : std::uint8_t { motion, pose, model, project, zip, video, other };

/// No more than this much of a file is read to identify it.
inline constexpr std::size_t signature_length = 64;

FileKind identify(const Source& file);

/// The limit on a motion, a pose or a model.
inline constexpr std::size_t most_file_bytes = std::size_t{512} * 1024 * 1024;

/// Refuses a file that is empty or past the limit.
Result<void> check_size(std::size_t bytes);

}  // namespace sugatami
