#pragma once

#include <QAbstractTableModel>
#include <QItemSelection>
#include <functional>

namespace skillwright {

/// A table that is edited as a spreadsheet is: a block of cells at a time. Each act is one undo
/// step; one that cannot be done changes nothing, returns false and says why through refused().
class SheetModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Entry
    {
        int row = 0; ///< it may lie past the last, if the table grows
        int column = 0;
        QString text;
    };
    using Entries = QList<Entry>;

    using QAbstractTableModel::QAbstractTableModel;

    static Entries entriesFor(const QModelIndexList &cells, const QString &text);
    bool setCells(const QString &label, const Entries &entries);
    /// Shows half-typed values, if the table has anything to show of them.
    virtual void tryCells(const Entries &) {}
    virtual void abandonTrial() {}
    /// Whether typing over one of the selected cells also types over the other.
    virtual bool takesTyping(const QModelIndex & /*other*/, const QModelIndex & /*typed*/) const
    {
        return true;
    }

    /// As a spreadsheet takes it. Cells that are not among them are left blank.
    QString copy(const QModelIndexList &cells, bool withHeadings) const;
    /// Whether the text names its own rows or columns, and so is for importing.
    virtual bool isHeaded(const QString &text) const = 0;
    /// From the selection's corner on. One cell, row or column is repeated to fill the selection.
    /// Returns the cells that were pasted.
    QItemSelection paste(const QString &text, const QModelIndexList &selection);
    /// Copies the first cell of each column of the selection, or of each row, into the others.
    bool fill(const QModelIndexList &selection, Qt::Orientation direction);

Q_SIGNALS:
    void refused(const QString &reason);
    void told(const QString &news);

protected:
    /// Throws an Error that names the cell.
    virtual void write(const QString &label, const Entries &entries) = 0;
    bool attempt(const std::function<void()> &act);
};

} // namespace skillwright
