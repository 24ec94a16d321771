#include "models/names.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "models/name_index.h"

#include <QHash>

namespace skillwright {

std::optional<std::string> Names::findByName(const Content &content, RecordKind kind,
                                             const QString &name)
{
    return NameIndex(content, kind).named(name);
}

std::optional<std::string> Names::find(const Content &content, RecordKind kind, const QString &text)
{
    return NameIndex(content, kind).find(text);
}

std::string Names::require(const Content &content, RecordKind kind, const QString &text)
{
    if (const std::optional<std::string> id = find(content, kind, text))
        return *id;
    requireReadable(content, {kind, NameIndex::stemOf(text, kind)});
    std::vector<std::string> names;
    for (const std::string &id : content.idsOf(kind))
        names.push_back(content.nameOf({kind, id}));
    fail(tr("There is no %1 '%2'.%3")
             .arg(title(kind).toLower(), text, qs(suggestion(text.toStdString(), names))));
}

void Names::requireFree(const Content &content, const RecordKey &key, const QString &name)
{
    NameIndex(content, key.kind).requireFree(key.id, name);
}

std::string Names::newId(const Content &content, RecordKind kind, const QString &name)
{
    return NameIndex(content, kind).newId(name);
}

QString Names::freeName(const Content &content, RecordKind kind, const QString &name)
{
    const NameIndex index(content, kind);
    QString candidate = name;
    for (int number = 2; index.named(candidate); ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

std::string Names::findOrAddSkill(Content &content, const QString &name)
{
    return NameIndex(content, RecordKind::Skill).findOrAdd(content.skills, name);
}

QString Names::title(RecordKind kind)
{
    if (const RecordKindSpec *spec = RecordKindSpec::of(kind))
        return qs(asSentence(translated(spec->noun)));
    const QStringList titles{tr("Rules"), tr("Class"), tr("Subclass"), tr("Race"), tr("Character"),
                             tr("Skill"), tr("Item"),  tr("Scenario"), tr("Base")};
    return titles.at(static_cast<int>(kind));
}

QString Names::pluralTitle(RecordKind kind)
{
    if (const RecordKindSpec *spec = RecordKindSpec::of(kind))
        return qs(asSentence(translated(spec->plural)));
    const QStringList titles{tr("Rules"), tr("Classes"),    tr("Subclasses"),
                             tr("Races"), tr("Characters"), tr("Skills"),
                             tr("Items"), tr("Scenarios"),  tr("Bases")};
    return titles.at(static_cast<int>(kind));
}

Problems Names::allProblems(const Content &content)
{
    Problems problems = checkProject(content);
    for (const RecordKind kind : listedKinds()) {
        QHash<QString, std::string> owners;
        for (const std::string &id : content.idsOf(kind)) {
            const std::string name = content.nameOf({kind, id});
            std::string &owner = owners[nameKey(qs(name))];
            if (owner.empty()) {
                owner = id;
                continue;
            }
            const QString message =
                tr("The %1 '%2' has the same name").arg(title(kind).toLower(), qs(owner));
            problems.push_back(
                {Severity::Error, {kind, id}, {"/name"}, name, message.toStdString()});
        }
    }
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

} // namespace skillwright
