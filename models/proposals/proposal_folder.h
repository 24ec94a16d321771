#pragma once

#include "models/proposals/proposal.h"
#include <QMap>

namespace skillwright {

/// A project's proposals, a file each. They are no part of its content, so they are written at
/// once, and move no rank.
class ProposalFolder
{
    Q_DECLARE_TR_FUNCTIONS(ProposalFolder)

public:
    explicit ProposalFolder(const QString &project);

    /// By their files' names.
    const QMap<QString, Proposal> &all() const { return m_proposals; }
    /// Why each of the other files cannot be read.
    const QStringList &faults() const { return m_faults; }
    /// Empty if no proposal has that name.
    QString idOf(const QString &name) const;
    /// Throws an Error if the name is empty or taken.
    QString newIdFor(const QString &name) const;

    /// None deletes it. Throws an Error if it cannot be written.
    void write(const QString &id, const std::optional<Proposal> &proposal);

    static Proposal read(const QString &path);

private:
    QString m_path;
    QMap<QString, Proposal> m_proposals;
    QStringList m_faults;
};

} // namespace skillwright
