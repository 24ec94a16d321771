#pragma once

#include "models/importing/import_options.h"
#include "models/records/record_writer.h"
#include "models/tables/headed_table.h"

namespace skillwright {

/// Reads a table with a row for each record: skills, items, or templates apart from their trees.
/// A record that exists keeps what the table has no column for.
class RecordImport
{
    Q_DECLARE_TR_FUNCTIONS(RecordImport)

public:
    static constexpr int mostRecords = 5000;

    /// Adds the stats and fields that its columns are, and then each record by name alone, so that
    /// other tables can refer to it. The content and the options must outlive it.
    RecordImport(Content &content, RecordKind kind, HeadedTable table,
                 const ImportOptions &options);

    /// Gives the records their values. Returns what was passed over or taken otherwise.
    QStringList fill(ImportQuestions &questions);
    const std::vector<RecordKey> &records() const { return m_records; }

private:
    QString declareStat(const QString &word);
    QString declareField(int column);
    QStringList foreignStats() const;
    bool looksLikeWholeStats() const;
    /// The stats and modifiers in the row's list of them, as in "CON +2, -1 Wis".
    QList<std::pair<QString, QString>> listedStats(const Table::Row &row) const;
    std::string statIdFor(const QString &word) const;
    std::vector<RecordWriter::Cell> cellsOf(const Table::Row &row,
                                            const RecordColumns &columns) const;

    Content &m_content;
    RecordKind m_kind;
    HeadedTable m_table;
    const ImportOptions &m_options;
    std::vector<RecordKey> m_records;
};

} // namespace skillwright
