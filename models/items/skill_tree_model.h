#pragma once

#include "models/editing/tree_editor.h"

#include <QAbstractItemModel>

namespace skillwright {

/// The tree of a template, a preview or a character, for a view.
class SkillTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    /// The value columns are in the order of Field.
    enum Column {
        Name,
        Curr,
        St,
        Max,
        GoOn,
        OpensAt,
        PowerMin,
        PowerMax,
        RankName,
        Timer,
        Origin,
        Bar,
        ColumnCount
    };

    explicit SkillTreeModel(TreeSource &source, QObject *parent = nullptr);

    static std::optional<Field> fieldOf(int column);
    static int columnOf(Field field) { return Curr + static_cast<int>(field); }

    TreeSource &source() const { return m_source; }
    TreeEditor &editor() { return m_editor; }
    const SkillTree &tree() const { return m_tree; }
    bool isEditable() const { return m_source.isEditable(); }
    /// Whether the column has anything to say about this tree.
    bool uses(int column) const;
    /// Whether Reset would change the row.
    bool canReset(int position) const;
    /// The base whose row it is; none for a row of the tree's own.
    std::optional<RecordKey> baseOf(int position) const;
    QString groupAt(int position) const;

    static int positionOf(const QModelIndex &index);
    QModelIndex indexAt(int position, int column = Name) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

private:
    void refresh();
    const std::vector<int> &childrenOf(int position) const { return m_children[position + 1]; }
    QString text(int position, int column) const;
    QString origin(int position) const;
    QString badge(int position) const;
    QString toolTip(int position, int column) const;
    QStringList explainValue(int position, Field field) const;
    QString explainLadder(const std::string &skill) const;
    Problems problemsAt(int position, int column) const;
    std::optional<RecordKey> sourceAt(int position, int column) const;

    TreeSource &m_source;
    TreeEditor m_editor;
    SkillTree m_tree;
    Problems m_problems;
    std::optional<SkillTree> m_templatesToday;
    std::map<std::string, TreeSource::Inherited> m_inherited;
    std::vector<std::vector<int>> m_children{1}; ///< the top level's, then each row's
    std::vector<int> m_parents;
    std::vector<int> m_rows; ///< each position's place among its siblings
};

} // namespace skillwright
