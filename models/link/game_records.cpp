#include "models/link/game_records.h"

#include "engine/records/json_node.h"
#include "models/link/large_number.h"
#include "models/names.h"
#include "models/strings.h"
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

using RowOfEntry = std::function<QStringList(const JsonNode &)>;

GameListing listing(LinkClient &client, const QString &call, const ListingQuery &query,
                    const Progress &progress, const QStringList &header, const RowOfEntry &rowOf)
{
    const auto seconds = [](std::optional<Instant> time) {
        return time ? Json(std::max<std::int64_t>(time->time_since_epoch().count(), 0)) : Json();
    };
    const Json json = client.call(call,
                                  {{"name", query.name.trimmed().toStdString()},
                                   {"since", seconds(query.since)},
                                   {"until", seconds(query.until)},
                                   {"reported", query.onlyReported},
                                   {"before", query.before ? Json(*query.before) : Json()}},
                                  progress);
    const JsonNode answer(json);
    GameListing result{
        .table = {.header = QStringList{GameRecords::tr("No."), GameRecords::tr("When")} + header},
        .json = std::make_shared<const Json>(answer["entries"].json()),
        .hasOlder = answer["has_older"].as<bool>()};
    result.table.textColumns = countOf(result.table.header);
    for (const JsonNode &entry : answer["entries"].elements()) {
        result.numbers.push_back(entry["number"].whole(0));
        result.table.rows << QStringList{QString::number(result.numbers.back()),
                                         localTime(fromIso(entry["time"].text()))}
                                 + rowOf(entry);
    }
    return result;
}

QString oneLine(const JsonNode &text)
{
    return qs(text.text()).simplified();
}

QString valueInPatch(const JsonNode &change, const char *key)
{
    const Json &value = change[key].json();
    if (value.is_null())
        return GameRecords::tr("none");
    if (value.is_number_integer() && change.json().value("kind", "") == "time")
        return localTime(Instant(std::chrono::seconds(largeNumberIn(JsonNode(value), 1e12))));
    return qs(value.is_string() ? value.get<std::string>() : value.dump());
}

/// "GoOn" for the key under which the game keeps that.
QString titleOfKey(const JsonNode &key, const GameMapping &mapping)
{
    const GameKeys keys = mapping.keysInUse();
    for (const Field field : allFields) {
        if (key.text() == keys.of(field))
            return qs(labelFor(field));
    }
    return key.text() == keys.held   ? GameRecords::tr("Held")
           : key.text() == keys.time ? GameRecords::tr("Timer")
                                     : oneLine(key);
}

QString titleOfAttribute(const JsonNode &key, const Lineage &attributes)
{
    return key.text() == attributes.classId      ? Names::title(RecordKind::Class)
           : key.text() == attributes.subclassId ? Names::title(RecordKind::Subclass)
           : key.text() == attributes.raceId     ? Names::title(RecordKind::Race)
                                                 : oneLine(key);
}

/// One character's part of a patch. Its skills and stats go by the game's names.
QString patchInWords(const JsonNode &changes, const GameMapping &mapping)
{
    QStringList words;
    const auto each = [&](const char *key) {
        return changes.has(key) ? changes[key].elements() : std::vector<JsonNode>();
    };
    const auto fromTo = [&](const QString &what, const JsonNode &change) {
        words << QStringLiteral(u"%1 %2 \u2192 %3")
                     .arg(what, valueInPatch(change, "expect"), valueInPatch(change, "value"));
    };
    const auto rowInWords = [&](const JsonNode &row) {
        QStringList values;
        for (const JsonNode &value : row["values"].elements()) {
            if (value.has("value") && value["is_written"].as<bool>())
                values << titleOfKey(value["key"], mapping) + ' ' + valueInPatch(value, "value");
        }
        return QString("%1 (%2)").arg(oneLine(row["skill"]), values.join(", "));
    };
    for (const JsonNode &change : each("attributes"))
        fromTo(titleOfAttribute(change["key"], mapping.lineage), change);
    for (const JsonNode &row : each("remove"))
        words << GameRecords::tr("removed %1").arg(rowInWords(row));
    for (const JsonNode &row : each("add"))
        words << GameRecords::tr("added %1").arg(rowInWords(row));
    for (const JsonNode &change : each("values"))
        fromTo(oneLine(change["skill"]) + ' ' + titleOfKey(change["key"], mapping), change);
    for (const JsonNode &change : each("move"))
        fromTo(GameRecords::tr("parent of %1").arg(oneLine(change["skill"])), change);
    for (const JsonNode &change : each("rename"))
        fromTo(GameRecords::tr("name"), change);
    return words.join("; ");
}

} // namespace

GameListing GameRecords::fights(LinkClient &client, const ListingQuery &query,
                                const Progress &progress)
{
    return listing(
        client, "fights", query, progress,
        {tr("Fighters"), tr("Rounds"), tr("Winner"), tr("Bug report")}, [](const JsonNode &fight) {
            QStringList fighters;
            QStringList reports;
            for (const JsonNode &name : fight["fighters"].elements())
                fighters << oneLine(name);
            for (const JsonNode &report : fight["reports"].elements())
                reports << tr("%1: %2").arg(oneLine(report["name"]), oneLine(report["text"]));
            return QStringList{fighters.join(", "), QString::number(fight["rounds"].whole(0)),
                               fight["is_over"].as<bool>() ? oneLine(fight["winner"])
                                                           : tr("(under way)"),
                               reports.join(" | ")};
        });
}

GameListing GameRecords::ledger(LinkClient &client, const ListingQuery &query,
                                const Progress &progress)
{
    return listing(client, "ledger", query, progress,
                   {tr("Who"), tr("Character"), tr("Why"), tr("Outcome"), tr("What")},
                   [&](const JsonNode &entry) {
                       QString what;
                       try {
                           what = patchInWords(entry["changes"], query.mapping);
                       } catch (const std::exception &) {
                           // A faulty patch is on record too, as refused.
                           what = qs(entry["changes"].json().dump());
                       }
                       const QString account = oneLine(entry["account"]);
                       return QStringList{account.isEmpty() ? tr("(the game)") : account,
                                          oneLine(entry["name"]), oneLine(entry["reason"]),
                                          oneLine(entry["outcome"]), what};
                   });
}

GameListing GameRecords::versions(LinkClient &client, const ListingQuery &query,
                                  const Progress &progress)
{
    return listing(client, "contents", query, progress, {tr("Who"), tr("State"), tr("Note")},
                   [&](const JsonNode &version) {
                       const QString account = oneLine(version["account"]);
                       return QStringList{account.isEmpty() ? tr("(the game)") : account,
                                          client.game().content == version["number"].whole(0)
                                              ? tr("in force")
                                              : QString(),
                                          oneLine(version["note"])};
                   });
}

Replay GameRecords::replay(LinkClient &client, int number, const Progress &progress)
{
    const Json answer = client.call("replay", {{"number", number}}, progress);
    return parseReplay(JsonNode(answer)["replay"].text());
}

Bundle GameRecords::filesOfVersion(LinkClient &client, int number, const Progress &progress)
{
    const Json answer = client.call("content", {{"number", number}}, progress);
    const JsonNode files = JsonNode(answer)["files"];
    Bundle bundle;
    for (const auto &file : files.json().items())
        bundle[file.key()] = files[file.key()].text();
    return bundle;
}

} // namespace skillwright
