#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "keypoints/text/numbers.hpp"

namespace sugatami::keypoints::json {

enum class Kind : std::uint8_t { null, number, text, list, object };

/// Values lie in one array, in the order of the text: each container is followed by all that it holds.
struct Node {
  double number = blank;
  std::uint32_t extent = 1;  ///< This node and those within it.
  std::uint32_t size = 0;    ///< Children; for text, bytes.
  std::uint32_t key_at = 0;  ///< Into the strings. A text's own bytes follow its key.
  std::uint8_t key_size = 0;
  Kind kind = Kind::null;
};

/// A view of a node. Asking for what is not there gives null, so that lookups can be chained.
class Value {
 public:
  Value() = default;
  Value(const Node* node, const char* strings) : node_(node), strings_(strings) {}

  bool is_null() const { return node_->kind == Kind::null; }
  bool is_text() const { return node_->kind == Kind::text; }
  bool is_list() const { return node_->kind == Kind::list; }
  bool is_object() const { return node_->kind == Kind::object; }
  bool is_container() const { return is_list() || is_object(); }

  /// `blank` for anything but a finite number, quoted or not. True is 1 and false 0.
  double number() const { return node_->number; }
  /// Only the end of a long text is kept.
  std::string_view text() const { return {strings_ + node_->key_at + node_->key_size, is_text() ? node_->size : 0}; }
  std::string_view key() const { return {strings_ + node_->key_at, node_->key_size}; }
  std::size_t size() const { return is_container() ? node_->size : 0; }

  Value front() const { return size() > 0 ? *begin() : Value(); }
  Value first_present() const {
    for (const Value element : *this) {
      if (!element.is_null()) {
        return element;
      }
    }
    return {};
  }
  Value operator[](std::string_view key) const {
    for (const Value member : *this) {
      if (member.key() == key) {
        return member;
      }
    }
    return {};
  }
  bool has(std::string_view key) const { return (*this)[key].node_ != &missing; }

  // A value is its own iterator.
  Value begin() const { return {node_ + 1, strings_}; }
  Value end() const { return {node_ + node_->extent, strings_}; }
  Value operator*() const { return *this; }
  Value& operator++() { return *this = end(); }
  bool operator==(const Value&) const = default;

 private:
  static constexpr Node missing{};

  const Node* node_ = &missing;
  const char* strings_ = "";
};

}  // namespace sugatami::keypoints::json
