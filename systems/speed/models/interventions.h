#pragma once

#include "engine/combat/fight.h"

#include <QCoreApplication>

namespace skillwright {

/// What QA can do at one point of a fight, in words.
class Interventions
{
    Q_DECLARE_TR_FUNCTIONS(Interventions)

public:
    struct Offer
    {
        Intervention what;
        QString label;
        QString refusal; ///< why it cannot be done; empty if it can
    };

    /// Whether the fight goes on after so many events, and the rest of their step.
    static bool arePossible(const LoggedFight &fight, int position);
    /// Each use of fate that the rules have.
    static QList<Offer> ofFate(const LoggedFight &fight, int position, int fighter);
    static QList<Offer> ofMode(const LoggedFight &fight, int position);
    static int fatePoints(const LoggedFight &fight, int position, int fighter);
    /// "Ira: heal fully", and a remark if it came to nothing.
    static QString describe(const Intervention &made, const LoggedFight &fight);
    /// How many events come before a step.
    static int eventsBefore(const FightLog &log, int step);
};

} // namespace skillwright
