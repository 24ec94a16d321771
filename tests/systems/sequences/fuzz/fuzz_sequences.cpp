#include "engine/batches/batch.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/odds/odds.h"
#include "engine/records/project_files.h"
#include "engine/replays/replay_text.h"
#include "tests/fuzz/readers.h"

#include <nlohmann/json.hpp>

using namespace skillwright;

namespace {

/// The input has a project's files, by their paths. What passes the checks is fought in every way.
void readSequences(const std::string &bytes)
{
    const Json files = Json::parse(bytes, nullptr, false);
    if (!files.is_object())
        return;
    Content content;
    for (const auto &file : files.items()) {
        if (const std::optional<RecordKey> key = keyOfFile(file.key()))
            readProjectFile(content, *key, [&] { return file.value().dump(); });
    }
    checkProject(content);
    Encounter encounter = makeEncounter(
        content, "duel", [](const std::string &) -> Character { throw Error("None is stored"); });
    encounter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, 20);
    const LoggedFight fight = logFight(encounter, {1});
    if (parseReplay(replayText(fight, "Game")).fight.log != fight.log)
        std::abort();
    findOddsAlone(encounter, {200'000, 20, 400});
}

[[maybe_unused]] const bool isSequenceAdded = fuzzing::addReader("sequence", {readSequences, true});

} // namespace
