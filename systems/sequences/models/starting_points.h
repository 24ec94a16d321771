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

    /// Has the content fight by it, in place of any sequences, states and tables of the same ids.
    /// Skills, stats and items that it needs are added; none that are there are changed. Returns
    /// the id of its scenario, if it has one. Throws an Error if the project's own rules cannot be
    /// written as sequences.
    static std::string apply(const QString &id, Content &content);
};

} // namespace skillwright::sequences
