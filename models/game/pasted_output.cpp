#include "models/game/pasted_output.h"

#include "engine/core/lists.h"
#include "models/game/python_text.h"
#include "models/game/wrapped_lines.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

QString cleaned(QString text)
{
    static const QRegularExpression colourCode(R"(\x1b\[[0-9;]*[A-Za-z])");
    static const QRegularExpression lineEnd("\r\n|\n\r(?!\n)|\r");
    // A web client's spaces are copied as non-breaking ones.
    return text.remove(colourCode).replace(lineEnd, "\n").replace(QChar::Nbsp, ' ');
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

GameObjects PastedOutput::read(const QString &pasted)
{
    static const QRegularExpression heading(
        R"(\bAttribute\s(?<name>[^\n]{1,255})/(?<key>[^/\[]{1,255}?)\s+)"
        R"(\[category=(?<category>[^\]]{0,255})\](?:\s*\[[^\]]{0,255}\]){0,2}\s*:)"
        R"(|\bName/key:[ ]*(?<summary>[^\n]{1,255}?)[ ]*\(#(?<id>\d{1,18})\))"
        R"(|^[ ]*>>> (?<python>[^\n]*))",
        QRegularExpression::MultilineOption);
    const QString text = cleaned(pasted);
    QList<QRegularExpressionMatch> replies;
    for (auto matches = heading.globalMatch(text); matches.hasNext();) {
        replies << matches.next();
        if (replies.size() > mostReplies)
            fail(tr("There are more than %1 replies; read a copy of the database instead")
                     .arg(mostReplies));
    }

    PastedOutput output;
    for (qsizetype index = 0; index < replies.size(); ++index) {
        const QRegularExpressionMatch &reply = replies[index];
        const qsizetype end =
            index + 1 < replies.size() ? replies[index + 1].capturedStart() : text.size();
        const QString body = text.mid(reply.capturedEnd(), end - reply.capturedEnd());
        if (reply.hasCaptured("python")) {
            output.readPython(reply.captured("python"), body);
        } else if (reply.hasCaptured("summary")) {
            GameObject &object = output.objectFor(reply.captured("summary"));
            object.id = reply.captured("id").toULongLong();
            output.readSummary(object, body);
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
    if (const qsizetype start = text.indexOf(bareValue); replies.isEmpty() && start >= 0)
        output.readValue(output.objectFor({}), {}, text.mid(start));
    if (output.m_objects.empty())
        fail(tr("There is no character in this text. In the game, type \"examine NAME/skills\", "
                "and copy the whole reply"));
    return std::move(output.m_objects);
}

GameObject &PastedOutput::objectFor(const QString &name)
{
    const bool isId = name.startsWith('#') && name.mid(1).toLongLong() > 0;
    const std::optional<std::uint64_t> id =
        isId ? std::optional(name.mid(1).toULongLong()) : std::nullopt;
    const auto found = std::ranges::find_if(m_objects, [&](const GameObject &object) {
        return id ? object.id == id : object.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0;
    });
    return found != m_objects.end()
               ? *found
               : m_objects.emplace_back(GameObject{id, id ? QString() : name.trimmed()});
}

void PastedOutput::readValue(GameObject &object, GameAttribute attribute, const QString &text)
{
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    if (lines.isEmpty()) {
        attribute.fault = tr("Its value is missing; copy the whole reply");
    } else {
        lines = opensBracket(lines.front().toStdString()) ? linesOfValue(lines) : lines.first(1);
        object.wasWrapped |= lines.size() > 1;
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
            attribute.fault = tr("The game has cropped it. Type \"examine %1/%2\" instead, and "
                                 "copy that reply")
                                  .arg(object.name, qs(attribute.key));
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
    readValue(objectFor(search.match(command).captured(1)),
              {key.match(command).captured(1).toStdString(),
               category.match(command).captured(1).toStdString()},
              text);
}

} // namespace skillwright
