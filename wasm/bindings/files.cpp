#include "bytes.hpp"
#include "convert.hpp"
#include "files/kind.hpp"

namespace sugatami::bindings {

EMSCRIPTEN_BINDINGS(files) {
  register_names<FileKind>();
  emscripten::function("identify(file)", +[](Bytes file) { return identify(JsSource(std::move(file))); });
  emscripten::function(
      "checkSize(bytes)", +[](double bytes) {
        const auto usable = check_size(static_cast<std::size_t>(std::clamp<double>(bytes, 0, SIZE_MAX)));
        return usable ? std::nullopt : std::optional(usable.error());
      });
}

}  // namespace sugatami::bindings
