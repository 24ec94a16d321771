#pragma once

#include "engine/combat/events.h"
#include "engine/replays/typed_rolls.h"

#include <QCoreApplication>

namespace skillwright {

/// A copied log, beside the fight that its dice give.
struct CheckedLog
{
    TypedFight typed;
    std::optional<int> wrongLine; ///< the first that has another number or name, from 0
    QString difference;           ///< "Line 7 reads …, but here it is …"
};

/// The rolls of a bug report, as people type or paste them.
class RollList
{
    Q_DECLARE_TR_FUNCTIONS(RollList)

public:
    /// Gives a fight the numbers between spaces or commas, where "?" is a roll that is not known
    /// and "=9" what a roll of damage came to; or else the rolls of a copied log. Throws an Error
    /// that quotes anything else, or the first line of the log that the fight does not follow.
    static TypedFight rebuild(const Encounter &encounter, const FightScript &script,
                              const QString &text);
    static bool showsDice(const QString &text);
    /// For a log that does. Throws an Error if a number does not fit its die.
    static CheckedLog check(const Encounter &encounter, const FightScript &script,
                            const QString &log);

    /// The script's forced rolls in that form, up to the last of them.
    static QString textOf(const FightLog &log);
};

/// A way in which a rule system's log tells of a die.
struct RollMention
{
    QString pattern; ///< a regular expression whose one group is the number
    bool isToldEarly = false;
    /// What is added to the number to give the face.
    int (*offset)(const Rules &) = [](const Rules &) { return 0; };
};

} // namespace skillwright
