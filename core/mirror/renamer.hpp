// Decides the new names of one kind of record, from the model's twins if there is a model and else by the name rules.
// Names are CP932.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "mirror/mirror.hpp"
#include "names/pairing.hpp"

namespace sugatami::mirror {

using RecordCounts = std::map<std::string, std::size_t, std::less<>>;
using NewNames = std::map<std::string, std::string, std::less<>>;

class Renamer {
 public:
  Renamer(Section section, std::size_t width, const Settings& settings);

  /// The new name, if the other names in the file have no bearing on it.
  std::optional<std::string> decide_alone(std::string_view name) const;

  /// The names that change, which are added to the report with any warnings. `company` holds other names in the
  /// file that may prove a twin.
  NewNames decide(const RecordCounts& records, const RecordCounts& company, Report& report) const;

 private:
  std::optional<std::string> by_model(std::string_view name) const;
  std::string unless_in_model(std::string_view name, std::string opposite) const;

  Section section_;
  names::Rules rules_;
  bool enabled_;
  bool has_model_;
  std::map<std::string, std::optional<std::string>, std::less<>> model_twins_;
};

}  // namespace sugatami::mirror
