#include "widgets/matchups/heat_map.h"

#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/common/theme.h"
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace skillwright {

namespace {

enum HeatMapRole {
    LeadRole = Qt::UserRole, ///< the chance of winning less that of losing
    RemarkRole,
    HasChangedRole,
    StartsStageRole
};

/// The figure over its remark, on a colour that deepens away from even odds.
class HeatDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const double lead = index.data(LeadRole).toDouble();
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        const QString remark = index.data(RemarkRole).toString();
        painter->save();
        painter->fillRect(cell,
                          theme::mix(option.palette.base().color(), theme::series(lead > 0 ? 1 : 0),
                                     static_cast<float>(0.55 * std::abs(lead))));
        if (index.data(StartsStageRole).toBool())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())),
                              theme::muted());
        painter->setPen(option.palette.color(QPalette::Text));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->drawRect(cell.adjusted(0, 0, -1, -1));
        const int middle = cell.center().y() + 2;
        painter->drawText(remark.isEmpty() ? cell
                                           : QRect(cell.topLeft(), QPoint(cell.right(), middle)),
                          remark.isEmpty() ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.8);
        small.setBold(index.data(HasChangedRole).toBool());
        painter->setFont(small);
        painter->drawText(QRect(QPoint(cell.left(), middle), cell.bottomRight()),
                          Qt::AlignHCenter | Qt::AlignTop, remark);
        painter->restore();
    }
};

} // namespace

HeatMap::HeatMap(QWidget *parent)
    : QTableView(parent)
{
    styleAsGrid(this, tr("Class against class"));
    offerPicture(this, [this] { return pictureOf(this); });
    setModel(&m_model);
    setItemDelegate(new HeatDelegate(this));
    setSelectionMode(SingleSelection);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
}

void HeatMap::setCell(int row, int column, const Estimate &win, const Estimate &draw,
                      const QString &meaning, std::optional<double> change)
{
    auto *item = new QStandardItem(isAlwaysDrawn(draw) ? tr("Draw") : qs(showBriefly(win)));
    item->setData(2 * win.value + draw.value - 1, LeadRole);
    item->setData(qs(change ? showPoints(*change) : remarkOnDraws(draw)), RemarkRole);
    item->setData(change.has_value(), HasChangedRole);
    const QString words = meaning + ": " + qs(showMatchup(win, draw));
    item->setToolTip(plainToolTip(words));
    item->setAccessibleText(
        change ? tr("%1, a change of %2 points").arg(words, qs(showPoints(*change))) : words);
    m_model.setItem(row, column, item);
}

void HeatMap::setTitle(Qt::Orientation orientation, int section, const QString &title)
{
    m_model.setHeaderData(section, orientation, title);
    m_model.setHeaderData(section, orientation, plainToolTip(title.trimmed()), Qt::ToolTipRole);
}

void HeatMap::fill(const Matchups &matchups)
{
    const int count = countOf(matchups.classes);
    m_model.setRowCount(count);
    m_model.setColumnCount(count > 0 ? count + 1 : 0);
    for (int row = 0; row < count; ++row) {
        const QString name = qs(matchups.classes[row].name);
        for (int column = 0; column < count; ++column)
            setCell(row, column, matchups.win[row][column], matchups.draw[row][column],
                    tr("The chance that %1 beats %2").arg(name, qs(matchups.classes[column].name)));
        setCell(row, count, Matchups::meanOf(matchups.win, row),
                Matchups::meanOf(matchups.draw, row), tr("The mean against the other classes"));
        setTitle(Qt::Vertical, row, name);
        setTitle(Qt::Horizontal, row, name);
    }
    setTitle(Qt::Horizontal, count, tr("Mean"));
}

void HeatMap::fill(const std::vector<int> &stages, const std::vector<Matchups> &now,
                   const std::vector<Matchups> &before)
{
    // A class may be left out at one stage alone.
    std::vector<Matchups::Entrant> classes;
    for (const Matchups &table : now) {
        for (const Matchups::Entrant &entrant : table.classes) {
            if (!std::ranges::count(classes, entrant.classId, &Matchups::Entrant::classId))
                classes.push_back(entrant);
        }
    }
    const int count = countOf(classes);
    m_model.setRowCount(count);
    m_model.setColumnCount(count * countOf(stages));
    for (int section = 0; section < m_model.columnCount(); ++section) {
        const int stage = section / count;
        const Matchups &table = now[stage];
        const std::optional<int> column = table.placeOf(classes[section % count].classId);
        setTitle(Qt::Horizontal, section,
                 (section % count == 0 ? tr("%1%").arg(stages[stage]) : QString()) + '\n'
                     + qs(classes[section % count].name));
        for (int place = 0; place < count; ++place) {
            const std::optional<int> row = table.placeOf(classes[place].classId);
            if (row && column && row != column)
                setCell(place, section, table.win[*row][*column], table.draw[*row][*column],
                        tr("At %1% growth, %2 (%3) beats %4 (%5)")
                            .arg(QString::number(stages[stage]), qs(table.classes[*row].name),
                                 qs(table.classes[*row].arms), qs(table.classes[*column].name),
                                 qs(table.classes[*column].arms)),
                        changeSince(before[stage], table, *row, *column));
            else
                m_model.setItem(place, section, new QStandardItem);
            m_model.item(place, section)->setData(section % count == 0, StartsStageRole);
        }
    }
    for (int row = 0; row < count; ++row)
        setTitle(Qt::Vertical, row, qs(classes[row].name));
}

} // namespace skillwright
