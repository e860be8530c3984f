#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <vector>

#include "report/codes.hpp"

namespace sugatami {

/// Why an input was refused: a code and the facts that it names. Wording lives outside the core. Text is UTF-8.
struct Error {
  ErrorCode code{};
  std::string file{};  ///< Set where an operation reads several files.
  Section section = Section::header;
  std::size_t offset = 0;  ///< Bytes from the start of the file.
  std::size_t line = 0;    ///< From 1.
  std::size_t count = 0;
  std::size_t limit = 0;
  std::vector<std::string> names{};
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> refuse(Error error) { return std::unexpected(std::move(error)); }

}  // namespace sugatami
