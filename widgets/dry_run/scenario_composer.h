#pragma once

#include "models/editing/form_model.h"

#include <QWidget>

class QTreeWidget;

namespace skillwright {

class FormView;

/// A scenario's sides and fighters as an outline, over the form of whichever is chosen.
class ScenarioComposer : public QWidget
{
    Q_OBJECT

public:
    /// What a rule system says beside a fighter's name, in place of its weapon; empty for nothing.
    using Badge = QString (*)(const Fighter &, const Rules &);
    ScenarioComposer(Project &project, const RecordKey &key, QWidget *parent = nullptr);
    /// Shows that part's form. Only reveal() takes the focus there.
    void choose(const QString &pointer);
    void reveal(const std::string &pointer);

private:
    void refresh();
    void change(const std::function<void()> &work);
    void addFighter(Json fighter);
    void addSide();
    void removeChosen();
    void moveChosenUp();
    void setChosenFrozen(bool frozen);
    std::string chosenList() const { return m_chosen.section('/', 0, -2).toStdString(); }
    int chosenIndex() const { return m_chosen.section('/', -1).toInt(); }

    Project &m_project;
    std::string m_id;
    FormModel *m_model;
    QTreeWidget *m_outline;
    FormView *m_form;
    QString m_chosen; ///< a JSON pointer: to the scenario, a side or a fighter
    QAction *m_duplicate;
    QAction *m_moveUp;
    QAction *m_remove;
    QAction *m_freeze;
};

} // namespace skillwright
