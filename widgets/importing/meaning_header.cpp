#include "widgets/importing/meaning_header.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace skillwright {

namespace {

constexpr int comboMargin = 2;

/// Scrolling the table must not change the meanings that pass under the pointer.
class MeaningBox : public QComboBox
{
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

MeaningHeader::MeaningHeader(QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    setTextElideMode(Qt::ElideRight);
}

void MeaningHeader::show(const QStringList &headers, const QStringList &meanings,
                         const QList<ColumnMeanings::Choice> &choices)
{
    const qsizetype count =
        choices.isEmpty() ? 0 : std::min<qsizetype>(headers.size(), mostColumns);
    while (m_combos.size() > count)
        delete m_combos.takeLast();
    for (int column = 0; column < count; ++column) {
        if (column == m_combos.size()) {
            auto *added = new MeaningBox(viewport());
            added->setMaxVisibleItems(30);
            added->setFocusPolicy(Qt::StrongFocus);
            connect(added, &QComboBox::activated, this,
                    [=, this] { Q_EMIT chosen(column, added->currentData().toString()); });
            added->show();
            m_combos << added;
        }
        QComboBox *combo = m_combos[column];
        if (combo->view()->isVisible())
            continue; // the user is choosing
        combo->clear();
        for (const ColumnMeanings::Choice &choice : choices)
            combo->addItem(choice.title, choice.meaning);
        combo->setItemData(0, QString(""));
        combo->setCurrentIndex(std::max(combo->findData(meanings[column]), 0));
        combo->setAccessibleName(tr("Meaning of %1").arg(headers[column]));
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 30);
    }
    viewport()->update();
}

QSize MeaningHeader::sizeHint() const
{
    return {QHeaderView::sizeHint().width(), 2 * fontMetrics().height() + 26};
}

QSize MeaningHeader::sectionSizeFromContents(int section) const
{
    const QComboBox *combo = m_combos.value(section);
    const int choice = combo ? fontMetrics().horizontalAdvance(combo->currentText()) + 44 : 0;
    return QHeaderView::sectionSizeFromContents(section).expandedTo({choice, 0});
}

/// Whatever moves a section repaints the header, so the choices follow here.
void MeaningHeader::paintEvent(QPaintEvent *event)
{
    QHeaderView::paintEvent(event);
    for (int column = 0; column < m_combos.size(); ++column) {
        m_combos[column]->setHidden(isSectionHidden(column));
        m_combos[column]->setGeometry(sectionViewportPosition(column) + comboMargin, comboMargin,
                                      sectionSize(column) - 2 * comboMargin,
                                      fontMetrics().height() + 12);
    }
}

} // namespace skillwright
