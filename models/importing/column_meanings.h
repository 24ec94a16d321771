#pragma once

#include "models/importing/import_options.h"
#include "models/records/record_columns.h"
#include "models/tables/headed_table.h"
#include <functional>

namespace skillwright {

/// What the columns of a table can mean, and a first guess at which means what.
class ColumnMeanings
{
    Q_DECLARE_TR_FUNCTIONS(ColumnMeanings)

public:
    /// The meaning of a column that is passed over, where one must be written down.
    static inline const QString none = "none";

    struct Choice
    {
        QString meaning; ///< empty to pass the column over
        QString title;
    };

    ColumnMeanings(const Content &content, RecordKind kind);

    /// The words by which a header is known, whatever the table holds.
    static HeadedTable::Vocabulary vocabulary();
    using ByKind = std::function<const ColumnMeanings &(RecordKind)>;
    /// None if nothing tells.
    static std::optional<RecordKind> kindOf(const HeadedTable &table, const QString &sheetName,
                                            const ByKind &meanings, const ImportOptions &options);
    /// Whether a sheet's name says what kind it holds, as "Subclasses" does.
    static bool namesKind(const QString &sheetName);
    /// Whether it is only "Sheet1" or the like.
    static bool isUnnamed(const QString &sheetName);
    /// A kind's name, or a yes or a number above 0 for a subclass.
    static std::optional<RecordKind> kindInCell(const QString &text);
    static bool isStat(const QString &word, const Rules &rules);
    /// Under which a choice for that header is remembered.
    static QString choiceKey(RecordKind kind, const QString &header);
    /// Those that several columns may have, since each column's header says what it is about.
    static QStringList repeatable();
    /// For "Scout St" it is Scout, and for "Scout" too.
    static QString subjectOf(const QString &header);

    const RecordColumns &columns() const { return m_columns; }
    QList<Choice> choices() const;
    /// The meaning that the word names, as on the command line; none if there is no such meaning.
    std::optional<QString> named(const QString &word) const;
    /// What the user has said, now or before, and else a guess.
    QStringList of(const HeadedTable &table, const QString &sheetName,
                   const ImportOptions &options) const;

private:
    struct Guess
    {
        QString meaning;
        int strength = 0; ///< of two columns with one meaning, the stronger has it
    };

    std::optional<Guess> chosenFor(const QString &header, const ImportOptions &options) const;
    Guess guessForTemplates(const HeadedTable &table, int column) const;
    Guess guessForCatalogue(const HeadedTable &table, int column) const;
    void guessLayout(const HeadedTable &table, const QString &sheetName,
                     std::vector<Guess> &guesses) const;

    Content m_content;
    RecordColumns m_columns;
};

} // namespace skillwright
