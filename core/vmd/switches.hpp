// Which IK chains are on at each frame. A chain is on until a key turns it off, and a key need not name every chain.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vmd/record_track.hpp"

namespace sugatami::vmd {

/// An IK key with its switches.
std::string_view ik_record(std::string_view file, const RecordPlace& place);

/// On or off, by the name of the IK bone.
using SwitchStates = std::map<std::string_view, bool>;

SwitchStates states_in(std::string_view ik_record);

/// A view of a file's IK keys.
class Switches {
 public:
  Switches(std::string_view file, std::span<const RecordPlace> keys);

  bool is_on(std::string_view name, int frame) const;
  bool are_same_at(const Switches& other, int frame) const;

  /// A key that gives the state at a frame to every chain that either names.
  std::string record_at(int frame, const Switches& other) const;

 private:
  using Changes = std::map<int, bool>;

  Changes visible_;
  std::map<std::string_view, Changes> chains_;
};

}  // namespace sugatami::vmd
