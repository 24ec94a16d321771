#pragma once

#include "engine/content/skill_row.h"

#include <QCoreApplication>
#include <QStringList>

#include "engine/core/error.h"
#include "engine/records/json.h"
#include <functional>
#include <vector>

namespace skillwright {

/// What is wrong lies on one line of a table, which the message names.
struct LineError : Error
{
    LineError(const QString &message, int number)
        : Error(message.toStdString())
        , line(number)
    {}

    int line;
};

/// Text in rows and columns, as spreadsheets save and copy it.
class Table
{
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    struct Row
    {
        int line = 0;
        QStringList cells;
        QList<int> indents;      ///< the spaces before each cell
        bool followsGap = false; ///< there is an empty line above it
        QString title;           ///< of the part of the table that it is in, if that has one
    };

    /// What stands for a workbook's formula that has no result stored with it.
    static inline const QString uncalculated = "#UNCALCULATED!";

    /// "A" for the first column, "AA" for the 27th.
    static QString columnLetters(int column);
    static QStringList linesOf(const QString &text);
    /// Reads the row that starts at line `next`, and moves that past it. Cells are trimmed, and
    /// between bars they lose Markdown's marks. Throws an Error for a quote that is not closed.
    static Row parseRow(const QStringList &lines, qsizetype &next, char separator,
                        int firstLine = 1);
    /// All of them, but for those that are empty.
    static std::vector<Row> parse(const QStringList &lines, char separator, int firstLine = 1);
    /// What one cell lists, between semicolons, or else commas or lines.
    static QStringList parseList(const QString &text);
    /// Puts the line before any Error that the work throws.
    static void atLine(int line, const std::function<void()> &work);
    static void atPlace(const QString &place, const std::function<void()> &work);
    /// A name that a narrow column has wrapped, as it was meant.
    static QString onOneLine(QString text);
    /// Throws an Error for a number such as 2.000, which much of Europe writes for 2000.
    static void refuseGroupingPoint(const QString &text);
    /// Throws an Error for what a spreadsheet has left in place of a value, such as #REF!.
    static void refuseFailedFormula(const QString &text);
    /// Throws an Error for a date, which is what a spreadsheet makes of 3-10.
    static void refuseDate(const QString &text);
    static bool isFigure(const QString &text);
    /// Empty, or a dash or the like in place of a value.
    static bool isBlank(const QString &text);
    /// Yes or no, in the usual spellings; blank is no. Throws an Error that names the text.
    static bool parseSwitch(const QString &text);
    static bool isSwitch(const QString &text);
    /// An amount of experience, such as 2,000,000. Throws an Error that names the text.
    static std::int64_t parsePoints(const QString &text);
    /// As parseNumber(), with any number of decimals.
    static double parseReal(const QString &text);
    /// A whole number has no decimal point, so that a game reads it as one.
    static Json asJsonNumber(double number);
    /// A number with a decimal point or comma, and perhaps a percent sign. Throws an Error that
    /// names the text.
    static Hundredths parseNumber(const QString &text);
    /// The field that a column's header names: "Go On", "go_on" and "GOON" are one.
    static std::optional<Field> fieldFor(const QString &header);
    /// A cell that a spreadsheet will take as this text, and never as a formula.
    static QString textCell(const QString &text, char separator = '\t');
};

} // namespace skillwright
