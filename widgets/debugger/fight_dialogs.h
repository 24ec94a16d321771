#pragma once

#include "models/fights/fight_session.h"

#include <QCoreApplication>

class QWidget;

namespace skillwright {

/// Each returns nothing if the user thinks better of it.
class FightDialogs
{
    Q_DECLARE_TR_FUNCTIONS(FightDialogs)

public:
    /// Shows the fight being rebuilt as each number is typed.
    static std::optional<FightScript> typeRolls(QWidget *parent, const SharedFight &fight);
    /// Starts from `last`, which is what was asked for before.
    static std::optional<FightCondition>
    condition(QWidget *parent, const std::shared_ptr<const Encounter> &encounter,
              const FightCondition &last);
    static QString replayToSave(QWidget *parent, const LoggedFight &fight);
    static QString replayToOpen(QWidget *parent);
};

} // namespace skillwright
