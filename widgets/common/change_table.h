#pragma once

#include "models/history/history.h"

#include <QTreeView>

namespace skillwright {

class TableModel;

/// Values before and after; or any other few columns of text.
class ChangeTable : public QTreeView
{
    Q_OBJECT

public:
    explicit ChangeTable(QWidget *parent = nullptr);

    void showRows(const QStringList &header, const QList<QStringList> &rows);
    void showChanges(const Changes &changes, const Content &content);
    /// With a column for the character, if there are several.
    void showRevisions(const Revisions &revisions, const Content &content);

private:
    TableModel *m_model;
};

} // namespace skillwright
