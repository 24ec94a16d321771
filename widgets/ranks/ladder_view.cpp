#include "widgets/ranks/ladder_view.h"

#include "engine/core/lists.h"
#include "models/editing/project_change.h"
#include "models/editing/roster.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace skillwright {
namespace {

constexpr int headerRows = 2;
constexpr int margin = 10;

} // namespace

LadderView::LadderView(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_editor(project)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Rank ladder"));
    setAccessibleDescription(
        tr("Up and Down choose a rank or a template. Left and Right move its percent or its Max."));
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesTrees, [this] { refresh(); }));
    connect(&project.roster(), &Roster::storedChanged, this, [this] {
        if (isVisible())
            showSkill(m_editor.skill());
    });
}

void LadderView::showSkill(const std::string &skill)
{
    m_editor.setSkill(skill);
    m_characters = m_project.roster().valuesOf(skill);
    refresh();
}

void LadderView::refresh()
{
    const std::vector<LadderEditor::Range> ranges = m_editor.ranges();
    if (!m_dragging) {
        Hundredths highest = std::max(m_editor.ladder().ceiling, Hundredths::fromWhole(1));
        for (const LadderEditor::Range &range : ranges)
            highest = std::max(highest, range.values.max);
        for (const auto &[curr, count] : m_characters)
            highest = std::max(highest, curr);
        m_extent = highest.toDouble() * 1.15;
    }
    m_current = std::clamp(m_current, 0, std::max(handleCount() - 1, 0));
    setMinimumHeight(rowHeight() * (headerRows + countOf(ranges) + 2) + margin);
    update();
}

int LadderView::rankHandles() const
{
    return std::max(countOf(m_project.ladders().ranks()) - 1, 0);
}

int LadderView::handleCount() const
{
    return rankHandles() + countOf(m_editor.ranges());
}

QRectF LadderView::barArea(int row) const
{
    const double names = fontMetrics().averageCharWidth() * 22;
    const double remarks = fontMetrics().averageCharWidth() * 32;
    return {names, margin + (headerRows + row) * rowHeight() + 5.0,
            std::max(width() - names - remarks, 50.0), rowHeight() - 10.0};
}

RankBar LadderView::scale() const
{
    return {{m_editor.ladder()}, barArea(-1), m_extent};
}

/// A percent for a rank's handle, and a Max for a template's.
double LadderView::valueOf(int handle) const
{
    return handle < rankHandles() ? m_project.ladders().ranks()[handle + 1].percent.toDouble()
                                  : m_editor.ranges()[handle - rankHandles()].values.max.toDouble();
}

QPointF LadderView::handleAt(int handle) const
{
    // A rank starts at a whole number, so its handle is between them only while it is dragged.
    if (handle < rankHandles() && !(m_dragging && handle == m_current))
        return {scale().xOf(m_editor.ladder().starts[handle + 1]), barArea(-1).center().y()};
    if (handle < rankHandles())
        return {scale().xOf(valueOf(handle) * m_editor.ladder().ceiling.toDouble() / 100),
                barArea(-1).center().y()};
    return {scale().xOf(valueOf(handle)), barArea(handle - rankHandles()).center().y()};
}

int LadderView::handleNear(QPointF point) const
{
    for (int handle = handleCount() - 1; handle >= 0; --handle) {
        if (QLineF(point, handleAt(handle)).length() <= 11)
            return handle;
    }
    return -1;
}

void LadderView::moveHandle(int handle, double value, bool commit)
{
    attempt(this, tr("That cannot be changed"), [&] {
        if (handle < rankHandles())
            m_editor.setPercent(handle + 1, value, commit);
        else
            m_editor.setMax(m_editor.ranges()[handle - rankHandles()], value, commit);
    });
}

void LadderView::paintRanks(QPainter &painter) const
{
    const Ladder ladder = m_editor.ladder();
    const std::vector<Rank> &ranks = m_project.ladders().ranks();
    const RankBar bar = scale();
    bar.paint(painter);
    const int line = fontMetrics().height();
    for (int rank = 0; rank < countOf(ranks); ++rank) {
        const double left = bar.xOf(ladder.starts[rank]);
        const double right =
            bar.xOf(rank + 1 < countOf(ranks) ? ladder.starts[rank + 1] : m_extent);
        const auto write = [&](const QString &text, int lineAbove) {
            painter.drawText(
                QRectF(left, barArea(-1).top() - lineAbove * line - 5, right - left, line),
                Qt::AlignLeft | Qt::TextSingleLine,
                fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(right - left) - 2));
        };
        painter.setPen(palette().color(QPalette::Text));
        write(qs(ranks[rank].name), 2);
        painter.setPen(theme::muted());
        write(tr("%1 \u00b7 %2%").arg(ladder.starts[rank]).arg(ranks[rank].percent.toDouble()), 1);
    }
}

void LadderView::paintRow(QPainter &painter, int row, const QString &name,
                          const QString &remark) const
{
    const QRectF bar = barArea(row);
    const auto write = [&](double left, double right, const QString &text) {
        painter.drawText(
            QRectF(left, bar.top() - 5, right - left, rowHeight()),
            Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(right - left)));
    };
    painter.setPen(palette().color(QPalette::Text));
    write(margin + 22, bar.left() - 6, name);
    painter.setPen(theme::muted());
    write(bar.right() + margin, width(), remark);
}

void LadderView::paintCharacters(QPainter &painter) const
{
    const int row = countOf(m_editor.ranges());
    const QRectF area = barArea(row);
    int total = 0;
    for (const auto &[curr, count] : m_characters)
        total += count;
    paintRow(painter, row, tr("Characters"),
             m_characters.empty() ? tr("nobody knows it") : tr("%1 who know it").arg(total));
    iconFor(RecordKind::Character)
        .paint(&painter, QRect(margin, static_cast<int>(area.center().y()) - 8, 16, 16));
    constexpr int dot = 7;
    constexpr int tallest = 6;
    const RankBar bar = scale();
    std::map<int, int> stacks;
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    for (const auto &[curr, count] : m_characters) {
        const double x = bar.xOf(curr.toDouble());
        int &height = stacks[static_cast<int>(x) / dot];
        for (int left = count; left > 0 && height < tallest; --left, ++height)
            painter.drawEllipse(QPointF(x, area.center().y() + height * dot), 3, 3);
    }
}

void LadderView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_editor.skill().empty())
        return;
    paintRanks(painter);
    const std::vector<LadderEditor::Range> ranges = m_editor.ranges();
    for (int row = 0; row < countOf(ranges); ++row) {
        const SkillValues &values = ranges[row].values;
        RankBar({m_editor.ladder(), values}, barArea(row), m_extent).paint(painter);
        iconFor(ranges[row].source.kind)
            .paint(&painter,
                   QRect(margin, static_cast<int>(barArea(row).center().y()) - 8, 16, 16));
        paintRow(painter, row, m_project.nameOf(ranges[row].source),
                 tr("%1, tops out at %2")
                     .arg(qs(values.max.toString()),
                          qs(m_project.ladders().rankNameOf(m_editor.skill(), values.max))));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintCharacters(painter);
    for (int handle = 0; handle < handleCount(); ++handle) {
        painter.setPen(QPen(theme::accent(), 1.5));
        painter.setBrush(hasFocus() && handle == m_current ? QBrush(theme::accent())
                                                           : palette().base());
        painter.drawRoundedRect(QRectF(handleAt(handle) - QPointF(3.5, 9), QSizeF(7, 18)), 3, 3);
    }
}

void LadderView::mousePressEvent(QMouseEvent *event)
{
    const int handle = handleNear(event->position());
    m_dragging = handle >= 0 && event->button() == Qt::LeftButton;
    m_dragged.reset();
    if (m_dragging)
        m_current = handle;
    update();
}

void LadderView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dragging) {
        setCursor(handleNear(event->position()) >= 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    const double value = scale().valueAt(event->position().x());
    m_dragged = m_current < rankHandles()
                    ? 100 * value / std::max(m_editor.ladder().ceiling.toDouble(), 1.0)
                    : value;
    moveHandle(m_current, *m_dragged, false);
}

void LadderView::mouseReleaseEvent(QMouseEvent *)
{
    if (std::exchange(m_dragging, false) && m_dragged)
        moveHandle(m_current, *m_dragged, true);
}

void LadderView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const std::vector<LadderEditor::Range> ranges = m_editor.ranges();
    const int row = (event->pos().y() - margin) / rowHeight() - headerRows;
    if (row >= 0 && row < countOf(ranges))
        Q_EMIT openRequested(ranges[row].source, {.row = ranges[row].row, .field = Field::Max});
}

void LadderView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape && std::exchange(m_dragging, false))
        m_project.endTrial();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_current += key == Qt::Key_Down ? 1 : -1;
    else if ((key == Qt::Key_Left || key == Qt::Key_Right) && handleCount() > 0)
        moveHandle(m_current, valueOf(m_current) + (key == Qt::Key_Right ? 1 : -1), true);
    else
        QWidget::keyPressEvent(event);
    refresh();
}

} // namespace skillwright
