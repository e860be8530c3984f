#include "vmd/ik_section.hpp"

#include <algorithm>
#include <tuple>

#include "bytes/little_endian.hpp"
#include "vmd/walk.hpp"

namespace sugatami::vmd {
namespace {

std::uint32_t frame_of(const std::string& key) { return load<std::uint32_t>(key.data()); }

/// The byte of a key that says whether the bone's IK is on, if it has one.
char* switch_in(std::string& key, std::string_view bone) {
  for (std::size_t at = ik_key::size; at < key.size(); at += ik_switch::size) {
    if (name_in({&key[at], ik_switch::name_width}) == bone) {
      return &key[at + ik_switch::on];
    }
  }
  return nullptr;
}

}  // namespace

IkSection::IkSection(const Source& motion) {
  Cursor cursor(motion);
  std::ignore = walk(cursor, [&](const Batch& batch) {
    if (batch.kind == Record::ik_key) {
      begin_ = keys_.empty() ? batch.offset - sizeof(std::uint32_t) : begin_;
      keys_.emplace_back();
    }
    if (batch.kind == Record::ik_key || batch.kind == Record::ik_switch) {
      keys_.back().append(batch.bytes.begin(), batch.bytes.end());
      end_ = batch.offset + batch.bytes.size();
    }
  });
  std::ranges::stable_sort(keys_, {}, frame_of);
}

bool IkSection::switch_on(std::string_view bone, std::uint32_t first, std::optional<std::uint32_t> end) {
  std::vector<Key> before = keys_;
  split_at(first);
  if (end) {
    split_at(*end);
  }
  bool was_off = false;
  for (Key& key : keys_) {
    char* on = switch_in(key, bone);
    if (on && *on == 0 && frame_of(key) >= first && (!end || frame_of(key) < *end)) {
      *on = 1;
      was_off = true;
    }
  }
  if (!was_off) {
    keys_ = std::move(before);
  }
  return was_off;
}

std::string IkSection::bytes() const {
  std::string bytes(sizeof(std::uint32_t), '\0');
  store(bytes.data(), static_cast<std::uint32_t>(keys_.size()));
  for (const Key& key : keys_) {
    bytes += key;
  }
  return bytes;
}

void IkSection::split_at(std::uint32_t frame) {
  const auto next = std::ranges::upper_bound(keys_, frame, {}, frame_of);
  if (next != keys_.begin() && frame_of(*(next - 1)) != frame) {
    Key copy = *(next - 1);
    store(copy.data(), frame);
    keys_.insert(next, std::move(copy));
  }
}

}  // namespace sugatami::vmd
