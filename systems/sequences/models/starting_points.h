#pragma once

#include "models/editing/project.h"
#include <QCoreApplication>

namespace skillwright::sequences {

/// Combat rules to start from: the project's own plain rounds, or those of some known game.
class StartingPoints
{
    Q_DECLARE_TR_FUNCTIONS(StartingPoints)

public:
    struct Entry
    {
        QString id; ///< empty for the project's own rules
        QString name;
        QString description;
    };

    static QList<Entry> all();

    /// Has the content fight by it, in place of any sequences, states and tables that it had.
    /// Skills, stats and items that it needs are added, with a scenario; none that are there are
    /// changed. Throws an Error if the project's own rules cannot be written as sequences.
    static void apply(const QString &id, Content &content);
};

} // namespace skillwright::sequences
