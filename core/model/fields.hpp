#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "bytes/cursor.hpp"
#include "bytes/little_endian.hpp"
#include "report/error.hpp"

namespace sugatami::model {

/// Reads a model's fields in order. It keeps the first error and gives zeros from then on, so that a reader can
/// follow the format line by line and check once, at the end.
class Fields {
 public:
  explicit Fields(const Source& file) : cursor_(file) {}

  const std::optional<Error>& error() const { return error_; }
  void enter(Section section) { section_ = section; }

  /// Unless `sound`, refuses the field that was read last.
  bool require(bool sound) {
    if (!sound) {
      fail(ErrorCode::bad_value);
    }
    return sound;
  }

  template <class T>
  T number() {
    return begin_field(sizeof(T)) ? load<T>(cursor_.take(sizeof(T)).data()) : T{};
  }

  void skip(std::size_t length) {
    if (begin_field(length)) {
      cursor_.skip(length);
    }
  }

  /// A count of records that take at least `least_size` bytes each. One that the file cannot hold is an error.
  template <class T = std::uint32_t>
  std::size_t count(std::size_t least_size) {
    const std::size_t records = number<T>();
    if (records > cursor_.remaining() / least_size) {
      fail(ErrorCode::cut_short);
    }
    return error_ ? 0 : records;
  }

  /// Passes a count and its records.
  template <class T = std::uint32_t>
  void skip_records(std::size_t size) {
    skip(count<T>(size) * size);
  }

  /// An unsigned number of 1, 2 or 4 bytes.
  std::uint32_t index(std::size_t size) {
    if (size == 1) {
      return number<std::uint8_t>();
    }
    return size == 2 ? number<std::uint16_t>() : number<std::uint32_t>();
  }

  /// An index below `count`. Any other means none: editors leave dangling ones behind, and MMD loads such models.
  std::optional<std::size_t> optional_index(std::size_t size, std::size_t count);

  /// Three floats. Real models have the odd NaN, which MMD tolerates, so what is not finite is read as 0.
  Eigen::Vector3f vector();

  /// A float, read likewise.
  float scalar();

  /// No more than a window of them: nothing that long is a name.
  std::string bytes(std::size_t length);

 private:
  bool begin_field(std::size_t length) {
    field_offset_ = cursor_.offset();
    if (length > cursor_.remaining()) {
      fail(ErrorCode::cut_short);
    }
    return !error_;
  }

  void fail(ErrorCode code);

  Cursor cursor_;
  Section section_ = Section::header;
  std::size_t field_offset_ = 0;
  std::optional<Error> error_;
};

/// Of unit length; nothing if the vector has no direction.
std::optional<Eigen::Vector3f> direction_of(const Eigen::Vector3f& vector);

}  // namespace sugatami::model
