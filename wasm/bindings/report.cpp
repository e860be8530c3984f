#include "convert.hpp"
#include "report/error.hpp"
#include "report/warning.hpp"

namespace sugatami::bindings {

EMSCRIPTEN_BINDINGS(report) {
  using emscripten::value_object;

  register_names<ErrorCode>();
  register_names<WarningCode>();
  register_names<Section>();
  emscripten::register_type<std::vector<std::string>>("string[]");
  emscripten::register_optional<bool>();

  value_object<Error>("Refusal")
      .field("code", &Error::code)
      .field("file", &Error::file)
      .field("section", &Error::section)
      .field("offset", &Error::offset)
      .field("line", &Error::line)
      .field("count", &Error::count)
      .field("limit", &Error::limit)
      .field("names", &Error::names);
  emscripten::register_optional<Error>();

  value_object<Warning>("Warning")
      .field("code", &Warning::code)
      .field("count", &Warning::count)
      .field("names", &Warning::names);
  emscripten::register_type<Warnings>("Warning[]");
}

}  // namespace sugatami::bindings
