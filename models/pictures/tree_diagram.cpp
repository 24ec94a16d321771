#include "models/pictures/tree_diagram.h"

#include "engine/skills/branching.h"
#include "models/strings.h"

#include <QFontMetrics>
#include <QPainter>

namespace skillwright {
namespace {

constexpr int margin = 12;
constexpr int padding = 5;
constexpr int spacing = 8;

} // namespace

TreeDiagram::TreeDiagram(SkillTree tree, const Catalogue &catalogue, QList<Field> fields, Ink ink)
    : m_tree(std::move(tree))
    , m_fields(std::move(fields))
    , m_ink(std::move(ink))
{
    for (const SkillRow &row : m_tree)
        m_names << qs(catalogue.nameOf(row.skill)).simplified();
    setWords({[](Field field) { return qs(labelFor(field)); },
              [](Field field, FieldValue value) {
                  return qs(showValue(field, value, field == Field::OpensAt ? "none" : "\u2013"));
              }});
    layOut();
}

void TreeDiagram::setWords(const Words &words)
{
    m_values.resize(m_tree.size());
    for (int position = 0; position < m_tree.size(); ++position) {
        for (const Field field : std::as_const(m_fields)) {
            m_labels[field] = words.label(field);
            m_values[position][field] = words.value(field, m_tree[position].get(field));
        }
        if (m_tree[position].depth > 0)
            m_values[position][Field::OpensAt] =
                words.value(Field::OpensAt, openingPoint(m_tree, position));
    }
}

void TreeDiagram::layOut()
{
    const QFontMetrics metrics(m_ink.font);
    const int digits = metrics.horizontalAdvance("000.0");
    m_line = metrics.height() + 2;
    m_gap = digits + 24;
    int width = static_cast<int>(m_fields.size()) * (digits + 4);
    int deepest = 0;
    for (int position = 0; position < m_tree.size(); ++position) {
        width =
            std::max(width, std::min(metrics.horizontalAdvance(m_names[position]) + 2, 6 * digits));
        deepest = std::max(deepest, m_tree[position].depth);
    }
    const QSize box(width + 2 * padding, m_line * 11 / 4 + padding);
    const auto isAlone = [&](int position) {
        return m_tree[position].depth == 0 && m_tree.endOfBranch(position) == position + 1;
    };

    // A parent is level with its first child, so each row of the picture is one path to a leaf.
    m_nodes.resize(m_tree.size());
    int top = margin;
    for (int position = 0; position < m_tree.size(); ++position) {
        if (isAlone(position))
            continue;
        m_nodes[position] = {{margin + m_tree[position].depth * (box.width() + m_gap), top}, box};
        if (m_tree.endOfBranch(position) == position + 1)
            top += box.height() + spacing;
    }
    const int columns = std::max(3, (deepest * (box.width() + m_gap) + box.width() + spacing)
                                        / (box.width() + spacing));
    top += top > margin ? 2 * spacing : 0;
    for (int position = 0, count = 0; position < m_tree.size(); ++position) {
        if (isAlone(position)) {
            m_nodes[position] = {{margin + count % columns * (box.width() + spacing),
                                  top + count / columns * (box.height() + spacing)},
                                 box};
            ++count;
        }
    }
    QRect all(0, 0, 1, 1);
    for (const QRect &node : std::as_const(m_nodes))
        all |= node;
    m_size = all.size() + QSize(margin, margin);
}

QRect TreeDiagram::nameRect(int position) const
{
    const QRect node = nodeRect(position);
    return {node.left() + padding, node.top() + 3, node.width() - 2 * padding, m_line};
}

QRect TreeDiagram::fieldRect(int position, Field field) const
{
    const QRect node = nodeRect(position);
    if (field == Field::OpensAt)
        return m_tree[position].depth == 0 ? QRect()
                                           : QRect(node.left() - m_gap + 14,
                                                   node.center().y() - m_line, m_gap - 18, m_line);
    const auto column = static_cast<int>(m_fields.indexOf(field));
    const int width = (node.width() - 2 * padding) / static_cast<int>(m_fields.size());
    return column < 0 ? QRect()
                      : QRect(node.left() + padding + column * width, node.bottom() - m_line - 1,
                              width, m_line);
}

void TreeDiagram::paintEdge(QPainter &painter, int position) const
{
    const QRect parent = nodeRect(m_tree.parentOf(position));
    const QRect node = nodeRect(position);
    const SkillRow &row = m_tree[position];

    const bool opens =
        row.isKnown()
        || (!row.held && opensByGrowth(row.values, m_tree[m_tree.parentOf(position)].values));
    const int bend = parent.right() + 10;
    const QPoint tip(node.left() - 1, node.center().y());
    painter.setPen(QPen(m_ink.muted, 1.2, opens ? Qt::SolidLine : Qt::DotLine));
    painter.drawPolyline(QPolygon({{parent.right() + 1, parent.center().y()},
                                   {bend, parent.center().y()},
                                   {bend, tip.y()},
                                   tip}));
    painter.setPen(QPen(m_ink.muted, 1.2));
    painter.drawPolyline(QPolygon({tip + QPoint(-4, -3), tip, tip + QPoint(-4, 3)}));
    painter.setPen(opens ? m_ink.accent : m_ink.muted);
    painter.setFont(m_ink.font);
    painter.drawText(fieldRect(position, Field::OpensAt), Qt::AlignCenter | Qt::TextDontClip,
                     row.held ? QCoreApplication::translate("TreeDiagram", "held")
                              : m_values[position][Field::OpensAt]);
}

void TreeDiagram::paintWords(QPainter &painter, int position) const
{
    const SkillRow &row = m_tree[position];
    const QColor colour =
        m_fields.contains(Field::Curr) && !row.isKnown() ? m_ink.muted : m_ink.text;
    const QRect name = nameRect(position);
    painter.setFont(m_ink.font);
    painter.setPen(colour);
    painter.drawText(
        name, Qt::AlignVCenter,
        QFontMetrics(m_ink.font).elidedText(m_names[position], Qt::ElideRight, name.width()));
    for (const Field field : m_fields)
        painter.drawText(fieldRect(position, field), Qt::AlignVCenter, m_values[position][field]);
    painter.setFont(m_ink.small());
    painter.setPen(m_ink.muted);
    for (const Field field : m_fields)
        painter.drawText(fieldRect(position, field).translated(0, 2 - m_line), Qt::AlignBottom,
                         m_labels[field]);
}

void TreeDiagram::paint(QPainter &painter, const QRect &visible,
                        const std::function<void(int position)> &underlay) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (int position = 0; position < m_tree.size(); ++position) {
        const QRect node = nodeRect(position);
        const int parent = m_tree.parentOf(position);
        if (parent != SkillTree::none && (node | nodeRect(parent)).intersects(visible))
            paintEdge(painter, position);
        if (!node.intersects(visible))
            continue;
        painter.setPen(parent == SkillTree::none ? m_ink.tint(0.6) : m_ink.line);
        painter.setBrush(parent == SkillTree::none ? m_ink.tint(0.07) : m_ink.paper);
        painter.drawRoundedRect(QRectF(node).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        if (underlay)
            underlay(position);
        painter.setBrush(Qt::NoBrush);
        paintWords(painter, position);
    }
}

Picture TreeDiagram::picture() const
{
    return {m_size, [copy = *this](QPainter &painter) {
                painter.fillRect(QRect({}, copy.m_size), copy.m_ink.paper);
                copy.paint(painter, {{}, copy.m_size});
            }};
}

} // namespace skillwright
