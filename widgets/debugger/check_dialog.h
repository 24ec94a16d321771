#pragma once

#include "engine/combat/encounter.h"

#include <QCoreApplication>

class QWidget;

namespace skillwright {

class Project;

class CheckDialog
{
    Q_DECLARE_TR_FUNCTIONS(CheckDialog)

public:
    /// Lets the user name and shape a check, and puts it in the scenario: as a new one, or in
    /// place of the one at a pointer. Returns its pointer, or nothing if the user thinks better of
    /// it. Without an encounter, a check's condition is not on offer.
    static std::optional<std::string> run(QWidget *parent, Project &project,
                                          const Scenario &scenario,
                                          const std::shared_ptr<const Encounter> &encounter,
                                          const AnyCheck &start, const std::string &inPlaceOf = {});
};

} // namespace skillwright
