// Reads JSON of any size a record at a time, so that formats see small trees and memory holds only one of them.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "keypoints/text/file.hpp"
#include "keypoints/text/json_value.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints::json {

inline constexpr std::size_t max_depth = 32;

/// A member of an outermost series: an element of a list, a member with a numbered key ("frame_12"), or a line of JSON
/// Lines. Last comes the root, with all the records that were not taken.
struct Record {
  Value value;
  std::size_t index = 0;      ///< Within its series.
  std::string_view series{};  ///< The key of the series, if it has one.
  bool is_root = false;
  std::size_t taken_before = 0;  ///< For the root: how many records were taken from it.
};

/// Says whether it took the record, or gives an error that ends the reading.
using Visitor = std::function<Result<bool>(const Record&)>;

bool starts_like_json(const File& file);

/// Also accepts what scripts and editors write: NaN and trailing commas. An error has the line at which it arose.
Result<void> read(const File& file, const Visitor& visit);

}  // namespace sugatami::keypoints::json
