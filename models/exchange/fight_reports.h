#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/how_often.h"
#include "engine/analysis/matchups.h"
#include "engine/analysis/sweeps.h"
#include "engine/analysis/verdicts.h"
#include "engine/records/json.h"

/// What the command line prints about many fights. Programs rely on it: keys are only added.
namespace skillwright {

Json batchJson(const BatchTotals &totals, const Encounter &encounter);
Json oddsJson(const Odds &odds);
Json howOftenJson(const HowOften &often);
Json comparisonJson(const Comparison &comparison);
Json sweepJson(const std::vector<SweepPoint> &points);
Json worthJson(const std::vector<Worth> &worths, const Encounter &encounter);
Json matchupsJson(const Matchups &matchups);
Json verdictsJson(const Verdicts &verdicts);

/// A suite for each scenario, and a case for each expectation.
std::string junitXml(const Verdicts &verdicts, const std::string &projectName);

} // namespace skillwright
