#pragma once

#include "engine/content/content.h"
#include "models/figure_table.h"

namespace skillwright {

/// Templates, skills or items, in the columns that TableImport reads.
FigureTable recordTable(const Content &content, RecordKind kind,
                        const std::vector<std::string> &ids);
/// The same without the columns that are empty, for a preview.
FigureTable withoutEmptyColumns(FigureTable table);

/// Each cell is quoted if it has to be.
QString delimited(const FigureTable &table, char separator, const QString &lineEnd);
/// With the BOM by which Excel knows UTF-8.
std::string asCsv(const FigureTable &table);

/// All of a kind as CSV. Throws an Error if one is
/// unreadable.
std::string exportCsv(const Content &content, RecordKind kind);

} // namespace skillwright
