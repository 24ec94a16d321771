#include "models/exchange/table_import.h"

#include "engine/checks/checks.h"
#include "models/exchange/catalogue_table.h"
#include "models/exchange/template_import.h"

#include "models/exchange/text_file.h"
#include "models/storage/project_folder.h"
#include "models/strings.h"

#include <QFileInfo>

namespace skillwright {

ImportedTable TableImport::fromText(const Content &content, const QString &text,
                                    const Options &options)
{
    ImportedTable imported = options.kind && !isTemplate(*options.kind)
                                 ? CatalogueTable(content, *options.kind).read(text)
                                 : TemplateImport(content, text, options).result();
    for (const RecordKey &key : changedRecords(content, imported.content))
        ProjectFolder::requireWritable(content, key);
    QStringList added;
    for (const SkillDefinition &skill : imported.content.skills) {
        if (!content.skills.contains(skill.id))
            added << qs(skill.name);
    }
    if (!added.isEmpty() && options.kind != RecordKind::Skill)
        imported.report << tr("Skills added to the catalogue: %1.").arg(added.join(", "));
    bool isAboveDie = false;
    for (const RecordKey &key : imported.records) {
        for (const Problem &problem : checkRecord(imported.content, key)) {
            if (problem.severity == Severity::Error || problem.check == "branch_never_opens"
                || (problem.check == "above_the_die" && !std::exchange(isAboveDie, true)))
                imported.report << tr("To be mended: %1").arg(qs(problem.text()));
        }
    }
    return imported;
}

ImportedTable TableImport::fromFile(const Content &content, const QString &path, Options options)
{
    const TextFile file = TextFile::read(path, options.encoding);
    options.sheetName = QFileInfo(path).completeBaseName();
    try {
        ImportedTable imported = fromText(content, file.text, options);
        if (file.isInUsualCodePage)
            imported.report.prepend(
                tr("The file is not Unicode, so it was read as %1. If its letters are wrong, name "
                   "its encoding, as in --encoding windows-1251.")
                    .arg(TextFile::usualCodePage));
        return imported;
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

std::optional<RecordKind> TableImport::kindOf(const QString &text)
{
    if (TreeTable::hasHeader(text)) {
        if (const HeadedTable header = TreeTable::headerOf(text);
            header.has("st") || header.has("max"))
            return TemplateImport::kindNamedBy(header);
    }
    const int asItems = CatalogueTable({}, RecordKind::Item).columnsIn(text);
    const int asSkills = CatalogueTable({}, RecordKind::Skill).columnsIn(text);
    if (asItems == asSkills)
        return std::nullopt;
    return asItems > asSkills ? RecordKind::Item : RecordKind::Skill;
}

bool TableImport::needsName(const QString &text)
{
    return TreeTable::hasHeader(text) && !TreeTable::headerOf(text).has("template");
}

} // namespace skillwright
