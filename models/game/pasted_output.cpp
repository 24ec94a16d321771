#include "models/game/pasted_output.h"

#include "engine/core/lists.h"
#include "models/game/wrapped_lines.h"
#include "models/python/python_text.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

QString cleaned(QString text)
{
    static const QRegularExpression colourCode(R"(\x1b\[[0-9;]*[A-Za-z])");
    static const QRegularExpression lineEnd("\r\n|\n\r(?!\n)|\r");
    static const QRegularExpression timeStamp(
        R"(^\[?(\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d(:\d\d(\.\d+)?)?\]?( |$))",
        QRegularExpression::MultilineOption);
    // A web client's spaces are copied as non-breaking ones.
    return text.remove(colourCode)
        .replace(lineEnd, "\n")
        .replace(QChar::Nbsp, ' ')
        .remove(timeStamp);
}

/// A later reply replaces an earlier one, unless it is only a cropped copy.
void put(GameObject &object, GameAttribute attribute, bool isCropped = false)
{
    const auto old = std::ranges::find_if(object.attributes, [&](const GameAttribute &each) {
        return each.key == attribute.key && each.category == attribute.category;
    });
    if (old == object.attributes.end())
        object.attributes.push_back(std::move(attribute));
    else if (!isCropped)
        *old = std::move(attribute);
}

} // namespace

GameObjects PastedOutput::read(const QString &text)
{
    static const QRegularExpression heading(
        R"(\bAttribute\s(?<name>[^\n]{1,255})/(?<key>[^/\[]{1,255}?)\s+)"
        R"(\[category=(?<category>[^\]]{0,255})\](?:\s*\[[^\]]{0,255}\]){0,2}\s*:)"
        R"(|\bName/key:[ ]*(?<summary>[^\n]{1,255}?)[ ]*\(#(?<id>\d{1,18})\))"
        R"(|^[ ]*>>> (?<python>[^\n]*))",
        QRegularExpression::MultilineOption);
    const QString plain = cleaned(text);
    QList<QRegularExpressionMatch> replies;
    for (auto matches = heading.globalMatch(plain); matches.hasNext();) {
        replies << matches.next();
        if (replies.size() > mostReplies)
            fail(tr("There are more than %1 replies; read a copy of the database instead")
                     .arg(mostReplies));
    }

    PastedOutput output;
    for (qsizetype index = 0; index < replies.size(); ++index) {
        const QRegularExpressionMatch &reply = replies[index];
        const qsizetype end =
            index + 1 < replies.size() ? replies[index + 1].capturedStart() : plain.size();
        const QString body = plain.mid(reply.capturedEnd(), end - reply.capturedEnd());
        if (reply.hasCaptured("python")) {
            output.readPython(reply.captured("python"), body);
        } else if (reply.hasCaptured("summary")) {
            output.readSummary(
                output.objectFor(reply.captured("summary"), reply.captured("id").toULongLong()),
                body);
        } else {
            const QString category = reply.captured("category");
            output.readValue(output.objectFor(reply.captured("name")),
                             {reply.captured("key").toStdString(),
                              category == "None" ? "" : category.toStdString()},
                             body);
        }
    }
    static const QRegularExpression bareValue(R"(^[ ]*(?:\w{1,40}[Dd]ict\(|\{))",
                                              QRegularExpression::MultilineOption);
    if (const qsizetype start = plain.indexOf(bareValue); replies.isEmpty() && start >= 0)
        output.readValue(output.objectFor({}), {}, plain.mid(start));
    if (output.m_objects.empty())
        fail(tr("There is no character in this text. In the game, \"find NAME\" gives its id. Type "
                "\"examine #ID/skills\", and copy the whole reply"));
    return std::move(output.m_objects);
}

/// Among namesakes, a reply with no id is about the latest.
GameObject &PastedOutput::objectFor(QString name, std::optional<std::uint64_t> id)
{
    name = name.trimmed();
    if (name.startsWith('#') && name.mid(1).toLongLong() > 0)
        id = std::exchange(name, {}).mid(1).toULongLong();
    const auto found =
        std::find_if(m_objects.rbegin(), m_objects.rend(), [&](const GameObject &object) {
            return id && object.id ? object.id == id
                                   : object.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    GameObject &object = found != m_objects.rend() ? *found : m_objects.emplace_back();
    object.id = id ? id : object.id;
    object.name = name.isEmpty() ? object.name : name;
    return object;
}

void PastedOutput::readValue(GameObject &object, GameAttribute attribute, const QString &text)
{
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    if (lines.isEmpty()) {
        attribute.fault = tr("Its value is missing; copy the whole reply");
    } else {
        lines = opensBracket(lines.front().toStdString()) ? linesOfValue(lines) : lines.first(1);
        if (lines.size() > 1)
            object.wrappedLines << lines;
        attribute.readWith([&] { return parsePythonDisplay(unwrapped(lines).toStdString()); });
    }
    put(object, std::move(attribute));
}

/// Plain `examine NAME` lists every attribute, but crops the long ones.
void PastedOutput::readSummary(GameObject &object, const QString &text)
{
    static const QRegularExpression entry(
        R"(^[ ]+(?<key>[^=\[\n]{1,255})(?:\[(?<category>[^\]\n]*)\])?=(?<value>[^\n]*))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression type(R"( \[(type: .*|strvalue\])$)");
    const QString listed =
        text.section("Persistent Attributes:", 1).section("Non-Persistent", 0, 0);
    for (auto matches = entry.globalMatch(listed); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        GameAttribute attribute{match.captured("key").toStdString(),
                                match.captured("category").toStdString()};
        const QString value = match.captured("value").remove(type).trimmed();
        attribute.readWith([&] { return parsePythonDisplay(value.toStdString()); });
        const bool isCropped = value.endsWith("[...]") || !attribute.fault.isEmpty();
        if (isCropped)
            attribute.fault = tr("The game has cropped it. Type \"examine #%1/%2\" instead, and "
                                 "copy that reply")
                                  .arg(QString::number(object.id.value_or(0)), qs(attribute.key));
        put(object, std::move(attribute), isCropped);
        if (countOf(object.attributes) > mostReplies)
            fail(tr("%1 has more than %2 attributes").arg(object.name).arg(mostReplies));
    }
}

void PastedOutput::readPython(const QString &command, const QString &text)
{
    static const QRegularExpression search(R"re(search\w*\(\s*(?|'([^']*)'|"([^"]*)"))re");
    static const QRegularExpression key(R"re((?|\.db\.(\w+)|attributes\.get\(\s*['"]([^'"]*)))re");
    static const QRegularExpression category(R"re(category\s*=\s*['"]([^'"]*))re");
    // A command that goes on, as in skills['Archery'] or skills = {}, does not print the attribute.
    static const QRegularExpression goesOn(R"([\[=.])");
    const QRegularExpressionMatch named = key.match(command);
    if (!named.hasMatch() || command.mid(named.capturedEnd()).remove(category).contains(goesOn))
        return;
    readValue(objectFor(search.match(command).captured(1)),
              {named.captured(1).toStdString(), category.match(command).captured(1).toStdString()},
              text);
}

} // namespace skillwright
