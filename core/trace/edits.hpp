// What a user changes in a solved performance.
#pragma once

#include <span>

#include "capture/performance.hpp"
#include "trace/settings.hpp"

namespace sugatami::trace {

/// Reflects the dancer and the camera in x = 0, and swaps the dancer's sides.
void flip(capture::Performance& performance);

/// Frames past the performance's end are passed over.
void edit_contacts(capture::Performance& performance, std::span<const ContactEdit> edits);

}  // namespace sugatami::trace
