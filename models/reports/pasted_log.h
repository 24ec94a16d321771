#pragma once

#include "engine/combat/encounter.h"
#include "engine/content/report.h"

#include <QStringList>

namespace skillwright {

/// How a log is to be read.
struct LogTerms
{
    int viewer = 0;
    QString prompt; ///< as for LineReader
    bool isMidFight = false;
    bool hasCommands = false;
};

/// A log as a player pasted it, sorted into what is the fight's and what is not. Its lines count
/// from 0.
struct PastedLog
{
    static constexpr int mostLines = 50'000;

    /// Throws an Error if it is too long, or the encounter's logs cannot be read.
    static PastedLog read(const QString &text, const Encounter &encounter, const LogTerms &terms);
    static QStringList linesOf(const QString &text);

    enum class Use { Fight, Prompt, PassedOver, NearlyFits, Blank };

    struct Line
    {
        Use use = Use::PassedOver;
        QString nearest;             ///< the sentence that it nearly is
        std::optional<int> reported; ///< the last of the report's lines that it holds
    };

    QList<Line> lines;
    Report report;
    std::vector<int> lineOf; ///< where each of the report's lines begins
    /// Whoever seems to be fighting under words that are no fighter's name, the most frequent
    /// first.
    QStringList strangers;
};

} // namespace skillwright
