#pragma once

#include "engine/design/renaming.h"
#include "engine/design/uses.h"
#include "models/editing/project.h"

namespace skillwright {

/// Changes that reach across records, each of which shows its reach first. Each may throw an Error.
class ReshapeDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ReshapeDialogs)

public:
    /// Starts at `key`, if that is something that can be used. Returns the use to go to, if any.
    static std::optional<Use> whereUsed(QWidget *parent, Project &project, const RecordKey &key);
    /// Asks only if something uses one of them. They are of one kind.
    static bool mayDelete(QWidget *parent, const Project &project,
                          const std::vector<Subject> &subjects);
    /// Then offers the same for the stored characters.
    static void replaceSkill(QWidget *parent, Project &project, const std::string &skill);
    /// Offers the stored characters what the content has had.
    static void renameOnCharacters(QWidget *parent, Project &project, const Renaming &renaming);
};

} // namespace skillwright
