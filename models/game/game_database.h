#pragma once

#include "engine/core/progress.h"
#include "models/game/game_object.h"

#include <QCoreApplication>

namespace skillwright {

/// A copy of the game's SQLite database. It is only ever read.
class GameDatabase
{
    Q_DECLARE_TR_FUNCTIONS(GameDatabase)

public:
    /// The objects that have the mapping's tree or are characters by their typeclass.
    static GameObjects read(const QString &path, const GameMapping &mapping,
                            const Progress &progress = {});
};

} // namespace skillwright
