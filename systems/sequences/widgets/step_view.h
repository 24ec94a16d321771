#pragma once

#include "systems/sequences/models/step_model.h"
#include <QPointer>
#include <QTreeView>

class QMenu;

namespace skillwright::sequences {

class StepForm;

/// A sequence's steps, to be added, edited in place, dragged and copied.
class StepView : public QTreeView
{
    Q_OBJECT

public:
    explicit StepView(SequenceEditor &editor, QWidget *parent = nullptr);
    ~StepView() override;

    StepModel &steps() const { return *m_model; }
    QMenu *addMenu() const { return m_addMenu; }
    /// Those of its actions that belong in a tool bar.
    const QList<QAction *> &tools() const { return m_tools; }
    void goTo(const std::string &pointer);
    /// Ends the editing of a step, if there is any.
    void closeForm(bool keeps);

Q_SIGNALS:
    void refused(const QString &reason);
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

protected:
    void dropEvent(QDropEvent *event) override;
    void drawBranches(QPainter *painter, const QRect &rect,
                      const QModelIndex &index) const override;

private:
    void addActions();
    void enableActions();
    void activate();
    void add(StepKind kind);
    void openForm();
    void copy();
    void remove(const SequenceEditor::Pointers &pointers);
    /// Makes the edit, and goes to the step that it returns, if any.
    void change(const std::function<std::string()> &edit);
    SequenceEditor::Pointers chosen() const;
    const Step *currentStep() const;
    /// The condition that the current row is or lies under; empty if there is none.
    std::string currentCondition() const;
    Gap gapOfDrop(const QModelIndex &index) const;

    SequenceEditor &m_editor;
    StepModel *m_model;
    QMenu *m_addMenu;
    QList<QAction *> m_tools;
    QList<std::pair<QAction *, std::function<bool()>>> m_conditions;
    QPointer<StepForm> m_form;
    std::string m_lastPointer; ///< of the current row, while the rows are made afresh
    int m_lastScroll = 0;
};

} // namespace skillwright::sequences
