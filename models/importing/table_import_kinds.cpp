#include "engine/design/uses.h"
#include "models/importing/near_twins.h"
#include "models/importing/table_import.h"
#include "models/name_index.h"
#include "models/names.h"
#include "models/strings.h"
#include <algorithm>
#include <set>

namespace skillwright {

void TableImport::addParts(const Sheet &sheet)
{
    if (!sheet.kind)
        return;
    const HeadedTable &table = *sheet.table;
    if (!isTemplate(*sheet.kind) || !table.has("template") || table.has("id")) {
        m_parts.push_back(sheet);
        return;
    }
    std::map<RecordKind, NameIndex> names;
    for (const RecordKind kind : templateKindsAndBase)
        names.try_emplace(kind, m_before, kind);
    std::map<RecordKind, std::vector<Table::Row>> rows;
    std::map<RecordKey, RecordKind> ofOtherKind;
    std::set<RecordKey> confirmed;
    RecordKind kind = *sheet.kind;
    table.forEachRow([&](Table::Row row) {
        const QString name = table.cell(row, "template");
        const bool isSaid =
            table.has("kind") && (!name.isEmpty() || !table.cell(row, "kind").isEmpty());
        if (isSaid) {
            const std::optional<RecordKind> said =
                ColumnMeanings::kindInCell(table.cell(row, "kind"));
            if (!said)
                fail(tr("%1: '%2' should be class, subclass, race or base")
                         .arg(table.headerOf("kind"), table.cell(row, "kind")));
            kind = *said;
        } else if (!name.isEmpty()) {
            kind = *sheet.kind;
        }
        const auto known = std::ranges::find_if(
            names, [&](const auto &each) { return each.second.named(name).has_value(); });
        if (const std::optional<std::string> id = names.at(kind).named(name)) {
            confirmed.insert({kind, *id});
        } else if (known != names.end() && isSaid) {
            ofOtherKind[{known->first, known->second.named(name).value()}] = kind;
        } else if (known != names.end()) {
            m_questions.namesOtherKinds = true;
            kind = m_options.followsProject ? known->first : kind;
        } else if (const std::optional<RecordKey> joined = templateJoinedTo(name)) {
            kind = joined->kind;
            row.cells[table.meanings().indexOf("template")] = qs(m_before.nameOf(*joined));
        }
        rows[kind].push_back(std::move(row));
    });
    std::erase_if(ofOtherKind, [&](const auto &each) { return confirmed.contains(each.first); });
    changeKinds(ofOtherKind);
    for (auto &[each, own] : rows)
        m_parts.push_back({sheet.name, each, table.withRows(std::move(own))});
}

std::optional<RecordKey> TableImport::templateJoinedTo(const QString &name)
{
    const bool isNew = !m_namesakes.contains(name);
    if (isNew)
        m_namesakes[name] =
            name.isEmpty() ? std::vector<RecordKey>() : nearNamesakes(m_before, name);
    for (const RecordKey &key : m_namesakes[name]) {
        if (nameKey(m_options.joins.value(nameKey(name))) == nameKey(qs(m_before.nameOf(key))))
            return key;
    }
    if (isNew && !m_namesakes[name].empty())
        m_questions.twins.emplace_back(name, qs(m_before.nameOf(m_namesakes[name].front())));
    return std::nullopt;
}

void TableImport::changeKinds(const std::map<RecordKey, RecordKind> &said)
{
    if (said.empty())
        return;
    m_questions.namesOtherKinds = true;
    QStringList names;
    for (const auto &[key, kind] : said) {
        names << qs(m_before.nameOf(key));
        if (!m_options.followsProject || !m_result.content.contains(key))
            continue;
        if (const std::vector<Use> uses = usesOf(m_before, {key.kind, key.id}); !uses.empty())
            fail(tr("%1 cannot become a %2, since %3 names it %4")
                     .arg(names.last(), qs(translatedNoun(kind)), qs(fileOf(uses.front().record)),
                          qs(uses.front().how)));
        Template moved = *m_before.templates(key.kind).find(key.id);
        moved.id = Names::newId(m_result.content, kind, names.last());
        m_result.content.templates(key.kind).remove(key.id);
        m_result.content.templates(kind).put(std::move(moved));
    }
    m_result.report
        << (m_options.followsProject
                ? tr("These change their kind to what the table says, and keep their skills: %1.")
                : tr("These will be there twice, since the project has them as another kind than "
                     "the table says: %1. If they are the same, say that the names mean those "
                     "templates."))
               .arg(someNames(names));
}

} // namespace skillwright
