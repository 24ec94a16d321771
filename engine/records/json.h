#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace skillwright {

using Json = nlohmann::ordered_json;

/// Throws an Error that gives the place and the cause; a repeated key is one.
Json parseJson(const std::string &text);
/// Indented by two spaces, with a final newline.
std::string toFileText(const Json &json);
/// Null for an empty text.
Json orNull(const std::string &text);

} // namespace skillwright
