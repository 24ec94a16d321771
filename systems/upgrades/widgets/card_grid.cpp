#include "systems/upgrades/widgets/card_grid.h"

#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QDragEnterEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace skillwright {

namespace {

constexpr int padding = 5;

class CardDelegate : public QStyledItemDelegate
{
public:
    explicit CardDelegate(CardGrid *grid)
        : QStyledItemDelegate(grid)
        , m_grid(grid)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const PartySheet::Card *card = m_grid->cardAt(index);
        if (!card)
            return;
        const QColor ground = option.palette.color(QPalette::Base);
        const QColor ink = option.palette.color(QPalette::Text);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isChosen ? theme::accent() : theme::mix(ground, ink, 0.22F), 1,
                             card->member ? Qt::SolidLine : Qt::DashLine));
        painter->setBrush(isChosen ? option.palette.highlight().color()
                                   : theme::mix(ground, ink, card->member ? 0.03F : 0));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);

        QRect line(option.rect.left() + padding + 2, option.rect.top() + padding,
                   option.rect.width() - 2 * padding - 4, option.fontMetrics.height());
        const auto write = [&](const QString &text, const QColor &colour, int room) {
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room));
            line.translate(0, line.height());
        };
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme::series(2));
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, card->badge);
        const int room = line.width() - painter->fontMetrics().horizontalAdvance(card->badge);
        painter->setFont(option.font);
        write(card->title, card->member ? ink : theme::accent(), room);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.88);
        painter->setFont(small);
        for (const QString &text : card->lines)
            write(text, theme::muted(), line.width());
        if (card->progress) {
            QRectF bar(line.left(), line.top() + 4, line.width(), 4);
            painter->fillRect(bar, theme::mix(ground, ink, 0.16F));
            bar.setWidth(bar.width() * std::clamp(*card->progress, 0.0, 1.0));
            painter->fillRect(bar, theme::accent());
        }
        painter->restore();
    }

private:
    const CardGrid *m_grid;
};

} // namespace

CardGrid::CardGrid(QWidget *parent)
    : QTableView(parent)
{
    setAccessibleName(tr("Everyone"));
    setModel(&m_model);
    setItemDelegate(new CardDelegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 10);
    setEditTriggers(NoEditTriggers);
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QTableView::clicked, this, &CardGrid::recruitAt);
}

void CardGrid::showRanks(QList<PartySheet::Rank> ranks, std::optional<int> chosen)
{
    constexpr qsizetype usualColumns = 4;
    const QSignalBlocker quiet(this);
    m_ranks = std::move(ranks);
    qsizetype columns = usualColumns;
    qsizetype lines = 2;
    for (const PartySheet::Rank &rank : std::as_const(m_ranks))
        columns = std::max(columns, rank.cards.size());

    m_model.setRowCount(static_cast<int>(m_ranks.size()));
    m_model.setColumnCount(static_cast<int>(columns));
    QModelIndex current;
    for (int row = 0; row < m_ranks.size(); ++row) {
        m_model.setHeaderData(row, Qt::Vertical, m_ranks[row].name);
        for (int column = 0; column < columns; ++column) {
            const QModelIndex index = m_model.index(row, column);
            const PartySheet::Card card = m_ranks[row].cards.value(column);
            const QString words = (QStringList{card.title} + card.lines + QStringList{card.badge})
                                      .join('\n')
                                      .trimmed();
            m_model.setItemData(index,
                                {{Qt::DisplayRole, words}, {Qt::ToolTipRole, plainToolTip(words)}});
            lines = std::max(lines, card.lines.size());
            if (chosen && card.member == chosen)
                current = index;
        }
    }
    verticalHeader()->setDefaultSectionSize(static_cast<int>(lines + 1) * fontMetrics().height()
                                            + 2 * padding);
    setCurrentIndex(current);
    viewport()->update();
}

const PartySheet::Card *CardGrid::cardAt(const QModelIndex &index) const
{
    const int rank = index.row();
    return index.isValid() && rank < m_ranks.size() && index.column() < m_ranks[rank].cards.size()
               ? &m_ranks[rank].cards[index.column()]
               : nullptr;
}

void CardGrid::acceptDropsFrom(const QWidget *source)
{
    m_dropSource = source;
    setAcceptDrops(true);
}

void CardGrid::recruitAt(const QModelIndex &index)
{
    if (const PartySheet::Card *card = cardAt(index); card && !card->member)
        Q_EMIT recruitWanted(std::string(m_ranks[index.row()].classId));
}

void CardGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (const PartySheet::Card *card = cardAt(current); card && card->member)
        Q_EMIT memberChosen(*card->member);
}

void CardGrid::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        recruitAt(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void CardGrid::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->source() == m_dropSource);
}

void CardGrid::dragMoveEvent(QDragMoveEvent *event)
{
    const PartySheet::Card *card = cardAt(indexAt(event->position().toPoint()));
    event->setAccepted(card && card->member);
}

void CardGrid::dropEvent(QDropEvent *event)
{
    if (const PartySheet::Card *card = cardAt(indexAt(event->position().toPoint()));
        card && card->member) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        Q_EMIT droppedOn(*card->member);
    }
}

} // namespace skillwright
