#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_priors(const Setting& setting, const Prior& prior, const Weights& weights, Terms& terms) {
  const auto add = [&](int parameter, float sigma) {
    Linearised residual;
    residual.value.x() = setting.shared.values[parameter] - prior.mean.values[parameter];
    residual.add(setting.freedoms.shared[static_cast<std::size_t>(parameter)], Eigen::Vector3f::UnitX());
    terms.push_back({residual, 1 / sigma});
  };
  add(log_focal_length, prior.lens_sigma);
  terms.back().loss_scale = weights.lens_reach / (prior.lens_sigma * weights.loss_width);
  add(tilt, weights.tilt);
  add(log_scale_error, weights.scale_error);
  add(log_pose_scale, 0.2F);
  add(log_pose_trunk, 0.2F);
  add(pose_lean, 0.3F);
  add(pose_tip, 0.6F);
  add(roll, weights.roll);
  for (int parameter = first_proportion; parameter < shared_count; ++parameter) {
    add(parameter, weights.proportion);
  }
}

}  // namespace sugatami::capture
