#pragma once

#include "models/editing/project.h"
#include "models/items/matrix_model.h"
#include "widgets/common/when_visible.h"

class QComboBox;
class QLabel;
class QTableView;

namespace skillwright {

/// Every class with every subclass, coloured by a measure, and sifted by what one must be able to
/// learn.
class MatrixTab : public QWidget
{
    Q_OBJECT

public:
    explicit MatrixTab(Project &project);

Q_SIGNALS:
    void combinationChosen(const skillwright::Lineage &lineage);

private:
    struct NeedRow
    {
        QWidget *holder;
        QComboBox *rank;
        QComboBox *skill;
    };

    QComboBox *makeCombo(const QString &name, int characters);
    void addNeed();
    void fillChoices();
    MatrixQuery query() const;
    void refresh();

    Project &m_project;
    QComboBox *m_measure;
    QComboBox *m_skill;
    QComboBox *m_race;
    QWidget *m_needsBox;
    std::vector<NeedRow> m_needs;
    QLabel *m_summary;
    MatrixModel m_model;
    QTableView *m_view;
    BackgroundJob m_job;
    WhenVisible m_refresh;
};

} // namespace skillwright
