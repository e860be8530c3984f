#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sugatami::test {

/// Calls `check` with every proper prefix of a file. Each is a copy, so that ASan sees a read past its end.
template <class Check>
void for_each_prefix(std::string_view file, Check check) {
  for (std::size_t length = 0; length < file.size(); ++length) {
    check(std::string(file.substr(0, length)));
  }
}

/// Calls `check` with four changes of every byte of a file: cleared, filled, one more, and its top bit flipped.
template <class Check>
void for_each_changed_byte(std::string_view file, Check check) {
  for (std::size_t offset = 0; offset < file.size(); ++offset) {
    for (const int byte : {0x00, 0xff, file[offset] + 1, file[offset] ^ 0x80}) {
      std::string changed(file);
      changed[offset] = static_cast<char>(byte);
      check(changed);
    }
  }
}

}  // namespace sugatami::test
