#include "video/edges.hpp"

#include <cmath>

namespace sugatami::video {
namespace {

using Eigen::Index;

/// The correlation of one scene's edges. Other pictures reach about 0.2 by chance at their best shift.
constexpr float related = 0.42F;

/// On every `stride`th row and column.
float correlation(const Edges& a, const Edges& b, const Alignment& alignment, Index stride) {
  const auto moved = [&](Index at, Index length, int shift) {
    const float middle = static_cast<float>(length) / 2;
    return static_cast<Index>(std::floor(middle + (static_cast<float>(at) - middle) * alignment.zoom + 0.5F)) + shift;
  };
  float both = 0;
  float first = 0;
  float second = 0;
  for (Index y = 1; y < a.down.rows(); y += stride) {
    const Index row = moved(y, a.down.rows(), alignment.shift.y());
    for (Index x = 1; x < a.down.cols() && row >= 0 && row < b.down.rows(); x += stride) {
      const Index column = moved(x, a.down.cols(), alignment.shift.x());
      if (column < 0 || column >= b.down.cols()) {
        continue;
      }
      const Eigen::Vector2f from(a.across(y, x), a.down(y, x));
      const Eigen::Vector2f to(b.across(row, column), b.down(row, column));
      // A pixel that is masked or burnt out in one picture says nothing about the other.
      if (from.squaredNorm() > 0 && to.squaredNorm() > 0) {
        both += from.dot(to);
        first += from.squaredNorm();
        second += to.squaredNorm();
      }
    }
  }
  return both > 0 ? both / std::sqrt(first * second) : 0;
}

/// Sought on a ninth of the pixels.
Alignment best_shift(const Edges& a, const Edges& b, float zoom, int reach) {
  Alignment best{.zoom = zoom};
  float best_fit = 0;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Alignment alignment{{x, y}, zoom};
      if (const float fit = correlation(a, b, alignment, 3); fit > best_fit) {
        best = alignment;
        best_fit = fit;
      }
    }
  }
  return best;
}

}  // namespace

Edges edges_of(const Pyramid& frame, const std::optional<Figure>& dancer) {
  constexpr float black_level = 12;    // Keeps the noise in dark colours from counting.
  constexpr float faint_edge = 0.08F;  // The change in log brightness over two pixels that makes half an edge.
  constexpr float scale = 1U << (std::tuple_size_v<Pyramid> - 1);
  const Image light = (frame.back() + black_level).log();
  Edges edges{Image::Zero(light.rows(), light.cols()), Image::Zero(light.rows(), light.cols())};
  for (Index y = 1; y + 1 < light.rows(); ++y) {
    for (Index x = 1; x + 1 < light.cols(); ++x) {
      const Eigen::Vector2f centre(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
      if (!dancer || !dancer->touches(scale * centre, 0)) {
        const Eigen::Vector2f gradient(light(y, x + 1) - light(y, x - 1), light(y + 1, x) - light(y - 1, x));
        const float length = gradient.norm() + faint_edge;
        edges.across(y, x) = gradient.x() / length;
        edges.down(y, x) = gradient.y() / length;
      }
    }
  }
  return edges;
}

bool is_blank(const Edges& edges) {
  constexpr float least_energy = 0.02F;  // A pixel.
  return (edges.across.square() + edges.down.square()).sum() <= least_energy * static_cast<float>(edges.down.size());
}

std::optional<Alignment> align(const Edges& a, const Edges& b) {
  constexpr int widest_shift = 10;
  std::optional<Alignment> best;
  float best_fit = related;
  for (const float zoom : {1.0F, 0.97F, 1.03F, 0.93F, 1.07F}) {
    const Alignment alignment = best_shift(a, b, zoom, zoom == 1 ? widest_shift : widest_shift / 2);
    if (const float fit = correlation(a, b, alignment, 1); fit > best_fit) {
      best = alignment;
      best_fit = fit;
    }
  }
  return best;
}

bool are_related(const Edges& a, const Edges& b) { return correlation(a, b, {}, 1) >= related || align(a, b); }

}  // namespace sugatami::video
