#pragma once

#include "models/importing/table_import.h"
#include "models/items/table_model.h"
#include "widgets/importing/meaning_header.h"
#include <QLabel>
#include <QTableView>

namespace skillwright {

/// The user's own cells, with a choice of what the sheet holds and of what each column means.
class SheetPreview : public QWidget
{
    Q_OBJECT

public:
    SheetPreview();

    /// Sheets that are not alone can be passed over.
    void show(const TableImport::Sheet &sheet, const Content &content, bool isAlone);

Q_SIGNALS:
    void kindChosen(std::optional<skillwright::RecordKind> kind);
    /// Each is to be passed over, or if it is already, taken again.
    void linesChosen(const QSet<int> &lines);
    void meaningChosen(const QString &header, const QString &meaning);

private:
    QComboBox *m_kind;
    QLabel *m_size;
    TableModel m_model;
    QTableView *m_view;
    MeaningHeader *m_header;
    QStringList m_headers;
};

} // namespace skillwright
