#pragma once

#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

/// The templates taken all together: as a matrix, two at a time, and skill by skill.
class CombinationsPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "design.md#combinations")

public:
    enum class Section { Matrix, SideBySide, SkillGrid };

    CombinationsPage(Project &project, const RecordKey &key);
    void showSection(Section section);

private:
    QTabWidget *m_sections;
};

} // namespace skillwright
