#include "mirror/renamer.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <vector>

namespace sugatami::mirror {
namespace {

Warning& warning_for(Warnings& warnings, WarningCode code) {
  const auto warning = std::ranges::find(warnings, code, &Warning::code);
  return warning != warnings.end() ? *warning : warnings.emplace_back(code);
}

void warn_of_text(Warnings& warnings, WarningCode code, std::string text) {
  Warning& warning = warning_for(warnings, code);
  warning.names.push_back(std::move(text));
  ++warning.count;
}

void warn_of_name(Warnings& warnings, WarningCode code, std::string_view name) {
  warn_of_text(warnings, code, names::readable(name));
}

void warn_of_collisions(Warnings& warnings, const Usages& records, const names::Opposites& new_names) {
  std::unordered_map<std::string_view, std::size_t> sources(std::bit_ceil(records.size()));
  for (const auto& [name, usage] : records) {
    ++sources[new_names.at(name).name];
  }
  if (sources.size() == records.size()) {
    return;
  }
  for (const auto& [name, usage] : records) {
    if (sources[new_names.at(name).name] > 1) {
      warn_of_name(warnings, WarningCode::names_collide, name);
    }
  }
}

}  // namespace

Renamer::Renamer(Section section, std::size_t width, const Settings& settings)
    : section_(section),
      rules_{.width = width, .winks = section == Section::morph},
      settings_(settings),
      enabled_(section != Section::morph || settings.swaps_morphs()) {
  if (!settings.model) {
    return;
  }
  const auto& twins = section == Section::morph ? settings.model->morphs : settings.model->bones;
  const auto cut = [&](std::string_view whole) { return whole.substr(0, width); };
  model_names_.rehash(std::bit_ceil(twins.size()));
  // Cutting may give several bones one name. MMD hands its keys to the first, so the first decides.
  for (const symmetry::Twin& facts : twins) {
    const std::string_view name = cut(facts.name);
    const auto twin = facts.twin.transform(cut);
    const bool usable = twin && !model_names_.contains(*twin) && (*twin != name || facts.twin == facts.name);
    const auto [entry, is_new] = model_names_.try_emplace(name, usable ? twin : std::nullopt, &facts);
    if (is_new && usable) {
      model_names_.try_emplace(*twin, name, &facts);
    } else if (entry->second.facts->twin == facts.name) {
      entry->second.facts = &facts;
    }
  }
}

const Renamer::ModelName* Renamer::in_model(std::string_view name) const {
  const auto known = model_names_.find(name);
  return known == model_names_.end() ? nullptr : &known->second;
}

std::optional<names::Part> Renamer::part_of(std::string_view name) const {
  if (section_ == Section::morph) {
    return names::Part::face;
  }
  const ModelName* known = in_model(name);
  return known ? known->facts->part : names::standard_part(name);
}

bool Renamer::is_chosen(std::string_view name) const {
  return settings_.parts.empty() || std::ranges::contains(settings_.parts, part_of(name));
}

Reflection Renamer::reflection_of(std::string_view bone) const {
  if (!is_chosen(bone)) {
    return Reflection::none;
  }
  const ModelName* known = in_model(bone);
  return known && known->facts->reversed ? Reflection::reversed : Reflection::plain;
}

/// A name that the model lacks must not take over one that it has, which already has a twin or keeps its own keys.
std::string Renamer::unless_in_model(std::string_view name, std::string opposite) const {
  return in_model(opposite) ? std::string(name) : std::move(opposite);
}

std::optional<std::string> Renamer::decide_alone(std::string_view name) const {
  if (!enabled_ || name.empty() || !is_chosen(name)) {
    return std::string(name);
  }
  if (const ModelName* known = in_model(name)) {
    return std::string(known->twin.value_or(name));
  }
  return names::opposite_in_any_set(name, rules_).transform(std::bind_front(&Renamer::unless_in_model, this, name));
}

/// For the names that the model lacks.
names::Opposites Renamer::by_rules(const Usages& records, const Usages& company) const {
  std::vector<std::string_view> all;
  for (const Usages* usages : {&records, &company}) {
    for (const auto& [name, usage] : *usages) {
      if (name.size() <= rules_.width && !in_model(name)) {
        all.push_back(name);
      }
    }
  }
  return names::pair_names(all, rules_);
}

void Renamer::warn_of_pairing(std::string_view name, const names::Opposite& opposite, Warnings& warnings) const {
  const auto warn_if = [&](bool condition, WarningCode code) {
    if (condition) {
      warn_of_name(warnings, code, name);
    }
  };
  const ModelName* known = in_model(name);
  warn_if(known != nullptr && !known->twin,
          section_ == Section::morph ? WarningCode::morphs_without_twin : WarningCode::bones_without_twin);
  warn_if(settings_.model && known == nullptr, WarningCode::names_not_in_model);
  if (opposite.doubtful) {
    warn_of_name(warnings, names::has_foreign_marker(name) ? WarningCode::foreign_names : WarningCode::doubtful_names,
                 name);
  }
  warn_if(opposite.cut && opposite.name != name, WarningCode::names_cut);
}

/// A motion keys many bones that it never moves, and nothing can go wrong with those.
void Renamer::warn_of_movement(std::string_view name, const names::Opposite& opposite, const Usages& records,
                               Warnings& warnings) const {
  if (settings_.model) {
    if (const ModelName* known = in_model(name); known && !known->facts->misfit.empty()) {
      if (!std::ranges::contains(warning_for(warnings, WarningCode::unlike_twins).names, known->facts->misfit)) {
        warn_of_text(warnings, WarningCode::unlike_twins, known->facts->misfit);
      }
    }
    return;
  }
  const bool stays = opposite.name == name;
  if ((stays ? !opposite.doubtful : !records.contains(opposite.name)) && !names::standard_part(name)) {
    warn_of_name(warnings, stays ? WarningCode::reflected_in_place : WarningCode::twins_not_in_file, name);
  }
}

names::Opposites Renamer::decide(const Usages& records, const Usages& company, Report& report) const {
  names::Opposites new_names = by_rules(records, company);
  for (const auto& [name, usage] : records) {
    names::Opposite& opposite = new_names[name];
    const ModelName* known = in_model(name);
    opposite.name = known ? std::string(known->twin.value_or(name)) : unless_in_model(name, std::move(opposite.name));
    if (section_ != Section::ik) {
      report.names.emplace_back(name);
    }
    const bool chosen = is_chosen(name);
    if (name.empty()) {
      warning_for(report.warnings, WarningCode::nameless_keys).count += usage.records;
    } else if (!chosen && usage.moves && !part_of(name)) {
      warn_of_name(report.warnings, WarningCode::bones_in_no_part, name);
    } else if (chosen && !enabled_ && (opposite.name != name || opposite.doubtful)) {
      warn_of_name(report.warnings, WarningCode::sided_morphs_kept, name);
    }
    if (name.empty() || !chosen || !enabled_) {
      opposite.name = name;
      continue;
    }
    // IK switches name bones, and those are reported as bones.
    if (section_ != Section::ik || !company.contains(name)) {
      warn_of_pairing(name, opposite, report.warnings);
    }
    if (usage.moves) {
      warn_of_movement(name, opposite, records, report.warnings);
    }
    if (opposite.name != name) {
      report.swaps.push_back({section_, names::readable(name), names::readable(opposite.name), usage.records});
      report.renamed_records += usage.records;
    }
    report.alters = report.alters || usage.moves || (section_ == Section::morph && opposite.name != name);
  }
  warn_of_collisions(report.warnings, records, new_names);
  return new_names;
}

}  // namespace sugatami::mirror
