#pragma once

#include "models/tables/table.h"

/// A table whose columns are lined up with spaces, as the staff sheet is.
namespace skillwright {

QStringList printedHeader(const QString &line);
/// The first line is the header, and has the number `firstLine`.
std::vector<Table::Row> parsePrinted(const QStringList &lines, int firstLine);

/// For a regular expression's [ ]: what is drawn before a name to show its depth in a tree.
constexpr auto treeLines = R"(\x{2500}-\x{257f}\x{21b3}\x{2192}\x{2022})";

} // namespace skillwright
