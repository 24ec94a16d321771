#include "models/names.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"

#include <QHash>
#include <QRegularExpression>

namespace skillwright {
namespace {

std::string idStem(const QString &name, RecordKind kind)
{
    static const QRegularExpression accents("[\\p{M}']");
    static const QRegularExpression others("[^a-z0-9]+");
    constexpr int longest = 60;
    const QString words = nameKey(name).normalized(QString::NormalizationForm_KD).remove(accents);
    std::string stem =
        words.left(longest).split(others, Qt::SkipEmptyParts).join('_').toStdString();
    if (isValidId(stem))
        return stem;
    return std::string(nounFor(kind)) + (stem.empty() ? "" : "_" + stem);
}

} // namespace

std::optional<std::string> Names::findByName(const Content &content, RecordKind kind,
                                             const QString &name)
{
    const QString key = nameKey(name);
    return visitRecords(content, kind, [&](const auto &list) -> std::optional<std::string> {
        for (const auto &record : list) {
            if (nameKey(qs(record.name)) == key)
                return record.id;
        }
        return std::nullopt;
    });
}

std::optional<std::string> Names::find(const Content &content, RecordKind kind, const QString &text)
{
    if (content.contains({kind, text.toStdString()}))
        return text.toStdString();
    if (std::optional<std::string> id = findByName(content, kind, text))
        return id;
    const std::string id = nameKey(text).toStdString();
    return content.contains({kind, id}) ? std::optional(id) : std::nullopt;
}

std::string Names::require(const Content &content, RecordKind kind, const QString &text)
{
    if (const std::optional<std::string> id = find(content, kind, text)) {
        const auto hasName = [&](const std::string &each) {
            return nameKey(qs(content.nameOf({kind, each}))) == nameKey(text);
        };
        if (*id != text.toStdString() && std::ranges::count_if(content.idsOf(kind), hasName) > 1)
            fail(tr("More than one %1 is called '%2'; give its id")
                     .arg(title(kind).toLower(), text));
        return *id;
    }
    requireReadable(content, {kind, idStem(text, kind)});
    std::vector<std::string> names;
    for (const std::string &id : content.idsOf(kind))
        names.push_back(content.nameOf({kind, id}));
    fail(tr("There is no %1 '%2'.%3")
             .arg(title(kind).toLower(), text, qs(suggestion(text.toStdString(), names))));
}

void Names::requireFree(const Content &content, const RecordKey &key, const QString &name)
{
    if (name.trimmed().isEmpty())
        fail(tr("A name is needed"));
    if (findByName(content, key.kind, name).value_or(key.id) != key.id)
        fail(
            tr("Another %1 is called '%2' already").arg(title(key.kind).toLower(), name.trimmed()));
}

std::string Names::newId(const Content &content, RecordKind kind, const QString &name)
{
    const auto taken = [&](const RecordKey &key) {
        return content.contains(key)
               || std::ranges::count(content.unreadable, key, &Problem::record) > 0;
    };
    const std::string stem = idStem(name, kind);
    std::string id = stem;
    for (int number = 2; taken({kind, id}); ++number)
        id = format("{}_{}", stem, number);
    return id;
}

QString Names::freeName(const Content &content, RecordKind kind, const QString &name)
{
    QString candidate = name;
    for (int number = 2; findByName(content, kind, candidate); ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

std::string Names::findOrAddSkill(Content &content, const QString &name)
{
    if (const std::optional<std::string> id = find(content, RecordKind::Skill, name))
        return *id;
    requireFree(content, {RecordKind::Skill, {}}, name);
    std::string id = newId(content, RecordKind::Skill, name);
    content.skills.put({.id = id, .name = name.trimmed().toStdString()});
    return id;
}

QString Names::title(RecordKind kind)
{
    const QStringList titles{tr("Rules"),     tr("Class"), tr("Subclass"), tr("Race"),
                             tr("Character"), tr("Skill"), tr("Item"),     tr("Scenario")};
    return titles.at(static_cast<int>(kind));
}

QString Names::pluralTitle(RecordKind kind)
{
    const QStringList titles{tr("Rules"),      tr("Classes"), tr("Subclasses"), tr("Races"),
                             tr("Characters"), tr("Skills"),  tr("Items"),      tr("Scenarios")};
    return titles.at(static_cast<int>(kind));
}

Problems Names::allProblems(const Content &content)
{
    Problems problems = checkProject(content);
    for (const RecordKind kind : listedKinds) {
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
