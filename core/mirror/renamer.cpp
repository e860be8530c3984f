#include "mirror/renamer.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <vector>

#include "text/cp932.hpp"

namespace sugatami::mirror {
namespace {

void warn_of_name(Warnings& warnings, WarningCode code, std::string_view name) {
  auto warning = std::ranges::find(warnings, code, &Warning::code);
  if (warning == warnings.end()) {
    warning = warnings.insert(warning, {code});
  }
  warning->names.push_back(cp932::decode(name));
  ++warning->count;
}

void warn_of_collisions(Warnings& warnings, const RecordCounts& records, const names::Opposites& new_names) {
  std::unordered_map<std::string_view, std::size_t> sources(std::bit_ceil(records.size()));
  for (const auto& [name, count] : records) {
    ++sources[new_names.at(name).name];
  }
  if (sources.size() == records.size()) {
    return;
  }
  for (const auto& [name, count] : records) {
    if (sources[new_names.at(name).name] > 1) {
      warn_of_name(warnings, WarningCode::names_collide, name);
    }
  }
}

}  // namespace

Renamer::Renamer(Section section, std::size_t width, const Settings& settings)
    : section_(section),
      rules_{.width = width, .winks = section == Section::morph},
      enabled_(section != Section::morph || settings.swaps_morphs()),
      has_model_(settings.model.has_value()) {
  if (!has_model_) {
    return;
  }
  const auto& twins = section == Section::morph ? settings.model->morphs : settings.model->bones;
  const auto cut = [&](std::string_view whole) { return whole.substr(0, width); };
  model_twins_.rehash(std::bit_ceil(twins.size()));
  // Cutting may give several bones one name. MMD hands its keys to the first, so the first decides.
  for (const auto& [whole_name, whole_twin] : twins) {
    const std::string_view name = cut(whole_name);
    const auto twin = whole_twin.transform(cut);
    const bool usable = twin && !model_twins_.contains(*twin) && (*twin != name || whole_twin == whole_name);
    if (model_twins_.try_emplace(name, usable ? twin : std::nullopt).second && usable) {
      model_twins_.emplace(*twin, name);
    }
  }
}

std::optional<std::string> Renamer::by_model(std::string_view name) const {
  const auto known = model_twins_.find(name);
  return known == model_twins_.end() ? std::nullopt : std::optional<std::string>(known->second.value_or(name));
}

/// A name that the model lacks must not take over one that it has, which already has a twin or keeps its own keys.
std::string Renamer::unless_in_model(std::string_view name, std::string opposite) const {
  return model_twins_.contains(opposite) ? std::string(name) : std::move(opposite);
}

std::optional<std::string> Renamer::decide_alone(std::string_view name) const {
  if (!enabled_) {
    return std::string(name);
  }
  return by_model(name).or_else([&] {
    return names::opposite_in_any_set(name, rules_).transform(std::bind_front(&Renamer::unless_in_model, this, name));
  });
}

/// For the names that the model lacks.
names::Opposites Renamer::by_rules(const RecordCounts& records, const RecordCounts& company) const {
  std::vector<std::string_view> all;
  for (const RecordCounts* counts : {&records, &company}) {
    for (const auto& [name, count] : *counts) {
      if (name.size() <= rules_.width && !model_twins_.contains(name)) {
        all.push_back(name);
      }
    }
  }
  return names::pair_names(all, rules_);
}

names::Opposites Renamer::decide(const RecordCounts& records, const RecordCounts& company, Report& report) const {
  names::Opposites new_names = by_rules(records, company);
  for (const auto& [name, count] : records) {
    const auto warn_if = [&](bool condition, WarningCode code) {
      // IK switches name bones, and those are reported as bones.
      if (condition && (section_ != Section::ik || !company.contains(name))) {
        warn_of_name(report.warnings, code, name);
      }
    };
    const auto known = model_twins_.find(name);
    if (section_ != Section::ik) {
      report.names.emplace_back(name);
    }
    const bool in_model = known != model_twins_.end();
    auto& [new_name, doubtful, cut] = new_names[name];
    new_name = in_model ? *by_model(name) : unless_in_model(name, std::move(new_name));
    if (!enabled_) {
      warn_if(new_name != name || doubtful, WarningCode::sided_morphs_kept);
      new_name = name;
      continue;
    }
    warn_if(in_model && !known->second,
            section_ == Section::morph ? WarningCode::morphs_without_twin : WarningCode::bones_without_twin);
    warn_if(has_model_ && !in_model, WarningCode::names_not_in_model);
    warn_if(doubtful, WarningCode::doubtful_names);
    if (new_name != name) {
      warn_if(cut, WarningCode::names_cut);
      report.swaps.push_back({section_, cp932::decode(name), cp932::decode(new_name), count});
      report.renamed_records += count;
    }
  }
  warn_of_collisions(report.warnings, records, new_names);
  return new_names;
}

}  // namespace sugatami::mirror
