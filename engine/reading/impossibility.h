#pragma once

#include "engine/reading/forecast.h"

namespace skillwright {

/// Where the last fight that reads as a log does parts from it, and why.
struct Impossibility
{
    int place = 0;
    bool isOfPrompt = false;  ///< before that place's message
    bool isNeverSaid = false; ///< at any place
    bool mayHaveNews = false; ///< something that is nobody's doing, such as a gain, can come there
    std::string why;
    std::vector<std::string> instead;
};

Impossibility impossibilityIn(const std::vector<Forecast> &forecasts,
                              const std::vector<std::string> &messages, const Hearing &hearing,
                              const Encounter &encounter, bool isMidFight);

} // namespace skillwright
