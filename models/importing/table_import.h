#pragma once

#include "engine/core/progress.h"
#include "models/importing/column_meanings.h"
#include <map>

namespace skillwright {

/// Works out what a table, or all the sheets of a workbook, would do to a project. It changes
/// nothing.
class TableImport
{
    Q_DECLARE_TR_FUNCTIONS(TableImport)

public:
    using Options = ImportOptions;

    static constexpr std::array kinds{RecordKind::Class, RecordKind::Subclass, RecordKind::Race,
                                      RecordKind::Base,  RecordKind::Skill,    RecordKind::Item};

    struct File
    {
        std::vector<Worksheet> sheets;
        bool isInUsualCodePage = false;
    };

    /// A sheet as it was understood, even if it cannot be imported.
    struct Sheet
    {
        QString name;
        std::optional<RecordKind> kind;   ///< none if it is passed over
        std::optional<HeadedTable> table; ///< none if it has none
        QString fault;                    ///< why it has none
        int faultyLine = 0;               ///< where the import stopped, if that was in this sheet
    };

    /// Throws an Error that names the place and the cause.
    static File read(const QString &path, const QString &encoding = {});

    /// For a File that is in the usual code page.
    static QString encodingNotice();

    /// This never throws: what is wrong is in fault().
    TableImport(const Content &content, const std::vector<Worksheet> &sheets, Options options,
                const Progress &progress = {});

    const std::vector<Sheet> &sheets() const { return m_sheets; }
    const ImportQuestions &questions() const { return m_questions; }
    const QString &fault() const { return m_fault; }
    /// Throws the fault, if there is one.
    const ImportedTable &result() const;

private:
    Sheet understand(const Worksheet &sheet, bool isAlone,
                     const ColumnMeanings::ByKind &meanings) const;
    QString placeOf(const Sheet &sheet) const;
    QString templateNameFor(const Sheet &sheet) const;

    // These three are in table_import_kinds.cpp.
    /// Parts a sheet whose rows are of several kinds of template.
    void addParts(const Sheet &sheet);
    /// The template that the user has joined the name to. If one could be, it is asked about.
    std::optional<RecordKey> templateJoinedTo(const QString &name);
    /// For templates that the table says are of another kind than the project has them as.
    void changeKinds(const std::map<RecordKey, RecordKind> &said);
    void importRecords();
    void importTrees(RecordKind kind);
    void remember();
    void reportAdditions();
    void reportProblems();

    Content m_before;
    Options m_options;
    std::vector<Sheet> m_sheets;
    std::vector<Sheet> m_parts; ///< those that are imported, each of one kind
    ImportQuestions m_questions;
    QHash<QString, std::vector<RecordKey>> m_namesakes; ///< of the names that the project lacks
    ImportedTable m_result;
    QString m_fault;
};

} // namespace skillwright
