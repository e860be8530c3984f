#include "model/model.hpp"

#include "bytes.hpp"
#include "convert.hpp"
#include "symmetry/symmetry.hpp"

namespace sugatami::bindings {
namespace {

using symmetry::Symmetry;
using symmetry::Twin;

/// All that the operations need of a model, so that a batch reads it once.
struct ModelFacts {
  Symmetry symmetry;
  std::optional<float> leg_length;
  bool has_groove = false;
};

Outcome<ModelFacts> read_model(Bytes file) {
  return model::read(JsSource(std::move(file))).transform([](const model::Model& model) {
    return ModelFacts{symmetry::find_symmetry(model), model.leg_length(), model.find_bone("グルーブ") != nullptr};
  });
}

// Names cross as bytes, because some CP932 codes do not survive a trip through Unicode.
Bytes name_of(const Twin& twin) { return copy_to_js(twin.name); }
void set_name(Twin& twin, const Bytes& name) { twin.name = name.as<std::string>(); }
std::optional<Bytes> twin_of(const Twin& twin) { return twin.twin.transform(copy_to_js); }
void set_twin(Twin& twin, const std::optional<Bytes>& name) {
  twin.twin = name.transform([](const Bytes& bytes) { return bytes.as<std::string>(); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  using emscripten::value_object;

  emscripten::register_optional<Bytes>();
  emscripten::register_optional<float>();
  value_object<Twin>("Twin").field("name", &name_of, &set_name).field("twin", &twin_of, &set_twin);
  emscripten::register_type<std::vector<Twin>>("Twin[]");
  value_object<Symmetry>("Symmetry")
      .field("bones", &Symmetry::bones)
      .field("morphs", &Symmetry::morphs)
      .field("unevenLimbs", &Symmetry::uneven_limbs);
  emscripten::register_optional<Symmetry>();
  value_object<ModelFacts>("Model")
      .field("symmetry", &ModelFacts::symmetry)
      .field("legLength", &ModelFacts::leg_length)
      .field("hasGroove", &ModelFacts::has_groove);
  register_outcome<ModelFacts>("ModelOutcome");
  emscripten::function("readModel(file)", &read_model);
}

}  // namespace sugatami::bindings
