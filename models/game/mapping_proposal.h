#pragma once

#include "models/game/game_object.h"

#include <QCoreApplication>

namespace skillwright {

class CharacterStore;

class MappingProposal
{
    Q_DECLARE_TR_FUNCTIONS(MappingProposal)

public:
    /// The project's mapping, with each name that the sample lacks replaced by a likely one that
    /// it has.
    static GameMapping propose(const GameObjects &sample, const ProjectInfo &project);
    /// Whether to take a proposal unasked: nobody has set the mapping, or read a character by it.
    static bool isWelcome(const ProjectInfo &project, CharacterStore &store);
    /// "Curr: 'current'", for each name that differs.
    static QStringList differences(const GameMapping &before, const GameMapping &after);
};

} // namespace skillwright
