#include "model/model.hpp"

#include "bytes.hpp"
#include "convert.hpp"
#include "mirror/fit.hpp"
#include "rig.hpp"
#include "symmetry.hpp"
#include "text/cp932.hpp"

namespace sugatami::bindings {
namespace {

/// All that the operations need of a model, so that a batch reads it once.
struct ModelFacts {
  std::string name;
  symmetry::Symmetry symmetry;
  model::Model rig;
  bool humanoid = false;
  std::optional<float> leg_length;
  bool has_groove = false;
};

Outcome<ModelFacts> read_model(Bytes file) {
  return model::read(JsSource(std::move(file))).transform([](const model::Model& model) {
    return ModelFacts{.name = cp932::decode(model.name),
                      .symmetry = symmetry::find_symmetry(model),
                      .rig = {.name = model.name, .bones = model.bones},
                      .humanoid = mirror::is_humanoid(model),
                      .leg_length = model.leg_length(),
                      .has_groove = model.find_bone("グルーブ") != nullptr};
  });
}

Outcome<bool> fits(const symmetry::Symmetry& model, Bytes file) {
  return mirror::fits(model, JsSource(std::move(file)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  register_rig();
  register_symmetry();
  emscripten::register_optional<float>();
  emscripten::value_object<ModelFacts>("Model")
      .field("name", &ModelFacts::name)
      .field("symmetry", &ModelFacts::symmetry)
      .field("rig", &ModelFacts::rig)
      .field("humanoid", &ModelFacts::humanoid)
      .field("legLength", &ModelFacts::leg_length)
      .field("hasGroove", &ModelFacts::has_groove);
  register_outcome<ModelFacts>("ModelOutcome");
  register_outcome<bool>("FitOutcome");
  emscripten::function("readModel(file)", &read_model);
  emscripten::function("fits(model, file)", &fits);
}

}  // namespace sugatami::bindings
