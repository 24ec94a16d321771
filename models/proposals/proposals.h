#pragma once

#include "models/editing/project.h"
#include "models/proposals/proposal_folder.h"

namespace skillwright {

/// An open project's proposals. Each act is a step on the project's undo stack, and throws an Error
/// if it cannot be done.
class Proposals : public QObject
{
    Q_OBJECT

public:
    static Proposals &of(Project &project);

    const ProposalFolder &folder() const { return m_folder; }
    /// Null if there is none.
    const Proposal *find(const QString &id) const;
    /// For files that came from elsewhere.
    void readAgain();

    /// These return the new one's id.
    QString add(Proposal proposal);
    /// Takes the unsaved edits out of the design. The goals, the bench and the like stay.
    QString setAside(const QString &name);

    /// Lets `change` edit the design as the proposal has it, and keeps the result in the proposal.
    void edit(const QString &id, const QString &label, const Project::Edit &change);
    void rename(const QString &id, const QString &name);
    void remove(const QString &id);
    void apply(const QString &id);

Q_SIGNALS:
    void changed();
    /// An undo or a redo could not write its file.
    void failed(const QString &reason);

private:
    explicit Proposals(Project &project);

    Proposal require(const QString &id);
    Proposal unsavedEdits() const;
    void put(const QString &id, const QString &label, const std::optional<Proposal> &proposal);

    Project &m_project;
    ProposalFolder m_folder;
};

} // namespace skillwright
