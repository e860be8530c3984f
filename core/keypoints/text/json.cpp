#include "keypoints/text/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "keypoints/limits.hpp"
#include "keypoints/text/json_stream.hpp"

namespace sugatami::keypoints::json {
namespace {

constexpr std::size_t max_nodes = std::size_t{1} << 20;
constexpr std::size_t usual_record = 256;
constexpr std::size_t longest_string = 64;

/// In a single document, a closing bracket is never followed by an opening one.
bool is_json_lines(std::string_view head) {
  const std::size_t end = head.find_first_of("\r\n");
  const std::size_t last = head.find_last_not_of(" \r\n", end);
  const std::size_t next = head.find_first_not_of(" \r\n", end);
  return last < head.size() && next < head.size() && (head[last] == '}' || head[last] == ']') &&
         (head[next] == '{' || head[next] == '[');
}

/// Builds nodes from RapidJSON's events, and drops each record that the visitor takes.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  explicit Builder(const Visitor& visit) : visit_(visit) {
    nodes_.reserve(usual_record);
    strings_.reserve(usual_record);
  }

  std::optional<Error> error;

  // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON's concept.
  bool Default() { return add(Kind::null, blank); }
  bool Bool(bool value) { return add(Kind::null, value ? 1 : 0); }
  bool Double(double value) { return add(Kind::number, std::isfinite(value) ? value : blank); }
  bool Int(int value) { return add(Kind::number, value); }
  bool Uint(unsigned value) { return add(Kind::number, value); }
  bool Int64(std::int64_t value) { return add(Kind::number, static_cast<double>(value)); }
  bool Uint64(std::uint64_t value) { return add(Kind::number, static_cast<double>(value)); }
  bool StartObject() { return open(Kind::object); }
  bool StartArray() { return open(Kind::list); }
  bool EndObject(unsigned size) { return close(size); }
  bool EndArray(unsigned size) { return close(size); }

  bool Key(const char* text, unsigned size, bool /*copy*/) {
    key_size_ = keep({text, size});
    return true;
  }

  bool String(const char* text, unsigned size, bool /*copy*/) {
    const bool added = add(Kind::text, parse_number({text, size}).value_or(blank));
    nodes_.back().size = keep({text, size});
    return added;
  }
  // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

 private:
  struct Level {
    std::size_t node = 0;
    std::size_t containers = 0;  ///< Closed within it so far.
    std::size_t extents = 0;     ///< The nodes of those that were left.
    unsigned taken = 0;          ///< Those that were not.
    bool is_record = false;
    bool is_within_record = false;
  };

  std::uint8_t keep(std::string_view text) {
    text.remove_prefix(text.size() - std::min(text.size(), longest_string));
    strings_.append(text);
    return static_cast<std::uint8_t>(text.size());
  }

  bool add(Kind kind, double number) {
    nodes_.push_back({.number = number,
                      .key_at = static_cast<std::uint32_t>(strings_.size() - key_size_),
                      .key_size = key_size_,
                      .kind = kind});
    key_size_ = 0;
    return nodes_.size() < max_nodes || overflow();
  }

  bool open(Kind kind) {
    if (depth_ == max_depth) {
      return fail({.code = ErrorCode::nested_too_deeply, .limit = max_depth});
    }
    const bool added = add(kind, blank);
    Level level{.node = nodes_.size() - 1};
    if (depth_ > 0) {
      const Level& parent = levels_[depth_ - 1];
      level.is_within_record = parent.is_record || parent.is_within_record;
      level.is_record = !level.is_within_record && (value(parent).is_list() || trailing_number(value(level).key()));
    }
    levels_[depth_++] = level;
    return added;
  }

  bool close(unsigned size) {
    const Level& level = levels_[--depth_];
    Node& node = nodes_[level.node];
    node.extent = static_cast<std::uint32_t>(nodes_.size() - level.node);
    node.size = size - std::min(size, level.taken);
    if (depth_ == 0) {
      return offer({.value = value(level), .is_root = true, .taken_before = taken_}, level);
    }
    return !level.is_record || offer_record(level, levels_[depth_ - 1]);
  }

  bool offer_record(const Level& level, Level& parent) {
    const std::size_t scalars = level.node - parent.node - 1 - parent.extents;
    const bool goes_on =
        offer({.value = value(level), .index = parent.containers++ + scalars, .series = value(parent).key()}, level);
    parent.extents += nodes_.size() - level.node;
    parent.taken += nodes_.size() == level.node ? 1 : 0;
    return goes_on;
  }

  bool offer(const Record& record, const Level& level) {
    auto taken = visit_(record);
    if (!taken) {
      return fail(std::move(taken.error()));
    }
    if (*taken || record.is_root) {
      strings_.resize(nodes_[level.node].key_at);
      nodes_.resize(level.node);
      ++taken_;
    }
    return true;
  }

  /// Only a crowd makes a frame this large.
  [[gnu::noinline]] bool overflow() { return fail(too_many_people()); }

  bool fail(Error reason) {
    error = std::move(reason);
    return false;
  }

  Value value(const Level& level) const { return {&nodes_[level.node], strings_.data()}; }

  const Visitor& visit_;
  std::vector<Node> nodes_;
  std::string strings_;
  std::uint8_t key_size_ = 0;
  std::array<Level, max_depth> levels_{};
  std::size_t depth_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace

bool starts_like_json(const File& file) {
  const std::size_t first = file.head().find_first_not_of(" \t\r\n");
  return first != std::string_view::npos && (file.head()[first] == '{' || file.head()[first] == '[');
}

Result<void> read(const File& file, const Visitor& visit) {
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNanAndInfFlag |
                             rapidjson::kParseTrailingCommasFlag | rapidjson::kParseStopWhenDoneFlag;
  Stretch stretch(file);
  Stream stream(stretch);
  Builder builder(visit);
  rapidjson::Reader parser;

  const bool has_lines = is_json_lines(file.head());
  bool is_sound = !has_lines || builder.StartArray();
  do {
    is_sound = !parser.Parse<flags>(stream, builder).IsError();
    rapidjson::SkipWhitespace(stream);
  } while (is_sound && has_lines && !stretch.ends_at(stream.src_));
  const bool is_at_end = stretch.ends_at(stream.src_);
  if (is_sound && is_at_end && (!has_lines || builder.EndArray(0))) {
    return {};
  }
  Error error =
      builder.error.value_or(Error{.code = is_at_end ? ErrorCode::keypoints_cut : ErrorCode::keypoints_malformed});
  error.line = file.line_at(stretch.offset_of(stream.src_));
  return refuse(std::move(error));
}

}  // namespace sugatami::keypoints::json
