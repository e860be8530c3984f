// Writes zips for tests, sound or not.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sugatami::zip::test {

struct Member {
  std::string name = "a";
  std::string data = "stored";
  std::uint64_t size = 6;  ///< As claimed.
  std::uint16_t flags = 0;
  std::string extras{};
};

template <class... Numbers>
std::string fields(Numbers... numbers) {
  return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

inline std::string write_zip(const std::vector<Member>& members, bool is_zip64 = false) {
  const auto u16 = [](std::size_t value) { return static_cast<std::uint16_t>(value); };
  const auto u64 = [](std::uint64_t value) { return value; };
  const auto narrow = [&](std::uint64_t value) { return is_zip64 ? ~0U : static_cast<std::uint32_t>(value); };
  std::string zip;
  std::string directory;
  for (const auto& [name, data, size, flags, own_extras] : members) {
    const std::string wide = fields(u16(1), u16(24), size, u64(data.size()), u64(zip.size()));
    const std::string extras = is_zip64 ? own_extras + wide : own_extras;
    const std::string shared =
        fields(u16(20), flags, u16(0), 0U, 0xC4CU, narrow(data.size()), narrow(size), u16(name.size()));
    directory.append("PK\1\2" + fields(u16(20))).append(shared);
    directory.append(fields(u16(extras.size()), u16(0), u64(0), narrow(zip.size()))).append(name).append(extras);
    zip.append("PK\3\4").append(shared).append(fields(u16(0))).append(name).append(data);
  }
  const std::uint64_t start = zip.size();
  const std::uint64_t count = members.size();
  zip += directory;
  if (is_zip64) {
    zip += "PK\6\6" + fields(u64(44), 45U, u64(0), count, count, u64(directory.size()), start) + "PK\6\7" +
           fields(0U, u64(zip.size()), 1U);
  }
  return zip + "PK\5\6" + fields(0U, u16(count), u16(count), narrow(directory.size()), narrow(start), u16(0));
}

}  // namespace sugatami::zip::test
