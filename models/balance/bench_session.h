#pragma once

#include "engine/balance/bench.h"
#include "models/proposals/proposals.h"

namespace skillwright {

/// What the balance bench shows: the live design or a proposal, set against another version. It
/// follows each edit, first with a quick sample and then as exactly as Matchups does.
class BenchSession : public QObject
{
    Q_OBJECT

public:
    /// A version of the design is one of these two, or else a proposal's id.
    static inline const QString live = "live";
    static inline const QString saved = "saved";

    struct Figures
    {
        std::vector<int> stages;
        std::vector<Matchups> now; ///< by stage, as is the next
        std::vector<Matchups> before;
    };

    explicit BenchSession(Project &project, QObject *parent = nullptr);

    Project &project() const { return m_project; }
    const QString &shownVersion() const { return m_shownVersion; }
    const QString &baselineVersion() const { return m_baselineVersion; }
    /// It is set against the last save if it is the live design, and else against that.
    void show(const QString &version);
    void setBaseline(const QString &version);
    /// While it is not, it works nothing out.
    void setInView(bool isInView);

    /// With whatever is being typed.
    const Content &shown() const { return m_shown; }
    const Content &baseline() const { return m_baseline; }
    const Balance &balance() const { return m_project.content().project.design.balance; }
    const OddsCache &cache() const { return *m_cache; }
    BackgroundJob &job() { return m_job; }

    /// These go to the version that is shown.
    void edit(const QString &label, const Project::Edit &change);
    void tryOut(const Project::Edit &change);
    void endTrial();
    /// A position past the last goal adds one. Classes that it weighs against others join the
    /// bench.
    void putGoal(const Goal &goal, int position);
    /// The bench, the goals and the leeway are the same for all versions.
    void editBalance(const QString &label, const std::function<void(Balance &)> &change);

Q_SIGNALS:
    void designChanged();
    void figuresFound(const skillwright::BenchSession::Figures &figures);
    void goalsJudged(const skillwright::Verdicts &verdicts);
    void failed(const QString &reason);

private:
    Content contentOf(const QString &version) const;
    void refresh();
    void workOut(bool atAGlance);

    Project &m_project;
    Proposals &m_proposals;
    QString m_shownVersion = live;
    QString m_baselineVersion = saved;
    bool m_isInView = false;
    std::optional<Project::Edit> m_trial; ///< in a proposal
    Content m_shown;
    Content m_baseline;
    OddsCache::Shared m_cache;
    OddsCache::Shared m_baselineCache;
    BackgroundJob m_job;
};

} // namespace skillwright
