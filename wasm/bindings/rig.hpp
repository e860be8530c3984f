// A model's name and bones as plain data, so that one module can read a model and another use it.
#pragma once

#include "bytes.hpp"
#include "convert.hpp"
#include "model/model.hpp"

namespace sugatami::bindings {

// Names cross as bytes, because some CP932 codes do not survive a trip through Unicode.
template <class Named>
Bytes name_of(const Named& named) {
  return copy_to_js(named.name);
}

template <class Named>
void set_name(Named& named, const Bytes& name) {
  named.name = name.as<std::string>();
}

template <int Axis>
float coordinate(const Eigen::Vector3f& vector) {
  return vector[Axis];
}

template <int Axis>
void set_coordinate(Eigen::Vector3f& vector, float value) {
  vector[Axis] = value;
}

/// Declares `model::Model` as `Rig`, and `Eigen::Vector3f` as `Vector`. Vertices, morphs and local axes do not cross.
inline void register_rig() {
  using emscripten::register_optional;
  using emscripten::register_type;
  using emscripten::value_object;
  using model::Bone;
  using model::IkChain;
  using model::IkLink;
  using model::Inheritance;
  using model::Model;

  emscripten::value_array<Eigen::Vector3f>("Vector")
      .element(&coordinate<0>, &set_coordinate<0>)
      .element(&coordinate<1>, &set_coordinate<1>)
      .element(&coordinate<2>, &set_coordinate<2>);
  value_object<Inheritance>("Inheritance")
      .field("source", &Inheritance::source)
      .field("ratio", &Inheritance::ratio)
      .field("rotation", &Inheritance::rotation)
      .field("translation", &Inheritance::translation);
  value_object<IkLink>("IkLink").field("bone", &IkLink::bone).field("hinge", &IkLink::hinge);
  register_type<std::vector<IkLink>>("IkLink[]");
  value_object<IkChain>("IkChain").field("effector", &IkChain::effector).field("links", &IkChain::links);
  register_optional<std::size_t>();
  register_optional<Inheritance>();
  register_optional<IkChain>();
  register_optional<Eigen::Vector3f>();
  value_object<Bone>("RigBone")
      .field("name", &name_of<Bone>, &set_name<Bone>)
      .field("position", &Bone::position)
      .field("parent", &Bone::parent)
      .field("inherits", &Bone::inherits)
      .field("ik", &Bone::ik)
      .field("fixedAxis", &Bone::fixed_axis);
  register_type<std::vector<Bone>>("RigBone[]");
  value_object<Model>("Rig").field("name", &name_of<Model>, &set_name<Model>).field("bones", &Model::bones);
  register_optional<Model>();
}

}  // namespace sugatami::bindings
