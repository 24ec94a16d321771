#include "systems/sequences/models/starting_points.h"

#include "engine/combat/fight_mode.h"
#include "engine/records/codec.h"
#include "engine/records/project_files.h"
#include "models/names.h"
#include "models/storage/files.h"
#include "models/storage/schemas.h"
#include "models/strings.h"
#include "systems/sequences/engine/design/from_rounds.h"
#include <QDir>
#include <nlohmann/json.hpp>

namespace skillwright::sequences {

namespace {

const QString startingFolder = QStringLiteral(":/systems/sequences/starting_points/");

Json startingFile(const QString &id)
{
    return parseJson(Files::read(startingFolder + id + ".json"));
}

/// Its records are under their kinds' nouns, by id.
Content startingContent(const QString &id)
{
    const Json json = startingFile(id);
    Content content;
    putRecordFromJson(
        content, {}, {{"format", currentFormat}, {"name", json["name"]}, {"rules", json["rules"]}});
    for (const RecordKind kind : listedKinds()) {
        const Json records = json.value(nounFor(kind), Json::object());
        for (const auto &entry : records.items()) {
            Json record = entry.value();
            if (sharesFile(kind))
                record["id"] = entry.key();
            putRecordFromJson(content, {kind, entry.key()}, record);
        }
    }
    return content;
}

template<class Record>
void addMissing(Content &content, RecordKind kind, Records<Record> Content::*list,
                const Content &from)
{
    for (Record record : from.*list) {
        record.name = Names::freeName(content, kind, qs(record.name)).toStdString();
        if (!content.contains({kind, record.id}))
            (content.*list).put(std::move(record));
    }
}

} // namespace

QList<StartingPoints::Entry> StartingPoints::all()
{
    QList<Entry> entries{{{},
                          tr("Today's rules"),
                          tr("Writes this project's combat in plain rounds as sequences, with the "
                             "same odds: its formulas, defences, attack skills and spells.")}};
    for (const QFileInfo &file : QDir(startingFolder).entryInfoList(QDir::Files, QDir::Name)) {
        const Json json = startingFile(file.baseName());
        entries << Entry{file.baseName(), qs(json.value("name", "")), wordsIn(json, "description")};
    }
    return entries;
}

std::string StartingPoints::apply(const QString &id, Content &content)
{
    if (id.isEmpty()) {
        if (!inModeOf<FightMode>({}, content.rules()).traits().hasPresence)
            fail(tr("This project does not fight in plain rounds, and only those can be written as "
                    "sequences. Choose another starting point"));
        startFromRounds(content);
        return {};
    }
    const Content start = startingContent(id);
    Rules &rules = content.project.rules;
    for (const auto &[stat, base] : start.rules().stats)
        rules.stats[stat] = rules.stats.valueOr(stat, base);
    for (const Item &item : start.items) {
        for (const std::string &type :
             item.weapon ? std::vector{item.weapon->type} : item.armour.keys())
            appendOnce(rules.damageTypes, type);
    }
    addMissing(content, RecordKind::Skill, &Content::skills, start);
    addMissing(content, RecordKind::Item, &Content::items, start);
    addMissing(content, RecordKind::Scenario, &Content::scenarios, start);
    fightBy(content, start.systemRecords[sequenceKind], rulesOf(start.rules()));
    return start.scenarios.ids().at(0);
}

} // namespace skillwright::sequences
