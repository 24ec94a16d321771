#pragma once

#include "models/importing/table_import.h"

#include <QFileInfo>

namespace skillwright::testing {

inline ImportedTable importText(const Content &content, const QString &text,
                                const TableImport::Options &options)
{
    return TableImport(content, {{text}}, options).result();
}

inline ImportedTable importFile(const Content &content, const QString &path,
                                TableImport::Options options)
{
    options.fileName = QFileInfo(path).completeBaseName();
    return TableImport(content, TableImport::read(path, options.encoding).sheets, options).result();
}

} // namespace skillwright::testing
