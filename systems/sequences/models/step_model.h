#pragma once

#include "models/items/roles.h"
#include "systems/sequences/models/live_profile.h"
#include "systems/sequences/models/sequence_editor.h"
#include "systems/sequences/models/step_sentences.h"
#include <QStandardItemModel>

namespace skillwright::sequences {

/// A sequence as a tree of sentences. What hangs on a condition lies under it, and its other branch
/// under a row beside it. An empty list, and the end of the sequence, have a row that invites a
/// step.
class StepModel : public QStandardItemModel
{
    Q_OBJECT

public:
    enum Column { Words, Figures };
    enum class Row { Step, Otherwise, Invitation };

    enum Role {
        PointerRole =
            SortRole + 1, ///< QString; for an invitation, that of the step that it would be
        RowRole,          ///< Row
        NumberRole,       ///< int; 0 unless it is a step
        SentenceRole,     ///< Sentence
        NoteRole,         ///< QString
        FaultRole,        ///< QString, with SeverityRole
        ShareRole,        ///< double from 0 to 1
        SpreadRole        ///< QList<double>, of bars from 0 to 1 high
    };

    explicit StepModel(SequenceEditor &editor, QObject *parent = nullptr);

    void showFigures(const LiveProfile::Result &result);
    /// The row at that pointer, or else the nearest that holds or follows it.
    QModelIndex indexAt(std::string pointer) const;
    static std::string pointerOf(const QModelIndex &index)
    {
        return index.siblingAtColumn(Words).data(PointerRole).toString().toStdString();
    }
    static Row rowOf(const QModelIndex &index)
    {
        return index.siblingAtColumn(Words).data(RowRole).value<Row>();
    }
    /// Where a step goes that is added at the row: after a step, or into a branch. With no row, at
    /// the end.
    static Gap gapAt(const QModelIndex &index);

    /// It carries nothing, since the view has the editor move the steps.
    QMimeData *mimeData(const QModelIndexList &) const override;

Q_SIGNALS:
    /// The rows are about to be made afresh, and have been.
    void rebuilding();
    /// With the first step that reads otherwise than before, if there is one.
    void rebuilt(const std::string &changed);

private:
    std::string firstChangeIn(const Steps &steps) const;
    void refresh();
    void addRows(QStandardItem *parent, const Steps &steps, const std::string &list, int &count);
    QStandardItem *addRow(QStandardItem *parent, Row row, const std::string &pointer, int number,
                          const Sentence &sentence);
    void showFaults();
    void showFiguresOf(QStandardItem *words, const Step &step, int number, bool isOtherwise);

    SequenceEditor &m_editor;
    std::optional<Steps> m_shown;
    std::map<std::string, QStandardItem *> m_rows;
    LiveProfile::Result m_result;
};

} // namespace skillwright::sequences
