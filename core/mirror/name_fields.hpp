// Renames the fixed-width name fields of a motion as they pass. A dance has a million keys but a few hundred names, so
// each name is worked out once, and a key costs one look-up and a few masked stores.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "bytes/little_endian.hpp"
#include "bytes/sink.hpp"
#include "mirror/renamer.hpp"
#include "vmd/records.hpp"

namespace sugatami::mirror {

template <std::size_t Width>
class NameFields {
 public:
  NameFields(Section section, const Settings& settings) : renamer_(section, Width, settings) {}

  /// `field` is read and written in whole words, so its record must go on past it.
  void rename(char* field, std::size_t offset) {
    auto words = load<Words>(field);
    const auto [entry, is_new] = entries_.try_emplace(without_padding(words));
    Name& name = entry->second;
    if (is_new) {
      name = plan(vmd::name_in({field, Width}));
    }
    ++name.records;
    if (name.undecided) {
      name.offsets.push_back(static_cast<std::uint32_t>(offset));
    }
    for (std::size_t word = 0; word < words.size(); ++word) {
      words[word] = (words[word] & ~name.replaced[word]) | name.replacement[word];
    }
    store(field, words);
  }

  RecordCounts counts() const {
    RecordCounts counts;
    for (const auto& [key, name] : entries_) {
      counts.emplace(name.bytes, name.records);
    }
    return counts;
  }

  /// With every name seen, reports them and goes back to those that had to wait.
  void finish(const RecordCounts& company, Sink& result, Report& report) const {
    const NewNames new_names = renamer_.decide(counts(), company, report);
    for (const auto& [key, name] : entries_) {
      if (const auto renamed = new_names.find(name.bytes); name.undecided && renamed != new_names.end()) {
        result.write_each(name.offsets, terminated(renamed->second));
      }
    }
  }

 private:
  using Words = std::array<std::uint32_t, (Width + 3) / 4>;

  struct Name {
    Words replaced{};  ///< A mask.
    Words replacement{};
    std::size_t records = 0;
    bool undecided = false;
    std::vector<std::uint32_t> offsets{};  ///< Kept only while undecided.
    std::string bytes{};
  };

  struct Hash {
    std::size_t operator()(const Words& words) const {
      std::uint32_t hash = 0;
      for (const std::uint32_t word : words) {
        hash = (std::rotl(hash, 13) ^ word) * 0x9e3779b1;
      }
      return hash ^ hash >> 16;
    }
  };

  /// Clears everything from the first NUL on, without a branch.
  static Words without_padding(Words words) {
    words.back() &= UINT32_MAX >> 8 * (sizeof(Words) - Width);
    std::uint32_t before_end = UINT32_MAX;
    for (std::uint32_t& word : words) {
      const std::uint32_t nuls = (word - 0x01010101) & ~word & 0x80808080;  // the lowest bit set marks the first NUL
      word &= before_end & (nuls ^ (nuls - 1));
      before_end = nuls == 0 ? before_end : 0;
    }
    return words;
  }

  static std::string terminated(std::string name) {
    name.resize(std::min(name.size() + 1, Width));
    return name;
  }

  Name plan(std::string_view bytes) const {
    const auto new_name = renamer_.decide_alone(bytes);
    Name name{.undecided = !new_name, .bytes = std::string(bytes)};
    if (new_name) {
      const std::string field = terminated(*new_name);
      std::memset(name.replaced.data(), 0xff, field.size());
      std::memcpy(name.replacement.data(), field.data(), field.size());
    }
    return name;
  }

  Renamer renamer_;
  std::unordered_map<Words, Name, Hash> entries_;
};

}  // namespace sugatami::mirror
