#pragma once

#include "models/importing/column_meanings.h"
#include <QComboBox>
#include <QHeaderView>

namespace skillwright {

/// A table's header with a choice, over each column, of what it means.
class MeaningHeader : public QHeaderView
{
    Q_OBJECT

public:
    /// Columns beyond these keep their guesses.
    static constexpr int mostColumns = 400;

    explicit MeaningHeader(QWidget *parent);

    void show(const QStringList &headers, const QStringList &meanings,
              const QList<ColumnMeanings::Choice> &choices);
    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(int column, const QString &meaning);

protected:
    QSize sectionSizeFromContents(int section) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QComboBox *> m_combos;
};

} // namespace skillwright
