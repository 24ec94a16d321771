#pragma once

#include "engine/content/character.h"
#include "models/editing/project.h"

namespace skillwright {

/// What can be done to several stored characters at once. Each may throw an Error.
class RosterDialogs
{
    Q_DECLARE_TR_FUNCTIONS(RosterDialogs)

public:
    RosterDialogs(QWidget *parent, Project &project, std::vector<std::string> ids)
        : m_parent(parent)
        , m_project(project)
        , m_ids(std::move(ids))
    {}

    void compare();
    void editSkill();
    void update();
    /// Offers for them a change that the project has just had.
    void followProject(const QString &title, const QString &reason,
                       const std::function<void(Character &)> &change);

private:
    /// Reads each character, off the GUI thread. Returns false if the user cancels.
    bool forEach(const std::function<void(const Character &)> &visit);

    QWidget *m_parent;
    Project &m_project;
    std::vector<std::string> m_ids;
};

} // namespace skillwright
