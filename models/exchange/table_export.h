#pragma once

#include "engine/content/content.h"
#include "models/figure_table.h"
#include <span>

namespace skillwright {

/// Skills, items or the trees of templates, in the columns that TableImport reads. A template has
/// only its own rows there.
FigureTable recordTable(const Content &content, RecordKind kind,
                        const std::vector<std::string> &ids);
/// A row for each record. For templates, that is all but their trees.
FigureTable detailsTable(const Content &content, RecordKind kind,
                         const std::vector<std::string> &ids);
/// The same without the columns that are empty, for a preview.
FigureTable withoutEmptyColumns(FigureTable table);

/// Those of the records that are of the first one's kind: their trees if they have any.
FigureTable previewOf(const Content &content, const std::vector<RecordKey> &records);
/// Each cell is quoted if it has to be.
QString delimited(const FigureTable &table, char separator, const QString &lineEnd);
/// With the BOM by which Excel knows UTF-8.
std::string asCsv(const FigureTable &table);

/// All of a kind as CSV. Throws an Error if one is
/// unreadable.
std::string exportCsv(const Content &content, RecordKind kind);

/// All of those kinds as a workbook, with two sheets for each kind of template. It throws likewise.
std::string exportWorkbook(const Content &content, std::span<const RecordKind> kinds);

} // namespace skillwright
