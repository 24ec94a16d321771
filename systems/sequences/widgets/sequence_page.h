#pragma once

#include "systems/sequences/models/sequence_editor.h"
#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {
class FormView;
}

namespace skillwright::sequences {

class StepView;

class SequencePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "sequences.md#writing-steps")

public:
    SequencePage(Project &project, const RecordKey &key);
    ~SequencePage() override;

    void commitTyping() override;
    void reveal(const Location &location) override;

private:
    QWidget *makeStepsTab();

    SequenceEditor m_editor;
    QTabWidget *m_tabs;
    StepView *m_steps;
    FormView *m_details;
};

} // namespace skillwright::sequences
