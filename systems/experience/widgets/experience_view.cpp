#include "systems/experience/widgets/experience_view.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QFontMetrics>
#include <QPaintEvent>
#include <QSizePolicy>

namespace skillwright {
namespace {

constexpr int barHeight = 5;
constexpr int gap = 6;

QString amountOf(const LevelLine &line)
{
    return qs(line.next ? format("{} / {}", showCount(line.amount), showCount(*line.next))
                        : showCount(line.amount));
}

} // namespace

ExperienceView::ExperienceView(const QString &projectPath)
    : m_portraits(projectPath)
{
    setAccessibleName(tr("Levels"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

int ExperienceView::lineHeight() const
{
    return fontMetrics().height() + barHeight + gap;
}

int ExperienceView::portraitSide() const
{
    return 4 * fontMetrics().height();
}

void ExperienceView::showFor(const Character &character, const Content &content)
{
    m_lines = levelLines(character, content.rules());
    if (const std::string name = portraitOf(character, content);
        std::exchange(m_portraitName, name) != name) {
        m_portrait = m_portraits.load(name, qRound(portraitSide() * devicePixelRatioF()));
        m_portrait.setDevicePixelRatio(devicePixelRatioF());
    }
    QStringList spoken;
    for (const LevelLine &line : m_lines)
        spoken << tr("%1: level %2, %3")
                      .arg(qs(line.title), QString::number(line.level), amountOf(line));
    setAccessibleDescription(spoken.join('\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    setVisible(!m_lines.empty());
    updateGeometry();
    update();
}

QSize ExperienceView::sizeHint() const
{
    const int top = m_portrait.isNull() ? lineHeight() : portraitSide() + gap;
    return {3 * portraitSide(), top + (countOf(m_lines) - 1) * lineHeight()};
}

void ExperienceView::paintLine(QPainter &painter, const LevelLine &line, const QRect &area,
                               const QColor &colour) const
{
    const QFontMetrics metrics = fontMetrics();
    const QString title = tr("%1 %2").arg(qs(line.title), QString::number(line.level));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop,
                     metrics.elidedText(title, Qt::ElideMiddle, area.width()));
    painter.setPen(theme::muted());
    const int room = area.width() - metrics.horizontalAdvance(title) - gap;
    const QString amount = metrics.horizontalAdvance(amountOf(line)) <= room
                               ? amountOf(line)
                               : qs(showCount(line.amount));
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop,
                     metrics.elidedText(amount, Qt::ElideRight, room));
    QRectF bar(area.left(), area.top() + metrics.height(), area.width(), barHeight);
    painter.fillRect(bar, theme::mix(palette().color(QPalette::Window), colour, 0.2F));
    bar.setWidth(bar.width() * line.share());
    painter.fillRect(bar, colour);
}

void ExperienceView::paintEvent(QPaintEvent *)
{
    if (m_lines.empty())
        return;
    QPainter painter(this);
    painter.drawImage(0, 0, m_portrait);
    // The total stands beside the portrait, and the categories below both.
    const int left = m_portrait.isNull() ? 0 : portraitSide() + gap;
    int top = m_portrait.isNull() ? 0 : portraitSide() + gap - lineHeight();
    paintLine(painter, m_lines.back(), {left, top, width() - left, lineHeight()}, theme::muted());
    for (int index = 0; index + 1 < countOf(m_lines); ++index)
        paintLine(painter, m_lines[index], {0, top += lineHeight(), width(), lineHeight()},
                  theme::accent());
}

} // namespace skillwright
