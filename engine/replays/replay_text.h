#pragma once

#include "engine/combat/fight.h"
#include "engine/records/json_node.h"

namespace skillwright {

struct Replay
{
    LoggedFight fight; ///< as it was recorded, whatever the engine would make of it now
    std::string projectName;
    std::string recordedBy; ///< "Skillwright 1.0.0"
    bool wasEdited = false; ///< what the file says no longer matches its checksum
    std::string text;
    std::optional<FightCondition> sought; ///< by the search that found it
};

/// One fight as a text that stands alone. The same fight always gives the same text.
std::string replayText(const LoggedFight &fight, const std::string &projectName,
                       const std::optional<FightCondition> &sought = {});
/// Throws an Error that says what is wrong with it.
Replay parseReplay(const std::string &text);

/// The keys under which a replay carries what a rule system has packed into its classes.
struct ReplayKeys
{
    void (*write)(Json &root, const Content &);
    void (*read)(const JsonNode &root, Content &);
};

} // namespace skillwright
