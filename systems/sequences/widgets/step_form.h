#pragma once

#include "systems/sequences/models/sequence_editor.h"
#include "systems/sequences/models/step_fields.h"
#include <QFrame>

class QLabel;

namespace skillwright::sequences {

/// A step's sentence with fields for its blanks, which lies over its row while it is edited. What
/// is typed is tried out at once, and its faults are shown under it.
class StepForm : public QFrame
{
    Q_OBJECT

public:
    StepForm(SequenceEditor &editor, const std::string &pointer);

    const std::string &pointer() const { return m_pointer; }
    const Step &step() const { return m_step; }

Q_SIGNALS:
    /// By Enter or by leaving it, which keep what was typed; or by Escape.
    void finished(bool keeps, bool byKey);
    void heightChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget *makeField(const StepField &field);
    void take(const StepField &field, const QString &text);
    void refresh();

    SequenceEditor &m_editor;
    std::string m_pointer;
    Step m_step;
    QList<QWidget *> m_fields;
    std::vector<std::function<void()>> m_refreshers;
    QLabel *m_fault;
};

} // namespace skillwright::sequences
