#pragma once

#include "engine/reading/explanation.h"
#include "engine/records/json.h"
#include "models/figure_table.h"
#include "models/reports/pasted_log.h"

#include <QCoreApplication>

namespace skillwright {

/// All that there is to say of a pasted log, for the window and the command line alike.
struct LogAnswer
{
    Q_DECLARE_TR_FUNCTIONS(LogAnswer)

public:
    /// A log that shows its dice is run on them, in any mode. Throws an Error if it cannot be read.
    static LogAnswer of(const QString &text, const Encounter &encounter, const LogTerms &terms,
                        const Progress &progress = {});

    /// What QA should know before trusting the answer: lines that nearly fit, and the like.
    QStringList cautions() const;
    /// "24 lines are of the fight, and 3 were passed over."
    QString tally() const;
    FigureTable findings() const;
    Json json() const;
    /// What it is kept as. There must be an explanation.
    AnyCheck asCheck() const;

    PastedLog log;
    bool showsDice = false;
    std::optional<Explanation> explanation;    ///< none if no line is of a fight
    std::optional<int> impossibleLine;         ///< from 0
    QString words;                             ///< for the player
    std::optional<int> firstUnreadLineOfFight; ///< it may be why that one seems impossible
};

} // namespace skillwright
