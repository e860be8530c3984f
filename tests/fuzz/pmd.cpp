#include "mirror_checks.hpp"

void sugatami::fuzz::check(std::string_view input) { check_model(input); }
