#pragma once

#include "engine/skills/skill_row.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace skillwright {

/// Text in rows and columns, as spreadsheets save and copy it.
class Table
{
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    struct Row
    {
        int line = 0;
        QStringList cells;
    };

    /// UTF-8 or UTF-16, with or without a BOM; failing those, Windows-1252.
    static QString decode(const std::string &bytes);
    /// Throws an Error for a file that is a workbook, or cannot be read.
    static QString readFile(const QString &path);
    static QStringList linesOf(const QString &text);
    /// Cells are trimmed, and empty rows left out. Throws an Error for a quote that is not closed.
    static std::vector<Row> parse(const QStringList &lines, char separator, int firstLine = 1);
    /// Empty, or a dash or the like in place of a value.
    static bool isBlank(const QString &text);
    /// Yes or no, in the usual spellings; blank is no. Throws an Error that names the text.
    static bool parseSwitch(const QString &text);
    /// An amount of experience, such as 2,000,000. Throws an Error that names the text.
    static std::int64_t parsePoints(const QString &text);
    /// As parseNumber(), with any number of decimals.
    static double parseReal(const QString &text);
    /// A number with a decimal point or comma. Throws an Error that names the text.
    static Hundredths parseNumber(const QString &text);
    /// The field that a column's header names: "Go On", "go_on" and "GOON" are one.
    static std::optional<Field> fieldFor(const QString &header);
    /// Splits ". . Sneak" into its depth and its name.
    static std::pair<int, QString> undotted(const QString &text);
    /// A cell that a spreadsheet will take as this text, and never as a formula.
    static QString textCell(const QString &text, char separator = '\t');
};

} // namespace skillwright
