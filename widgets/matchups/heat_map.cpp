#include "widgets/matchups/heat_map.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace skillwright {
namespace {

/// The chance of winning less that of losing.
constexpr int leadRole = Qt::UserRole;

/// The figure over its label, on a colour that deepens away from even odds.
class HeatDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const double lead = index.data(leadRole).toDouble();
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        const QString text = index.data().toString();
        painter->save();
        painter->fillRect(cell,
                          theme::mix(option.palette.base().color(), theme::series(lead > 0 ? 1 : 0),
                                     static_cast<float>(0.55 * std::abs(lead))));
        painter->setPen(option.palette.color(QPalette::Text));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->drawRect(cell.adjusted(0, 0, -1, -1));
        const int middle = cell.center().y() + 3;
        painter->drawText(QRect(cell.topLeft(), QPoint(cell.right(), middle)),
                          Qt::AlignHCenter | Qt::AlignBottom, text.section(' ', 0, 0));
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.8);
        painter->setFont(small);
        // There is room for one remark, and draws matter more than the method.
        painter->drawText(QRect(QPoint(cell.left(), middle), cell.bottomRight()),
                          Qt::AlignHCenter | Qt::AlignTop, text.section(' ', 1).section(", ", -1));
        painter->restore();
    }
};

QStandardItem *itemFor(const Estimate &win, const Estimate &draw, const QString &meaning)
{
    auto *item = new QStandardItem(qs(showMatchup(win, draw)));
    item->setData(2 * win.value + draw.value - 1, leadRole);
    item->setToolTip(plainToolTip(meaning + ": " + item->text()));
    return item;
}

} // namespace

HeatMap::HeatMap(QWidget *parent)
    : QTableView(parent)
{
    styleAsGrid(this, tr("Class against class"));
    offerPicture(this, [this] { return pictureOf(this); });
    setModel(&m_model);
    setItemDelegate(new HeatDelegate(this));
    setSelectionMode(SingleSelection);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3);
}

void HeatMap::fill(const Matchups &matchups)
{
    const QPoint current(currentIndex().column(), currentIndex().row());
    const int count = countOf(matchups.classes);
    m_model.clear();
    for (int row = 0; row < count; ++row) {
        const QString name = qs(matchups.classes[row].name);
        for (int column = 0; column < count; ++column)
            m_model.setItem(row, column,
                            itemFor(matchups.win[row][column], matchups.draw[row][column],
                                    tr("The chance that %1 beats %2")
                                        .arg(name, qs(matchups.classes[column].name))));
        m_model.setItem(row, count,
                        itemFor(Matchups::meanOf(matchups.win, row),
                                Matchups::meanOf(matchups.draw, row),
                                tr("The mean against the other classes")));
        m_model.setVerticalHeaderItem(row, new QStandardItem(name));
        m_model.setHorizontalHeaderItem(row, new QStandardItem(name));
    }
    if (count > 0)
        m_model.setHorizontalHeaderItem(count, new QStandardItem(tr("Mean")));
    setCurrentIndex(m_model.index(current.y(), current.x()));
}

} // namespace skillwright
