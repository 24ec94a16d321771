#include "systems/experience/models/crossfire_import.h"

#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include "models/names.h"
#include "models/storage/project_folder.h"
#include "models/storage/text_file.h"
#include "systems/experience/engine/belongings.h"

#include <QDir>
#include <QFileInfo>

namespace skillwright {
namespace {

/// The game's own numbers.
enum class Type { Race = 1, Class = 37, Skill = 43, Tool = 74, Scroll = 130 };

bool is(Type type, const crossfire::Archetype &archetype)
{
    return archetype["type"].toInt() == static_cast<int>(type);
}

constexpr std::array stats{"str", "dex", "con", "int", "wis", "cha", "pow"};

struct Grouping
{
    Category category;
    QString skills;
};

/// The files have no categories, so these are ours. A skill that none names is miscellaneous.
std::vector<Grouping> groupings()
{
    return {
        {{"physique", "Physique", {"str", "dex", "con"}},
         "one handed weapons,two handed weapons,missile weapons,throwing,punching,karate,clawing,"
         "flame touch,wraith feed,jumping,mining"},
        {{"agility", "Agility", {"dex"}},
         "hiding,stealing,lockpicking,find traps,disarm traps,set traps,fishing"},
        {{"mental", "Mental", {"int"}},
         "literacy,inscription,alchemy,bowyer,jeweler,smithery,thaumaturgy,woodsman,sense "
         "curse,sense magic"},
        {{"magic", "Magic", {"pow", "int"}},
         "evocation,pyromancy,sorcery,summoning,air magic,earth magic,fire magic,water magic"},
        {{"wisdom", "Wisdom", {"wis"}}, "praying"},
        {{"personality", "Personality", {"cha"}}, "oratory,singing"}};
}

QString titled(QString name)
{
    return name.replace(0, 1, name.left(1).toUpper());
}

QString nameOf(const crossfire::Archetype &archetype)
{
    return archetype.fields.value("identified_name", archetype.fields.value("name", archetype.id));
}

/// Empty if it is in none of the usual places.
QString findFile(const QDir &folder, const QString &name)
{
    for (const QString place : {".", "usr/share/games/crossfire", "share/crossfire",
                                "etc/crossfire", "lib", "lib/config"}) {
        if (const QString path = QDir::cleanPath(folder.filePath(place + '/' + name));
            QFileInfo(path).isFile())
            return path;
    }
    const QString beside =
        QDir::cleanPath(folder.absoluteFilePath("../../../../etc/crossfire/" + name));
    return folder.absolutePath().endsWith("usr/share/games/crossfire") && QFileInfo(beside).isFile()
               ? beside
               : QString();
}

auto readWith(auto read, const QString &path)
{
    const QString text = TextFile::read(path).text;
    try {
        return read(text);
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

QString sorted(const QSet<QString> &names)
{
    QStringList list = names.values();
    list.sort();
    return list.join(", ");
}

} // namespace

CrossfireImport::CrossfireImport(const Content &content, const QString &folder)
    : m_result{content}
{
    for (const RecordKind kind : {RecordKind::Project, RecordKind::Skill, RecordKind::Item})
        requireReadable(content, {kind, {}});
    readFiles(folder);
    addRules();
    for (const Archetype &archetype : std::as_const(m_archetypes)) {
        if (is(Type::Skill, archetype))
            addSkill(archetype);
    }
    for (const Archetype &archetype : std::as_const(m_archetypes)) {
        // An invisible tool is a part of the body, which cannot be dropped.
        if ((is(Type::Tool, archetype) || is(Type::Scroll, archetype))
            && archetype["invisible"] != "1")
            addItem(archetype);
    }
    for (const Archetype &archetype : std::as_const(m_archetypes)) {
        if (is(Type::Race, archetype) || is(Type::Class, archetype))
            addTemplate(is(Type::Race, archetype) ? RecordKind::Race : RecordKind::Class,
                        archetype);
    }
    if (m_result.records.empty())
        fail(tr("The archetypes in %1 have no race (type 1) and no class (type 37)").arg(folder));
    for (const RecordKey &key : changedRecords(content, m_result.content))
        ProjectFolder::requireWritable(content, key);
    finishReport();
}

void CrossfireImport::readFiles(const QString &folder)
{
    const auto needed = [&](const QString &name, const QString &olderName) {
        for (const QString &each : {name, olderName}) {
            if (QString path = findFile(folder, each); !path.isEmpty())
                return path;
        }
        fail(tr("%1 has no file called %2 or %3. Debian's crossfire-common puts it in "
                "/usr/share/games/crossfire")
                 .arg(folder, name, olderName));
    };
    m_archetypes = readWith(crossfire::Reader::archetypes, needed("crossfire.arc", "archetypes"));
    m_treasures = readWith(crossfire::Reader::treasures, needed("crossfire.trs", "treasures"));
    if (const QString path = findFile(folder, "exp_table"); !path.isEmpty())
        m_levels = readWith(crossfire::Reader::levels, path);
    for (const Archetype &archetype : std::as_const(m_archetypes))
        m_byId[archetype.id] = &archetype;
}

void CrossfireImport::addRules()
{
    Rules &rules = m_result.content.project.rules;
    constexpr int usualBase = 10;
    for (const char *stat : stats)
        rules.stats[stat] = rules.stats.valueOr(stat, usualBase);
    for (const Grouping &grouping : groupings()) {
        if (!rules.parts.get<ExperienceRules>().find(grouping.category.id))
            rules.parts.get<ExperienceRules>().categories.push_back(grouping.category);
    }
    if (!m_levels) {
        m_levelNews = tr("There is no exp_table, so the project's levels stay.");
    } else if (hasExperience(rules) && rules.parts.get<ExperienceRules>().levels != *m_levels) {
        m_levelNews = tr("Passed over: exp_table. The project has levels of its own, which its "
                         "characters hold.");
    } else {
        rules.parts.get<ExperienceRules>().levels = *m_levels;
        m_levelNews = tr("Levels: %1.").arg(m_levels->size());
    }
    startExperience(rules);
}

void CrossfireImport::addSkill(const Archetype &archetype)
{
    const QString name = archetype.fields.value("skill", nameOf(archetype));
    const size_t known = m_result.content.skills.size();
    const std::string id = m_skills[name] =
        Names::findOrAddSkill(m_result.content, titled(nameOf(archetype)));
    const bool isNew = m_result.content.skills.size() > known;
    m_result.content.skills.update(id, [&](SkillDefinition &skill) {
        if (skill.description.empty())
            skill.description = archetype.message.trimmed().toStdString();
        for (const Grouping &grouping : groupings()) {
            if (skill.parts.get<ExperienceSkill>().category.empty()
                && grouping.skills.split(',').contains(name))
                skill.parts.get<ExperienceSkill>().category = grouping.category.id;
        }
        if (const int worth = archetype["exp"].toInt(); isNew && worth > 0)
            skill.parts.get<ExperienceSkill>().experience = std::min(worth, limits::number);
    });
}

std::string CrossfireImport::skillOf(const Archetype &archetype) const
{
    return m_skills.value(archetype.fields.value("skill", nameOf(archetype)));
}

std::string CrossfireImport::idOf(RecordKind kind, const Archetype &archetype) const
{
    const std::string id = archetype.id.toStdString();
    return isValidId(id) ? id : Names::newId({}, kind, archetype.id);
}

/// The project may have an item of that id which is something else.
std::string CrossfireImport::itemIdOf(const Archetype &archetype) const
{
    std::string id = idOf(RecordKind::Item, archetype);
    const Item *own = m_result.content.items.find(id);
    if (own
        && (is(Type::Tool, archetype) ? own->parts.get<ExperienceItem>().tool
                                      : own->parts.get<ExperienceItem>().scroll)
                   .value_or(Lesson())
                   .skill
               != skillOf(archetype))
        id.insert(0, "crossfire_");
    return id;
}

void CrossfireImport::addItem(const Archetype &archetype)
{
    Content &content = m_result.content;
    const std::string skill = skillOf(archetype);
    if (skill.empty()) {
        m_missing << archetype["skill"];
        return;
    }
    ++m_items;
    const std::string id = itemIdOf(archetype);
    if (content.items.contains(id))
        return;
    Item item{
        .id = id,
        .name =
            Names::freeName(content, RecordKind::Item, titled(nameOf(archetype))).toStdString()};
    const SkillValues values = suggestedValues(content, skill);
    (is(Type::Tool, archetype) ? item.parts.get<ExperienceItem>().tool
                               : item.parts.get<ExperienceItem>().scroll) =
        Lesson{skill, values.st, values.max};
    content.items.put(std::move(item));
}

void CrossfireImport::gather(const QString &list, bool isCertain, QSet<QString> &seen,
                             QList<const Archetype *> &given)
{
    constexpr int mostLists = 500;
    const QString visit = (isCertain ? '+' : '?') + list;
    if (list.isEmpty() || list.compare("none", Qt::CaseInsensitive) == 0 || seen.contains(visit))
        return;
    if ((seen << visit).size() > mostLists)
        fail(tr("The treasure list '%1' is reached through more than %2 others")
                 .arg(list, QString::number(mostLists)));
    if (!m_treasures.contains(list))
        m_missing << list;
    for (const crossfire::Treasure &treasure : m_treasures.value(list)) {
        gather(treasure.list, isCertain && treasure.isCertain, seen, given);
        if (treasure.archetype.isEmpty())
            continue;
        if (!m_byId.contains(treasure.archetype))
            m_missing << treasure.archetype;
        else if (isCertain && treasure.isCertain)
            given << m_byId[treasure.archetype];
        else
            m_byChance << treasure.archetype;
    }
}

void CrossfireImport::addTemplate(RecordKind kind, const Archetype &archetype)
{
    Content &content = m_result.content;
    const std::string id = idOf(kind, archetype);
    const Template *old = content.templates(kind).find(id);
    Template made{.id = id,
                  .name =
                      old ? old->name
                          : Names::freeName(content, kind, titled(nameOf(archetype))).toStdString(),
                  .description = archetype.message.trimmed().toStdString(),
                  .portrait = old ? old->portrait : "",
                  .skills = old ? old->skills : SkillTree(),
                  .extra = old ? old->extra : ""};
    for (const char *stat : stats) {
        bool isNumber = true;
        const int modifier = archetype.fields.value(stat, "0").toInt(&isNumber);
        if (!isNumber || std::abs(modifier) > limits::number)
            fail(tr("%1: %2 is '%3', which is not a stat modifier")
                     .arg(archetype.id, stat, archetype[stat]));
        if (modifier != 0)
            made.stats[stat] = modifier;
    }
    const std::array abilities{"can_use_weapon", "can_use_armour", "can_use_shield"};
    // A race can do only what its flags allow, and the game leaves out those that are 0.
    const QString unsaid = kind == RecordKind::Race ? "0" : "1";
    for (size_t sort = 0; sort < abilities.size(); ++sort) {
        if (archetype.fields.value(abilities.at(sort), unsaid) == "0")
            made.flags.emplace_back(forbiddingFlags.at(sort));
    }

    QSet<QString> seen;
    QList<const Archetype *> given;
    gather(archetype["randomitems"], true, seen, given);
    std::ranges::stable_partition(given,
                                  [](const Archetype *each) { return is(Type::Skill, *each); });
    std::vector<std::string> granted;
    for (const Archetype *each : std::as_const(given)) {
        const std::string skill =
            is(Type::Skill, *each) || is(Type::Tool, *each) ? skillOf(*each) : "";
        if ((*each)["name"] == "no weapon force") {
            appendOnce(made.flags, std::string(forbiddingFlags.front()));
        } else if (skill.empty()) {
            m_gear << each->id;
        } else if (!contains(granted, skill)) {
            granted.push_back(skill);
            if (!made.skills.find(skill))
                made.skills.append({.skill = skill, .values = suggestedValues(content, skill)});
            if (is(Type::Tool, *each) && content.items.contains(itemIdOf(*each)))
                made.parts.get<ExperienceTemplate>().tools.push_back(itemIdOf(*each));
        }
    }
    if (!made.parts.get<ExperienceTemplate>().tools.empty())
        m_throughTools << qs(made.name);
    m_result.records.push_back({kind, id});
    content.templates(kind).put(std::move(made));
}

void CrossfireImport::finishReport()
{
    const auto count = [this](RecordKind kind) {
        return std::ranges::count(m_result.records, kind, &RecordKey::kind);
    };
    const qsizetype taken = countOf(m_result.records) + m_skills.size() + m_items;
    QStringList &report = m_result.report;
    report << tr("Races: %1. Classes: %2. Skills: %3. Tools and scrolls: %4.")
                  .arg(count(RecordKind::Race))
                  .arg(count(RecordKind::Class))
                  .arg(m_skills.size())
                  .arg(m_items)
           << m_levelNews
           << tr("Experience categories are switched on. The files have no categories and no skill "
                 "values, so those are Skillwright's own: look them over.");
    if (!m_throughTools.isEmpty())
        report << tr("These get a skill only through a tool: %1.").arg(m_throughTools.join(", "));
    report << tr("Passed over: %1 other archetypes, and the resistances, attunements and faces of "
                 "races and classes.")
                  .arg(m_archetypes.size() - taken);
    if (!m_gear.isEmpty())
        report << tr("Passed over, being gear, spells or forces: %1.").arg(sorted(m_gear));
    if (!m_byChance.isEmpty())
        report << tr("Passed over, coming only by chance: %1.").arg(sorted(m_byChance));
    if (!m_missing.isEmpty())
        report << tr("Named, but not in the files: %1.").arg(sorted(m_missing));
    for (const Problem &problem : checkRecord(m_result.content, {})) {
        if (problem.severity == Severity::Error)
            report << tr("To be mended: %1").arg(qs(problem.text()));
    }
}

} // namespace skillwright
