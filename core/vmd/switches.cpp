#include "vmd/switches.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <set>

#include "bytes/little_endian.hpp"

namespace sugatami::vmd {
namespace {

bool state_at(const std::map<int, bool>& changes, int frame) {
  const auto later = changes.upper_bound(frame);
  return later == changes.begin() || std::prev(later)->second;
}

}  // namespace

std::string_view ik_record(std::string_view file, const RecordPlace& place) {
  const std::size_t switches = load<std::uint32_t>(&file[place.offset + ik_key::switch_count]);
  return file.substr(place.offset, ik_key::size + switches * ik_switch::size);
}

SwitchStates states_in(std::string_view ik_record) {
  SwitchStates states;
  for (std::size_t at = ik_key::size; at < ik_record.size(); at += ik_switch::size) {
    states[name_in(ik_record.substr(at, ik_switch::name_width))] = ik_record[at + ik_switch::on] != 0;
  }
  return states;
}

Switches::Switches(std::string_view file, std::span<const RecordPlace> keys) {
  for (const RecordPlace& key : keys) {
    visible_[key.frame] = file[key.offset + ik_key::visible] != 0;
    for (const auto& [name, on] : states_in(ik_record(file, key))) {
      chains_[name][key.frame] = on;
    }
  }
}

bool Switches::is_on(std::string_view name, int frame) const {
  const auto chain = chains_.find(name);
  return chain == chains_.end() || state_at(chain->second, frame);
}

bool Switches::are_same_at(const Switches& other, int frame) const {
  return record_at(frame, other) == other.record_at(frame, *this);
}

std::string Switches::record_at(int frame, const Switches& other) const {
  std::set<std::string_view> names(std::from_range, std::views::keys(chains_));
  names.insert_range(std::views::keys(other.chains_));
  std::string record(ik_key::size + names.size() * ik_switch::size, '\0');
  store(record.data(), frame);
  store(&record[ik_key::visible], state_at(visible_, frame));
  store(&record[ik_key::switch_count], static_cast<std::uint32_t>(names.size()));
  for (std::size_t at = ik_key::size; const std::string_view name : names) {
    name.copy(&record[at], ik_switch::name_width);
    store(&record[at + ik_switch::on], is_on(name, frame));
    at += ik_switch::size;
  }
  return record;
}

}  // namespace sugatami::vmd
