// A model's twins as plain data, so that one module can find them and another use them.
#pragma once

#include "bytes.hpp"
#include "convert.hpp"
#include "rig.hpp"
#include "symmetry/symmetry.hpp"

namespace sugatami::bindings {

inline std::optional<Bytes> twin_of(const symmetry::Twin& twin) { return twin.twin.transform(copy_to_js); }

inline void set_twin(symmetry::Twin& twin, const std::optional<Bytes>& name) {
  twin.twin = name.transform([](const Bytes& bytes) { return bytes.as<std::string>(); });
}

inline void register_symmetry() {
  using emscripten::value_object;
  using symmetry::Symmetry;
  using symmetry::Twin;

  emscripten::register_optional<Bytes>();
  register_names<names::Part>();
  emscripten::register_optional<names::Part>();
  value_object<Twin>("Twin")
      .field("name", &name_of<Twin>, &set_name<Twin>)
      .field("twin", &twin_of, &set_twin)
      .field("part", &Twin::part)
      .field("reversed", &Twin::reversed)
      .field("misfit", &Twin::misfit);
  emscripten::register_type<std::vector<Twin>>("Twin[]");
  value_object<Symmetry>("Symmetry")
      .field("bones", &Symmetry::bones)
      .field("morphs", &Symmetry::morphs)
      .field("unevenLimbs", &Symmetry::uneven_limbs);
  emscripten::register_optional<Symmetry>();
}

}  // namespace sugatami::bindings
