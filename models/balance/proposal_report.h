#pragma once

#include "engine/combat/encounter.h"
#include "models/design/ripple_report.h"
#include "models/proposals/proposal.h"

namespace skillwright {

/// What a proposal would do to a project.
class ProposalReport
{
    Q_DECLARE_TR_FUNCTIONS(ProposalReport)

public:
    /// Throws an Error if it does not fit the content.
    ProposalReport(const Proposal &proposal, Content content, CharacterStore &store,
                   const Progress &progress = {});

    const Content &after() const { return m_applied.content; }
    const QStringList &clashes() const { return m_applied.clashes; }
    const QStringList &changes() const { return m_changes; }
    const RippleReport &ripple() const { return m_ripple; }

    /// A web page with the changes in words, the goals and the matchups before and after, and who
    /// changes rank.
    std::string html(const CharacterLookup &lookUp, const Progress &progress = {}) const;

private:
    QString m_name;
    Content m_before;
    Proposal::Applied m_applied;
    RippleReport m_ripple;
    QStringList m_changes;
};

} // namespace skillwright
