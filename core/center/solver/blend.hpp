// Weighted sums of a body's vectors over a few frames: a joint, a bone, a velocity, a centre of mass.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "center/solver/body.hpp"

namespace sugatami::center {

class Blend {
 public:
  struct Term {
    int vector = 0;  ///< Counted from the first vector of the present frame; negative in earlier frames.
    float weight = 0;
  };

  static constexpr Blend middle(Pair pair) { return Blend().plus({.vector = pair, .weight = 1}); }
  static constexpr Blend half(Pair pair) {
    return Blend().plus({.vector = pair + Body::vector_count / 2, .weight = 1});
  }
  static constexpr Blend joint(Pair pair, Side side) { return middle(pair) + sign_of(side) * half(pair); }

  /// In rising order of `vector`.
  constexpr std::span<const Term> terms() const { return {terms_.data(), count_}; }

  /// The same sum, so many frames later.
  constexpr Blend shifted(int frames) const {
    Blend result = *this;
    for (Term& term : result.terms_) {
      term.vector += frames * Body::vector_count;
    }
    return result;
  }
  /// Less a share of the same sum a frame before. The sum must lie within one frame.
  constexpr Blend news(float share) const {
    Blend result;
    for (std::size_t i = 0; i < count_; ++i) {
      result.terms_[i] = {.vector = terms_[i].vector - Body::vector_count, .weight = -share * terms_[i].weight};
      result.terms_[count_ + i] = terms_[i];
    }
    result.count_ = 2 * count_;
    return result;
  }
  /// Since the frame before.
  constexpr Blend change() const { return news(1); }
  /// The second difference around the present frame.
  constexpr Blend bend() const { return change().shifted(1) - change(); }

  friend constexpr Blend operator*(float factor, Blend blend) {
    for (Term& term : blend.terms_) {
      term.weight *= factor;
    }
    return blend;
  }
  friend constexpr Blend operator+(Blend sum, const Blend& other) {
    for (const Term& term : other.terms()) {
      sum.plus(term);
    }
    return sum;
  }
  friend constexpr Blend operator-(const Blend& a, const Blend& b) { return a + -1 * b; }

 private:
  constexpr Blend& plus(Term term) {
    for (std::size_t i = 0; i < count_; ++i) {
      if (terms_[i].vector == term.vector) {
        terms_[i].weight += term.weight;
        return *this;
      }
      if (terms_[i].vector > term.vector) {
        std::swap(terms_[i], term);
      }
    }
    terms_[count_++] = term;
    return *this;
  }

  std::array<Term, 12> terms_{};
  std::size_t count_ = 0;
};

/// The blend for the left side and for the right.
template <class Make>
constexpr std::array<Blend, 2> on_both_sides(Make make) {
  return {make(left), make(right)};
}

}  // namespace sugatami::center
