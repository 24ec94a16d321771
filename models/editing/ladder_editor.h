#pragma once

#include "models/editing/project.h"

namespace skillwright {

/// The values that shape one skill's ladder: the ranks' percents, and each template's Max.
class LadderEditor
{
    Q_DECLARE_TR_FUNCTIONS(LadderEditor)

public:
    struct Range
    {
        RecordKey source;
        int row = 0;
        SkillValues values;
    };

    explicit LadderEditor(Project &project)
        : m_project(project)
    {}

    void setSkill(const std::string &skill) { m_skill = skill; }
    const std::string &skill() const { return m_skill; }
    Ladder ladder() const { return m_project.ladders().of(m_skill); }
    /// Every template that lists the skill, as shown.
    std::vector<Range> ranges() const;

    /// Both keep the value where it is valid. Without `commit` it is only tried out.
    void setPercent(int rank, double percent, bool commit);
    void setMax(const Range &range, double max, bool commit);

private:
    void apply(const QString &label, const Project::Edit &change, bool commit);

    Project &m_project;
    std::string m_skill;
};

} // namespace skillwright
