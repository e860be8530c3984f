#include "mirror/renamer.hpp"

#include <algorithm>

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

void warn_of_collisions(Warnings& warnings, const RecordCounts& records, const NewNames& new_names) {
  std::multimap<std::string_view, std::string_view> sources;
  for (const auto& [name, count] : records) {
    const auto renamed = new_names.find(name);
    sources.emplace(renamed == new_names.end() ? name : renamed->second, name);
  }
  for (const auto& [target, source] : sources) {
    const auto first = sources.lower_bound(target);
    if (const auto second = std::next(first); second != sources.end() && second->first == target) {
      warn_of_name(warnings, WarningCode::names_collide, source);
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
  // Cutting may give several bones one name. MMD hands its keys to the first, so the first decides.
  for (const auto& [whole_name, whole_twin] :
       section == Section::morph ? settings.model->morphs : settings.model->bones) {
    const std::string name = whole_name.substr(0, width);
    const auto twin = whole_twin.transform([&](const std::string& whole) { return whole.substr(0, width); });
    const bool usable = twin && !model_twins_.contains(*twin) && (*twin != name || whole_twin == whole_name);
    if (model_twins_.try_emplace(name, usable ? twin : std::nullopt).second && usable) {
      model_twins_.emplace(*twin, name);
    }
  }
}

std::optional<std::string> Renamer::by_model(std::string_view name) const {
  const auto known = model_twins_.find(name);
  return known == model_twins_.end() ? std::nullopt : std::optional(known->second.value_or(known->first));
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

NewNames Renamer::decide(const RecordCounts& records, const RecordCounts& company, Report& report) const {
  names::NameSet all;
  const auto add = [&](const RecordCounts& counts) {
    for (const auto& [name, count] : counts) {
      if (name.size() <= rules_.width && !model_twins_.contains(name)) {
        all.insert(name);
      }
    }
  };
  add(records);
  add(company);
  const names::Opposites opposites = names::pair_names(all, rules_);

  NewNames new_names;
  for (const auto& [name, count] : records) {
    const auto by_rules = opposites.find(name);
    const bool in_model = by_rules == opposites.end();
    const std::string new_name = in_model ? *by_model(name) : unless_in_model(name, by_rules->second.name);
    const bool doubtful = !in_model && by_rules->second.doubtful;
    const auto warn_if = [&](bool condition, WarningCode code) {
      // IK switches name bones, and those are reported as bones.
      if (condition && (section_ != Section::ik || !company.contains(name))) {
        warn_of_name(report.warnings, code, name);
      }
    };
    if (!enabled_) {
      warn_if(new_name != name || doubtful, WarningCode::sided_morphs_kept);
      continue;
    }
    warn_if(in_model && !model_twins_.find(name)->second,
            section_ == Section::morph ? WarningCode::morphs_without_twin : WarningCode::bones_without_twin);
    warn_if(has_model_ && !in_model, WarningCode::names_not_in_model);
    warn_if(doubtful, WarningCode::doubtful_names);
    if (new_name != name) {
      warn_if(!in_model && by_rules->second.cut, WarningCode::names_cut);
      report.swaps.push_back({section_, cp932::decode(name), cp932::decode(new_name), count});
      report.renamed_records += count;
      new_names.emplace(name, new_name);
    }
  }
  warn_of_collisions(report.warnings, records, new_names);
  return new_names;
}

}  // namespace sugatami::mirror
