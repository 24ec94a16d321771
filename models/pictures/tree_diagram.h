#pragma once

#include "engine/content/skill_definition.h"
#include "engine/content/skill_tree.h"
#include "models/pictures/picture.h"

#include <QMap>
#include <QRect>

namespace skillwright {

/// A skill tree as boxes, left to right, with the point at which each branch opens on its edge.
/// Skills that stand alone are packed underneath.
class TreeDiagram
{
public:
    /// How values are named and written.
    struct Words
    {
        std::function<QString(Field)> label;
        std::function<QString(Field, FieldValue)> value;
    };

    TreeDiagram() = default;
    /// With Curr among the fields, skills that are not known are drawn faint.
    TreeDiagram(SkillTree tree, const Catalogue &catalogue, QList<Field> fields, Ink ink);

    /// In place of a skill tree's.
    void setWords(const Words &words);

    QSize size() const { return m_size; }
    const QList<Field> &fields() const { return m_fields; }
    QRect nodeRect(int position) const { return m_nodes.at(position); }
    QRect nameRect(int position) const;
    /// Opens at has the label of the edge that comes in. Empty for a field that is not shown.
    QRect fieldRect(int position, Field field) const;

    /// `underlay` is called for each box after its ground is drawn, and before its words.
    void paint(QPainter &painter, const QRect &visible,
               const std::function<void(int position)> &underlay = {}) const;
    Picture picture() const;

private:
    void layOut();
    void paintEdge(QPainter &painter, int position) const;
    void paintWords(QPainter &painter, int position) const;

    SkillTree m_tree;
    QStringList m_names;
    QList<Field> m_fields;
    QMap<Field, QString> m_labels;
    QList<QMap<Field, QString>> m_values; ///< by row; Opens at has what its edge says
    Ink m_ink;
    int m_line = 0; ///< the height of a line of text
    int m_gap = 0;  ///< between a parent and its children
    QList<QRect> m_nodes;
    QSize m_size;
};

} // namespace skillwright
