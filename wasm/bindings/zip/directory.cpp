#include "zip/directory.hpp"

#include "bytes.hpp"
#include "convert.hpp"

namespace sugatami::bindings {
namespace {

Outcome<Bytes> read_directory(Bytes file, double used_entries, double used_bytes) {
  const zip::Usage used{to_size(used_entries), to_size(used_bytes)};
  return zip::read_directory(JsSource(std::move(file)), used).transform([](const std::vector<zip::Entry>& entries) {
    return copy_to_js({reinterpret_cast<const char*>(entries.data()), entries.size() * sizeof(zip::Entry)});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(zip) {
  register_outcome<Bytes>("DirectoryOutcome");
  emscripten::function("readDirectory(zip, usedEntries, usedBytes)", &read_directory);
}

}  // namespace sugatami::bindings
