// Decides the new names of one kind of record, from the model's twins if there is a model and else by the name rules.
// Names are CP932.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "mirror/mirror.hpp"
#include "names/pairing.hpp"

namespace sugatami::mirror {

using RecordCounts = std::map<std::string_view, std::size_t>;

class Renamer {
 public:
  /// The settings must outlive it.
  Renamer(Section section, std::size_t width, const Settings& settings);

  /// The new name, if the other names in the file have no bearing on it.
  std::optional<std::string> decide_alone(std::string_view name) const;

  /// Gives every record's name its new one, and reports the changes and any warnings. `company` holds other names in
  /// the file that may prove a twin.
  names::Opposites decide(const RecordCounts& records, const RecordCounts& company, Report& report) const;

 private:
  std::optional<std::string> by_model(std::string_view name) const;
  std::string unless_in_model(std::string_view name, std::string opposite) const;
  names::Opposites by_rules(const RecordCounts& records, const RecordCounts& company) const;

  Section section_;
  names::Rules rules_;
  bool enabled_;
  bool has_model_;
  std::unordered_map<std::string_view, std::optional<std::string_view>> model_twins_;
};

}  // namespace sugatami::mirror
