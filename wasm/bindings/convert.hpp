// Teaches Embind to pass the core's types as plain JavaScript values, so that no caller has anything to delete():
// a vector as an array, an enum as its name, and a Result as `{ value }` or `{ error }`.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "report/error.hpp"

namespace sugatami::bindings {

using emscripten::val;

template <class T>
struct Plain;

template <class T>
struct Plain<std::vector<T>> {
  static val to_js(const std::vector<T>& items) { return val::array(items.begin(), items.end()); }
  static std::vector<T> from_js(const val& items) { return emscripten::vecFromJSArray<T>(items); }
};

template <class T>
  requires std::is_enum_v<T>
struct Plain<T> {
  static val to_js(T value) { return val(std::string(magic_enum::enum_name(value))); }
  static T from_js(const val& name) { return magic_enum::enum_cast<T>(name.as<std::string>()).value_or(T{}); }
};

template <class T>
struct PlainBinding {
  using WireType = emscripten::EM_VAL;
  // NOLINTBEGIN(readability-identifier-naming): Embind's names
  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag /*policy*/) {
    return Plain<T>::to_js(value).release_ownership();
  }
  static T fromWireType(WireType value) { return Plain<T>::from_js(val::take_ownership(value)); }
  // NOLINTEND(readability-identifier-naming)
};

/// Declares an enum to TypeScript as the union of its names.
template <class Enum>
void register_names() {
  std::string type;
  for (const std::string_view name : magic_enum::enum_names<Enum>()) {
    type.append(type.empty() ? "'" : " | '").append(name).append("'");
  }
  emscripten::register_type<Enum>(type.c_str());
}

inline std::optional<Error> error_of(const Result<void>& result) {
  return result ? std::nullopt : std::optional(result.error());
}

template <class T>
struct Outcome {
  Outcome() = default;
  Outcome(Result<T> result) {
    if (result) {
      value = std::move(*result);
    } else {
      error = std::move(result.error());
    }
  }
  std::optional<T> value;
  std::optional<Error> error;
};

template <class T>
void register_outcome(const char* name) {
  emscripten::register_optional<T>();
  emscripten::value_object<Outcome<T>>(name).field("value", &Outcome<T>::value).field("error", &Outcome<T>::error);
}

}  // namespace sugatami::bindings

template <class T>
struct emscripten::internal::BindingType<std::vector<T>> : sugatami::bindings::PlainBinding<std::vector<T>> {};

template <class T>
struct emscripten::internal::BindingType<T, std::enable_if_t<std::is_enum_v<T> && !std::is_const_v<T>>>
    : sugatami::bindings::PlainBinding<T> {};
