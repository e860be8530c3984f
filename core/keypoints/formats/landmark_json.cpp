#include "keypoints/formats/landmark_json.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace sugatami::keypoints {
namespace {

using json::Value;
using Place = Flattener::Place;

bool is_point(Value value) {
  constexpr std::size_t longest_tuple = 5;
  return value.is_list() ? value.size() >= 2 && value.size() <= longest_tuple && !value.front().is_container()
                         : value.has("x") || value.has("X");
}

constexpr std::size_t fewest_points = 14;

/// Whether a list has a score for each landmark, rather than for each person.
bool holds_scores(Value list, const Label& label) {
  return label.role == Role::visibility && !label.landmark &&
         std::max(list.size(), list.front().size()) >= fewest_points;
}

Place within(Place outer, const Label& label) {
  outer.label.is_world = outer.label.is_world || label.is_world;
  outer.label.hand = label.hand ? label.hand : outer.label.hand;
  if (label.landmark) {
    outer.label.landmark = label.landmark;
    outer.label.is_named = label.is_named;
  }
  return outer;
}

}  // namespace

LandmarkRow& Flattener::flatten(const json::Record& record) {
  row_.clear();
  is_sound_ = true;
  if (const Label series = labels_(record.series); series.role != Role::unrelated && !series.hand) {
    visit(record.value, {.label = {.is_world = series.is_world}});
  }
  row_.resolve();
  return row_;
}

void Flattener::visit(Value value, const Place& place) {
  if (value.is_object()) {
    visit_object(value, place);
  } else if (place.label.landmark) {
    visit_tuple(value, place);
  } else {
    visit_list(value, place);
  }
}

void Flattener::visit_object(Value object, Place place) {
  if (!place.label.landmark) {
    for (const Value member : object) {
      place.has_scores = place.has_scores || (member.is_list() && holds_scores(member, labels_(member.key())));
    }
  }
  for (const Value member : object) {
    const Label label = labels_(member.key());
    if (member.is_container()) {
      visit_member(member, label, place);
    } else if (is_coordinate(label.role)) {
      put(within(place, label), label.role, member.number());
      is_sound_ = is_sound_ && (!member.is_text() || parse_number(member.text()));
    } else if (!place.label.landmark) {
      row_.describe(label.role, member.number(), member.text(), labels_);
    }
  }
}

void Flattener::visit_member(Value member, const Label& label, const Place& place) {
  if (member.is_list() && is_coordinate(label.role) && !label.landmark) {
    if (label.role != Role::visibility || holds_scores(member, label)) {
      visit_coordinates(member, label.role, within(place, label));
    }
  } else if (label.role != Role::unrelated) {
    visit(member, within(place, label));
  }
}

/// The list has one coordinate of each landmark, or such a list for each person.
void Flattener::visit_coordinates(Value list, Role role, Place place) {
  const bool has_people = list.front().is_list() && list.front().size() > 1;
  const std::size_t kept = ends_with_hands(list.size()) || has_people ? list.size() : body_points + 1;
  std::uint16_t landmark = 0;
  for (Value at = list.begin(); at != list.end() && landmark < kept; ++at) {
    if (has_people) {
      visit_coordinates(at, role, place);
      ++place.person;
    } else {
      put(within(place, {.landmark = landmark++}), role, at.is_list() ? at.front().number() : at.number());
    }
  }
}

void Flattener::visit_tuple(Value tuple, const Place& place) {
  Value at = tuple.begin();
  for (const Role role : {Role::x, Role::y, Role::z, Role::visibility}) {
    if (at != tuple.end()) {
      put(place, role, at.number());
      ++at;
    }
  }
}

/// A list holds a body's numbers, its landmarks, or several people.
void Flattener::visit_list(Value list, Place place) {
  const Value first = list.first_present();
  if (first.is_object() && (is_point(first) || identify(first))) {
    visit_landmarks(list, place);
  } else if (first.is_container() && !is_point(first)) {
    for (const Value person : list) {
      visit(person, place);
      ++place.person;
    }
  } else if (const auto read = read_points(list); read && read->count >= fewest_points) {
    put_all(read->points, 0, place);
    put_all(read->hands, read->count - read->hands.size(), place);
  }
}

void Flattener::visit_landmarks(Value list, const Place& place) {
  std::uint16_t position = 0;
  for (const Value point : list) {
    const Label label = identify(point).value_or(Label{.landmark = position});
    if (label.landmark) {
      visit_object(point, within(place, label));
    }
    ++position;
  }
}

/// The landmark that a point says it is, if it says so.
std::optional<Label> Flattener::identify(Value point) {
  std::optional<Label> found;
  for (const Value member : point) {
    const Role role = member.key().size() > 1 && !member.is_container() ? labels_(member.key()).role : Role::none;
    if (role == Role::id || role == Role::landmark) {
      const Label label = landmark_in(member.number(), member.text(), labels_);
      found = !found || label.is_named || !found->landmark ? label : found;
    }
  }
  return found && (found->is_named || is_point(point)) ? found : std::nullopt;
}

void Flattener::put_all(const Points& points, std::size_t first, Place place) {
  for (const Point& point : points) {
    place.label.landmark = static_cast<std::uint16_t>(first++);
    put(place, Role::x, point.x);
    put(place, Role::y, point.y);
    put(place, Role::z, point.z);
    if (!place.has_scores || place.label.hand) {
      put(place, Role::visibility, point.confidence);
    }
  }
}

void Flattener::put(Place place, Role role, double value) {
  place.label.role = role;
  row_.cells.push_back({.label = place.label, .person = place.person, .value = to_float(value)});
}

}  // namespace sugatami::keypoints
