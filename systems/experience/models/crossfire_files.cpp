#include "systems/experience/models/crossfire_files.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "models/tables/table.h"

#include <QRegularExpression>

namespace skillwright::crossfire {
namespace {

struct Line
{
    int number = 0;
    QString key; ///< its first word, in lower case
    QString value;
    QString text;

    bool saysNothing() const { return key.isEmpty() || key.startsWith('#'); }
    [[noreturn]] void refuse(const QString &cause) const
    {
        fail(Reader::tr("Line %1: %2").arg(QString::number(number), cause));
    }
};

QList<Line> linesOf(const QString &text)
{
    QList<Line> lines;
    for (const QString &line : Table::linesOf(text)) {
        const QString words = line.simplified();
        lines.push_back(
            {countOf(lines) + 1, words.section(' ', 0, 0).toLower(), words.section(' ', 1), line});
    }
    return lines;
}

} // namespace

QList<Archetype> Reader::archetypes(const QString &text)
{
    QList<Archetype> found;
    Line opening;
    int depth = 0; // above 1 within an object's inventory
    QString blockEnd;
    for (const Line &line : linesOf(text)) {
        if (!blockEnd.isEmpty()) {
            if (line.key == blockEnd)
                blockEnd.clear();
            else if (blockEnd == "endmsg" && depth == 1)
                found.last().message += line.text + '\n';
        } else if (line.saysNothing() || (depth == 0 && line.key == "more")) {
            continue;
        } else if (line.key == "object") {
            if (depth > 0)
                opening.refuse(tr("the object '%1' has no end").arg(opening.value));
            found.push_back({line.value});
            opening = line;
            depth = 1;
        } else if (depth == 0) {
            line.refuse(tr("expected an Object, but found '%1'").arg(line.text.left(40)));
        } else if (line.key == "msg" || line.key == "lore" || line.key == "anim") {
            blockEnd = line.key == "anim" ? "mina" : "end" + line.key;
        } else if (line.key == "arch" || line.key == "end") {
            depth += line.key == "arch" ? 1 : -1;
        } else if (depth == 1) {
            found.last().fields[line.key] = line.value;
        }
    }
    if (depth > 0)
        opening.refuse(
            tr("the object '%1' has no end; the file may be cut short").arg(opening.value));
    return found;
}

TreasureLists Reader::treasures(const QString &text)
{
    TreasureLists lists;
    Line opening;
    int depth = 0; // above 1 within a yes or a no, which hang on a chance
    Treasure entry;
    for (const Line &line : linesOf(text)) {
        if (line.saysNothing())
            continue;
        if (line.key == "treasure" || line.key == "treasureone") {
            if (depth > 0)
                opening.refuse(tr("the list '%1' has no end").arg(opening.value));
            opening = line;
            lists[line.value].clear();
            depth = 1;
        } else if (depth == 0) {
            line.refuse(tr("expected a treasure list, but found '%1'").arg(line.text.left(40)));
        } else if (line.key == "arch" || line.key == "list") {
            (line.key == "arch" ? entry.archetype : entry.list) = line.value;
        } else if (line.key == "chance") {
            entry.isCertain = line.value.toInt() >= 100;
        } else if (contains(QStringList{"more", "end", "yes", "no"}, line.key)) {
            entry.isCertain &= depth == 1 && opening.key == "treasure";
            if (!entry.archetype.isEmpty() || !entry.list.isEmpty())
                lists[opening.value] << entry;
            entry = {};
            depth += line.key == "end" ? -1 : line.key == "more" ? 0 : 1;
        }
    }
    if (depth > 0)
        opening.refuse(
            tr("the list '%1' has no end; the file may be cut short").arg(opening.value));
    return lists;
}

LevelTable Reader::levels(const QString &text)
{
    static const QRegularExpression separator(R"([\s,]+)");
    LevelTable table;
    std::optional<Line> declared;
    for (const Line &line : linesOf(text)) {
        if (line.key == "max_level") {
            declared = line;
            continue;
        }
        try {
            for (const QString &number :
                 line.text.section('#', 0, 0).split(separator, Qt::SkipEmptyParts))
                table.push_back(Table::parsePoints(number));
        } catch (const Error &error) {
            line.refuse(error.what());
        }
    }
    if (declared && declared->value.toInt() != countOf(table))
        declared->refuse(tr("max_level is %1, but %2 levels are listed")
                             .arg(declared->value, QString::number(table.size())));
    return table;
}

} // namespace skillwright::crossfire
