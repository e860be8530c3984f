// Decides what becomes of each name in one kind of record, from the model's twins if there is a model and else by the
// name rules. Names are CP932.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "mirror/axes.hpp"
#include "mirror/mirror.hpp"
#include "names/pairing.hpp"

namespace sugatami::mirror {

struct Usage {
  std::size_t records = 0;
  bool moves = false;  ///< It names a bone, and some key takes that bone from its rest.
};

using Usages = std::map<std::string_view, Usage>;

class Renamer {
 public:
  /// The settings must outlive it.
  Renamer(Section section, std::size_t width, const Settings& settings);

  Reflection reflection_of(std::string_view bone) const;

  /// The new name, if the other names in the file have no bearing on it.
  std::optional<std::string> decide_alone(std::string_view name) const;

  /// Gives every record's name its new one, and reports the changes and any warnings. `company` holds other names in
  /// the file that may prove a twin.
  names::Opposites decide(const Usages& records, const Usages& company, Report& report) const;

 private:
  struct ModelName {
    std::optional<std::string_view> twin{};
    const symmetry::Twin* facts = nullptr;
  };

  const ModelName* in_model(std::string_view name) const;
  std::optional<names::Part> part_of(std::string_view name) const;
  bool is_chosen(std::string_view name) const;
  std::string unless_in_model(std::string_view name, std::string opposite) const;
  names::Opposites by_rules(const Usages& records, const Usages& company) const;
  void warn_of_pairing(std::string_view name, const names::Opposite& opposite, Warnings& warnings) const;
  void warn_of_movement(std::string_view name, const names::Opposite& opposite, const Usages& records,
                        Warnings& warnings) const;

  Section section_;
  names::Rules rules_;
  const Settings& settings_;
  bool enabled_;
  std::unordered_map<std::string_view, ModelName> model_names_;
};

}  // namespace sugatami::mirror
