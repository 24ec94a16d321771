#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace skillwright {

using Json = nlohmann::ordered_json;

/// Whether a list may have more than limits::entries. What is stored already must always be read.
enum class Lists { Limited, AnyLength };

/// Throws an Error that gives the place and the cause; a repeated key is one.
Json parseJson(const std::string &text, Lists lists = Lists::Limited);
/// Indented by two spaces, with a final newline.
std::string toFileText(const Json &json);
/// Null for an empty text.
Json orNull(const std::string &text);

} // namespace skillwright
