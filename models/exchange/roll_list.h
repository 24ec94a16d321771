#pragma once

#include "engine/replays/typed_rolls.h"

#include <QCoreApplication>

namespace skillwright {

/// The rolls of a bug report, as people type or paste them.
class RollList
{
    Q_DECLARE_TR_FUNCTIONS(RollList)

public:
    /// Reads numbers between spaces or commas, where "?" is a roll that is not known and "=9" what
    /// a roll of damage came to; or else picks the rolls out of a copied log.
    /// Throws an Error that quotes anything else.
    static std::vector<TypedRoll> parse(const QString &text);
    /// The script's forced rolls in that form, up to the last of them.
    static QString textOf(const FightLog &log);
};

} // namespace skillwright
