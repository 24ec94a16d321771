#include "models/exchange/table_import.h"

#include "engine/checks/checks.h"
#include "models/exchange/catalogue_table.h"
#include "models/exchange/template_import.h"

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
    for (const RecordKey &key : imported.records) {
        for (const Problem &problem : checkRecord(imported.content, key)) {
            if (problem.severity == Severity::Error || problem.check == "branch_never_opens")
                imported.report << tr("To be mended: %1").arg(qs(problem.text()));
        }
    }
    return imported;
}

ImportedTable TableImport::fromFile(const Content &content, const QString &path, Options options)
{
    const QString text = Table::readFile(path);
    options.sheetName = QFileInfo(path).completeBaseName();
    try {
        return fromText(content, text, options);
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

std::optional<RecordKind> TableImport::kindOf(const QString &text)
{
    try {
        return TemplateImport::kindNamedBy(
            TemplateImport::tableOf(text, HeadedTable::Extent::HeaderOnly));
    } catch (const Error &) {
        const int asItems = CatalogueTable({}, RecordKind::Item).columnsIn(text);
        const int asSkills = CatalogueTable({}, RecordKind::Skill).columnsIn(text);
        if (asItems == asSkills)
            return std::nullopt;
        return asItems > asSkills ? RecordKind::Item : RecordKind::Skill;
    }
}

bool TableImport::needsName(const QString &text)
{
    try {
        return !TemplateImport::tableOf(text, HeadedTable::Extent::HeaderOnly).has("template");
    } catch (const Error &) {
        return false;
    }
}

} // namespace skillwright
