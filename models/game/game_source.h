#pragma once

#include "engine/core/progress.h"
#include "models/game/game_object.h"

#include <QCoreApplication>

namespace skillwright {

/// Reads the game's objects from a file or a text, whichever form it has.
class GameSource
{
    Q_DECLARE_TR_FUNCTIONS(GameSource)

public:
    /// A copy of the database, or a text. Throws an Error that names the file.
    static GameObjects readFile(const QString &path, const GameMapping &mapping,
                                const QString &name = {}, const Progress &progress = {});
    /// Pasted output, or a saved reply of the REST API. `name` picks one of several characters,
    /// or is given to the only one.
    static GameObjects readText(const QString &text, const QString &name = {});

private:
    static GameObjects picked(GameObjects objects, const QString &name);
};

} // namespace skillwright
