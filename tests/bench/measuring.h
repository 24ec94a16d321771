#pragma once

#include "engine/combat/encounter.h"
#include "engine/records/json.h"
#include <QString>
#include <benchmark/benchmark.h>

namespace skillwright {

/// Each figure is set against a baseline that runs just before it, turn and turn about, so that a
/// machine whose speed drifts treats both alike. Of the turns, the best of each counts.
constexpr int turns = 7;
constexpr int batchSize = 4'000'000;

Json outputOf(const QString &program, const QStringList &arguments);
/// A figure of the hard-coded duel's.
double hardCoded(const char *figure, int fights);
Encounter encounterIn(const QString &project, const std::string &scenario);
double secondsFor(const std::function<void()> &work);
double fightsPerSecond(const Encounter &encounter, int fights, int threads);
/// One thread's batch of an example's scenario, against the hard-coded duel.
void exampleBatch(benchmark::State &state, const QString &example, const std::string &scenario,
                  std::uint64_t battles);

using Work = std::function<void()>;

/// Makes an input of a size in a folder, and returns the work that is measured on it.
using Prepare = std::function<Work(int size, const QString &folder)>;

/// Adds a benchmark of what ten times the size costs, and returns true.
bool addTenTimes(const char *name, int size, const Prepare &prepare);

} // namespace skillwright
