#include "fuzz.hpp"
#include "zip/directory.hpp"

void sugatami::fuzz::check(std::string_view input) {
  std::uint64_t size = 0;
  for (const zip::Entry& entry : zip::read_directory(MemorySource(input)).value_or(std::vector<zip::Entry>())) {
    require(std::uint64_t{entry.name_offset} + entry.name_size <= input.size());
    require(std::uint64_t{entry.packed_offset} + entry.packed_size <= input.size());
    size += entry.size;
  }
  require(size <= zip::most_unpacked_bytes);
}
