#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"

/// The JSON documents that the command line prints. Programs rely on them: keys are only added.
namespace skillwright {

Json sheetJson(const Character &character, const Content &content);
Json ranksJson(const Content &content);
Json problemsJson(const Problems &problems);

/// Adds a rule system's keys to sheetJson().
using AddToSheet = void (*)(Json &sheet, const Character &, const Content &);

} // namespace skillwright
