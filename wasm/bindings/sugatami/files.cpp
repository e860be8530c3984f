#include "bytes.hpp"
#include "convert.hpp"
#include "files/kind.hpp"

namespace sugatami::bindings {

EMSCRIPTEN_BINDINGS(files) {
  register_names<FileKind>();
  emscripten::function("identify(file)", +[](Bytes file) { return identify(JsSource(std::move(file))); });
  emscripten::function("checkSize(bytes)", +[](double bytes) { return error_of(check_size(to_size(bytes))); });
}

}  // namespace sugatami::bindings
