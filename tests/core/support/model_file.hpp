// Writes PMX and PMD files for tests. Every optional part that a reader must step over is present.
#pragma once

#include <string>

#include "model/model.hpp"

namespace sugatami::test {

struct PmxStyle {
  bool utf8 = false;
  std::size_t index_size = 2;
  std::size_t extra_uvs = 0;
  float version = 2;
};

/// A morph that moves nothing and has no members is written as one of the other kinds, each in turn.
std::string write_pmx(const model::Model& model, const PmxStyle& style = {});

std::string write_pmd(const model::Model& model);

/// A few vertices, bones and morphs.
model::Model small_model();

}  // namespace sugatami::test
