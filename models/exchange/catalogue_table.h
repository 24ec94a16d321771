#pragma once

#include "engine/records/json.h"
#include "models/exchange/table_import.h"
#include "models/figure_table.h"
#include "models/name_index.h"
#include "models/tables/headed_table.h"

#include <nlohmann/json.hpp>

namespace skillwright {

/// Skills or items, a row each. The columns come from the schema, so a new key needs nothing here.
class CatalogueTable
{
    Q_DECLARE_TR_FUNCTIONS(CatalogueTable)

public:
    static constexpr int mostRecords = 5000;

    CatalogueTable(Content content, RecordKind kind);

    /// A record that exists keeps what the table has no column for.
    ImportedTable read(const QString &text) const;
    FigureTable written(const std::vector<std::string> &ids) const;
    /// How many of this kind's columns the text's header has.
    int columnsIn(const QString &text) const;

private:
    struct Column
    {
        QString header; ///< "weapon damage"
        Json::json_pointer pointer;
        Json schema;
        bool isNeeded = false; ///< by the part that it belongs to
    };

    void addColumns(const Json &schema, const Json::json_pointer &pointer, bool isNeeded = false);
    QString columnFor(const QString &header) const;
    HeadedTable tableOf(const QString &text, HeadedTable::Extent extent) const;
    RecordKey keyFor(const HeadedTable &table, const Table::Row &row, NameIndex &names) const;
    Json recordFrom(const HeadedTable &table, const Table::Row &row, const RecordKey &key,
                    Content &content, NameIndex &skills) const;
    static Json valueOf(const QString &text, const Json &schema, Content &content,
                        NameIndex &skills);
    QString textOf(const Json &record, const Column &column) const;

    Content m_content;
    RecordKind m_kind;
    std::vector<Column> m_columns;
};

} // namespace skillwright
