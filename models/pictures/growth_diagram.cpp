#include "models/pictures/growth_diagram.h"

#include "engine/core/lists.h"
#include "models/strings.h"

#include <QFontMetrics>
#include <QPainter>

namespace skillwright {
namespace {

constexpr int inset = 8;
constexpr int headRows = 2; ///< the key, and the scale
constexpr int indent = 12;

int rowHeight(const Ink &ink)
{
    return QFontMetrics(ink.font).height() + 7;
}

class GrowthPainter
{
public:
    GrowthPainter(const GrowthDiagram &diagram, const Ink &ink, QSize size, QPainter &painter)
        : m_diagram(diagram)
        , m_ranks(diagram.content.rules().ranks)
        , m_ink(ink)
        , m_size(size)
        , m_painter(painter)
        , m_row(rowHeight(ink))
    {
        const QFontMetrics metrics(ink.font);
        for (int position = 0; position < diagram.tree.size(); ++position) {
            m_left = std::max(m_left, indent * diagram.tree[position].depth
                                          + metrics.horizontalAdvance(nameOf(position)));
            m_longest = std::max(m_longest, endOf(diagram.growth[position]));
        }
        m_left = std::min(m_left, size.width() / 3) + 2 * inset;
        m_right = size.width() - metrics.horizontalAdvance("00000.0 d");
    }

    void paint()
    {
        m_painter.fillRect(QRect({}, m_size), m_ink.paper);
        paintKey();
        paintScale();
        for (int position = 0; position < m_diagram.tree.size(); ++position)
            paintRow(position);
        for (int position = 0; position < m_diagram.tree.size(); ++position)
            paintOpening(position);
    }

private:
    QString nameOf(int position) const
    {
        return qs(m_diagram.content.skills.nameOf(m_diagram.tree[position].skill)).simplified();
    }
    double hours(const Wait &wait) const { return hoursOf(wait, m_diagram.which); }
    double xOf(double time) const { return std::lerp(m_left, m_right, time / m_longest); }
    double middleOf(int position) const { return (position + headRows + 0.5) * m_row; }
    QColor shadeOf(int rank) const
    {
        return m_ink.tint(0.15 + 0.85 * rank / std::max(countOf(m_ranks) - 1, 1));
    }

    /// The last thing that happens to it.
    double endOf(const SkillGrowth &growth) const
    {
        double end = growth.cap ? hours(*growth.cap) : 0;
        for (const std::optional<Wait> &wait : growth.ranks)
            end = std::max(end, wait ? hours(*wait) : 0);
        return end;
    }

    void paintKey()
    {
        m_painter.setFont(m_ink.small());
        m_painter.setPen(m_ink.muted);
        int x = inset;
        for (int rank = 0; rank < countOf(m_ranks); ++rank) {
            const QString name = qs(m_ranks[rank].name).simplified();
            const int width = QFontMetrics(m_ink.small()).horizontalAdvance(name) + 4;
            m_painter.fillRect(QRect(x, m_row / 2 - 4, 10, 10), shadeOf(rank));
            m_painter.drawText(QRect(x + 14, 0, width, m_row), Qt::AlignVCenter, name);
            x += width + 22;
        }
    }

    void paintScale()
    {
        const double unit = m_diagram.terms.hoursADay >= 24 ? 1 : 24;
        const double rough = std::max(m_longest / unit / std::max((m_right - m_left) / 70, 1), 1.0);
        const double magnitude = std::pow(10, std::floor(std::log10(rough)));
        const double step = unit * magnitude
                            * (rough > 5 * magnitude   ? 10
                               : rough > 2 * magnitude ? 5
                                                       : std::ceil(rough / magnitude));
        for (int tick = 0; tick * step <= m_longest; ++tick) {
            const double x = std::round(xOf(tick * step));
            m_painter.fillRect(
                QRectF(x, headRows * m_row, 1, m_size.height() - headRows * m_row - inset),
                m_ink.line);
            m_painter.drawText(QRectF(x - 40, m_row, 80, m_row), Qt::AlignCenter,
                               qs(showWait(tick * step, m_diagram.terms)).replace(".0 ", " "));
        }
    }

    void paintRow(int position)
    {
        const SkillGrowth &growth = m_diagram.growth[position];
        const double top = middleOf(position) - m_row / 2.0;
        const int left = inset + indent * m_diagram.tree[position].depth;
        m_painter.setFont(m_ink.font);
        m_painter.setPen(growth.known ? m_ink.text : m_ink.muted);
        m_painter.drawText(
            QRectF(left, top, m_left - left, m_row), Qt::AlignVCenter,
            QFontMetrics(m_ink.font)
                .elidedText(nameOf(position), Qt::ElideRight, m_left - left - inset + 2));
        const double end = xOf(endOf(growth));
        for (int rank = 0; rank < countOf(m_ranks); ++rank) {
            if (const std::optional<Wait> &wait = growth.ranks[rank]) {
                // A gap marks each new rank, for those who cannot tell the shades apart.
                const double x = xOf(hours(*wait));
                m_painter.fillRect(QRectF(x - 1, top + 5, 1, m_row - 10), m_ink.paper);
                m_painter.fillRect(QRectF(x, top + 5, end - x + 3, m_row - 10), shadeOf(rank));
            }
        }
        const QString note = !growth.known ? GrowthDiagram::tr("never opens")
                             : !growth.cap ? GrowthDiagram::tr("stalls")
                             : hours(*growth.cap) == 0
                                 ? GrowthDiagram::tr("capped")
                                 : qs(showWait(hours(*growth.cap), m_diagram.terms));
        m_painter.setFont(m_ink.small());
        m_painter.setPen(m_ink.muted);
        m_painter.drawText(QRectF(end + 7, top, m_size.width(), m_row), Qt::AlignVCenter, note);
    }

    void paintOpening(int position)
    {
        const int parent = m_diagram.tree.parentOf(position);
        const std::optional<Wait> &known = m_diagram.growth[position].known;
        if (parent == SkillTree::none || !known || m_diagram.tree[position].isKnown())
            return;
        const double x = xOf(hours(*known));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(m_ink.text, 1));
        m_painter.setBrush(m_ink.paper);
        m_painter.drawLine(QPointF(x, middleOf(parent)), QPointF(x, middleOf(position)));
        m_painter.drawEllipse(QPointF(x, middleOf(parent)), 2.5, 2.5);
    }

    const GrowthDiagram &m_diagram;
    const std::vector<Rank> &m_ranks;
    const Ink &m_ink;
    QSize m_size;
    QPainter &m_painter;
    int m_row;
    int m_left = 0;
    int m_right = 0;
    double m_longest = 1;
};

} // namespace

Picture GrowthDiagram::picture(int width, const Ink &ink) const
{
    const QSize size(width, (tree.size() + headRows) * rowHeight(ink) + inset);
    return {size, [copy = *this, ink, size](QPainter &painter) {
                GrowthPainter(copy, ink, size, painter).paint();
            }};
}

int GrowthDiagram::rowAt(int y, const Ink &ink) const
{
    const int row = y / rowHeight(ink) - headRows;
    return row >= 0 && row < tree.size() ? row : SkillTree::none;
}

} // namespace skillwright
