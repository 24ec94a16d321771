#pragma once

#include "engine/combat/encounter.h"
#include "engine/core/progress.h"

namespace skillwright {

/// What came of one of a scenario's expectations.
struct Verdict
{
    enum class Result { Passed, Failed, CannotRun };

    std::string scenarioId;
    std::string scenarioName;
    std::string pointer;  ///< where the expectation is in its scenario
    std::string expected; ///< "Red wins 60.0% to 80.0% of fights"
    std::string found;
    Result result = Result::Passed;
    std::optional<FightScript> witness; ///< a fight that shows what was found
    CheckLabel label;

    const std::string &title() const { return label.name.empty() ? expected : label.name; }
};

using Verdicts = std::vector<Verdict>;

/// How many did not pass.
inline int failuresAmong(const Verdicts &verdicts)
{
    return static_cast<int>(
        std::ssize(verdicts)
        - std::ranges::count(verdicts, Verdict::Result::Passed, &Verdict::result));
}

/// A verdict for each expectation of the scenarios. One whose file could not be read gets one too,
/// since nobody knows what it expects.
Verdicts testScenarios(const Content &content, const std::vector<std::string> &scenarioIds,
                       const CharacterLookup &lookUp, const Progress &progress = {});

/// Every scenario's id, those that could not be read included.
std::vector<std::string> allScenarioIds(const Content &content);

} // namespace skillwright
