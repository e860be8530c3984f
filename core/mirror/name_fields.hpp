// Renames the fixed-width name fields of a motion as they pass. A dance has a million keys but a few hundred names, so
// each name is worked out once, and a key costs one look-up and a few masked stores.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

/// A field is read and written as whole `Word`s, so its record must reach to the end of the last one.
template <std::size_t Width, class Word>
class NameFields {
 public:
  using Words = std::array<Word, (Width + sizeof(Word) - 1) / sizeof(Word)>;

  struct Name {
    Words spelling{};  ///< The field as it was last met, padding and all.
    Words replaced{};  ///< A mask.
    Words replacement{};
    std::size_t records = 0;
    Reflection reflection = Reflection::plain;
    bool moves = false;
    bool undecided = false;
    std::vector<std::uint32_t> offsets{};  ///< Kept only while undecided.
    std::string bytes{};
  };

  NameFields(Section section, const Settings& settings) : renamer_(section, Width, settings) {
    entries_.rehash(256);  // a power of two, which spares every look-up a division
  }

  /// Gives the name's entry, for what else depends on it.
  [[gnu::always_inline]] Name& rename(char* field, std::size_t offset) {
    auto words = load<Words>(field);
    Words spelling = words;
    spelling.back() &= all_bits >> 8 * (sizeof(Words) - Width);
    Name*& recent = recent_[Hash()(spelling) % recent_.size()];
    if (!recent || !Equal()(recent->spelling, spelling)) {
      recent = &look_up(field, spelling);
    }
    Name& name = *recent;
    ++name.records;
    if (name.undecided) {
      name.offsets.push_back(static_cast<std::uint32_t>(offset));
    }
    for (std::size_t word = 0; word < words.size(); ++word) {
      words[word] = (words[word] & ~name.replaced[word]) | name.replacement[word];
    }
    store(field, words);
    return name;
  }

  std::size_t name_count() const { return entries_.size(); }

  Usages usages() const {
    Usages usages;
    for (const auto& [key, name] : entries_) {
      usages.emplace(name.bytes, Usage{name.records, name.moves});
    }
    return usages;
  }

  /// With every name seen, reports them and goes back to those that had to wait.
  void finish(const Usages& own, const Usages& company, Sink& result, Report& report) const {
    const names::Opposites new_names = renamer_.decide(own, company, report);
    for (const auto& [key, name] : entries_) {
      if (name.undecided && new_names.at(name.bytes).name != name.bytes) {
        result.write_each(name.offsets, terminated(new_names.at(name.bytes).name));
      }
    }
  }

 private:
  static constexpr Word all_bits = ~Word{};

  struct Hash {
    std::size_t operator()(const Words& words) const {
      std::uint64_t hash = 0;
      for (const Word word : words) {
        hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
      }
      return static_cast<std::size_t>(hash >> 40 ^ hash >> 56);  // the high bits are the well-mixed ones
    }
  };

  /// Inline, where std::array's own comparison would call memcmp.
  struct Equal {
    bool operator()(const Words& one, const Words& other) const {
      Word difference = 0;
      for (std::size_t word = 0; word < one.size(); ++word) {
        difference |= one[word] ^ other[word];
      }
      return difference == 0;
    }
  };

  /// Clears everything from the first NUL on, without a branch.
  static Words without_padding(Words words) {
    constexpr Word ones = all_bits / 0xff;
    Word before_end = all_bits;
    for (Word& word : words) {
      const Word nuls = (word - ones) & ~word & ones << 7;  // the lowest bit set marks the first NUL
      word &= before_end & (nuls ^ (nuls - 1));
      before_end = nuls == 0 ? before_end : 0;
    }
    return words;
  }

  static std::string terminated(std::string name) {
    name.resize(std::min(name.size() + 1, Width));
    return name;
  }

  [[gnu::noinline]] Name& look_up(const char* field, Words spelling) {
    const Words key = without_padding(spelling);
    const auto known = entries_.find(key);
    Name& name = known != entries_.end() ? known->second : add(key, vmd::name_in({field, Width}));
    name.spelling = spelling;
    return name;
  }

  [[gnu::noinline]] Name& add(Words key, std::string_view bytes) {
    const auto new_name = renamer_.decide_alone(bytes);
    Name name{.reflection = renamer_.reflection_of(bytes), .undecided = !new_name, .bytes = std::string(bytes)};
    if (new_name) {
      const std::string field = terminated(*new_name);
      std::memset(name.replaced.data(), 0xff, field.size());
      std::memcpy(name.replacement.data(), field.data(), field.size());
    }
    return entries_.emplace(key, std::move(name)).first->second;
  }

  Renamer renamer_;
  std::unordered_map<Words, Name, Hash, Equal> entries_;
  std::array<Name*, 8192> recent_{};  ///< By the hash of a spelling, since nearly every file pads a name in one way.
};

}  // namespace sugatami::mirror
