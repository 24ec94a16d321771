#pragma once

#include "models/tables/worksheet.h"
#include "models/workbooks/zip_archive.h"
#include <QXmlStreamReader>

namespace skillwright {

/// What the readers of each format share: going through a part, and the limits.
class WorkbookReader
{
    Q_DECLARE_TR_FUNCTIONS(WorkbookReader)

public:
    static constexpr int mostSheets = 2000;
    static constexpr qint64 mostCells = 5'000'000; ///< with the gaps before each row's last

    /// Whether the file is a workbook of any kind, readable or not.
    static bool recognises(const std::string &bytes);
    /// Each cell is as the spreadsheet shows it. Throws an Error that says what is wrong.
    static std::vector<Worksheet> read(const std::string &bytes);

    explicit WorkbookReader(const ZipArchive &zip)
        : m_zip(zip)
    {}

    /// Calls back at the start of each element. The callback may read on.
    void forEachElement(const QString &part,
                        const std::function<void(QXmlStreamReader &)> &visit) const;
    /// By its name without any namespace, since those differ from one edition to the next.
    static QString attribute(const QXmlStreamReader &xml, QStringView name);

    void startSheet(const QString &name, bool isHidden);
    /// Both count from 0. `indent` is in levels.
    void put(qint64 row, qint64 column, const QString &text, int indent = 0);
    /// Gives each row of a merged block the value of its first.
    void fillDown(qint64 row, qint64 column, qint64 lastRow);

private:
    void finishSheet();

    const ZipArchive &m_zip;
    std::vector<Worksheet> m_sheets;
    std::map<qint64, Table::Row> m_rows;
    qint64 m_cells = 0;
};

void readXlsx(WorkbookReader &reader);
void readOds(WorkbookReader &reader);

} // namespace skillwright
