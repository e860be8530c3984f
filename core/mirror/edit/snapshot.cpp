#include "mirror/edit/snapshot.hpp"

#include <vector>

#include "animation/range.hpp"
#include "bytes/little_endian.hpp"
#include "files/kind.hpp"
#include "mirror/mirror.hpp"
#include "vmd/motion.hpp"
#include "vpd/write.hpp"

namespace sugatami::mirror {

Result<std::string> snapshot(const Source& file, double frame) {
  if (identify(file) == FileKind::pose) {
    return refuse({.code = ErrorCode::pose_has_no_frames});
  }
  // Inspecting refuses a motion of junk names before each is given a track.
  const auto motion = inspect(file).and_then([&](const Report&) { return vmd::read_motion(file); });
  if (!motion) {
    return refuse(motion.error());
  }
  if (!animation::is_whole(frame, motion->last_frame())) {
    return refuse({.code = ErrorCode::bad_frame, .count = motion->census.last_frame});
  }
  std::vector<vpd::PosedBone> bones;
  for (const auto& [name, track] : motion->tracks(vmd::Record::bone)) {
    bones.push_back({name, track.transform_at(static_cast<int>(frame))});
  }
  std::vector<vpd::PosedMorph> morphs;
  for (const auto& [name, track] : motion->tracks(vmd::Record::morph)) {
    if (const auto weight = load<float>(&track.record_at(static_cast<int>(frame))[vmd::morph::weight]); weight != 0) {
      morphs.push_back({name, weight});
    }
  }
  return vpd::write(motion->outline.model_name, bones, morphs);
}

}  // namespace sugatami::mirror
