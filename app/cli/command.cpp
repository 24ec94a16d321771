#include "app/cli/command.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "models/names.h"
#include "models/strings.h"
#include "models/tables/table.h"

#include <iostream>
#include <set>

namespace skillwright::cli {

std::uint64_t Call::number(const QString &name, std::uint64_t least, std::uint64_t most) const
{
    return parseUnsigned(text(name).toStdString(), name.toStdString(), least, most);
}

qsizetype Call::positionAmong(const QStringList &words, const QString &name) const
{
    const qsizetype position = words.indexOf(nameKey(text(name)));
    if (position < 0)
        fail(name + " must be " + words.first(words.size() - 1).join(", ") + " or " + words.last()
             + ", not '" + text(name) + "'");
    return position;
}

std::optional<int>
Call::soleMatch(const QString &name, const QString &noun, int count,
                const std::function<std::vector<std::string>(int)> &wordsOf) const
{
    std::set<int> exact;
    std::set<int> loose;
    for (int each = 0; each < count; ++each) {
        for (const std::string &word : wordsOf(each)) {
            if (nameKey(qs(word)) == nameKey(text(name)))
                (qs(word) == text(name) ? exact : loose).insert(each);
        }
    }
    const std::set<int> &found = exact.empty() ? loose : exact;
    if (found.size() > 1)
        fail("More than one " + noun + " is called '" + text(name) + "'");
    return found.empty() ? std::nullopt : std::optional(*found.begin());
}

FieldValue Call::fieldValue(const QString &name) const
{
    try {
        return text(name) == "none" ? FieldValue() : Table::parseNumber(text(name));
    } catch (const Error &error) {
        fail(name + ": " + error.what());
    }
}

int Call::signedOr(const QString &name, int absent) const
{
    bool isWhole = true;
    const int number = has(name) ? text(name).toInt(&isWhole) : absent;
    if (!isWhole || number < -limits::number || number > limits::number)
        throw Error(format("{} must be a whole number within {} of 0, not '{}'", name.toStdString(),
                           limits::number, text(name).toStdString()));
    return number;
}

std::string Call::record(RecordKind kind, const QString &name)
{
    return Names::require(content(), kind, text(name));
}

Lineage Call::lineage(Lineage lineage)
{
    for (const RecordKind kind : templateKinds) {
        if (const QString option = "--" + qs(nounFor(kind)); has(option))
            lineage[kind] =
                kind != RecordKind::Class && text(option).isEmpty() ? "" : record(kind, option);
    }
    return lineage;
}

ProjectFolder &Call::folder()
{
    return m_folder ? *m_folder : m_folder.emplace(text(has("PROJECT") ? "PROJECT" : "--project"));
}

CharacterStore &Call::characters()
{
    if (!m_characters) {
        m_characters.emplace(folder().path());
        if (has("--dry-run")) {
            m_characters->setDryRun();
            if (!m_beforeAnswering)
                say("Dry run: nothing is stored.");
        }
    }
    return *m_characters;
}

Status Call::answer(const Json &json, const std::string &text, Status status) const
{
    if (m_beforeAnswering)
        m_beforeAnswering();
    std::cout << (m_json ? toFileText(json) : text);
    return status;
}

void Call::say(const std::string &message)
{
    std::cerr << message << '\n';
}

std::vector<Argument> withLineage(std::vector<Argument> arguments, bool needsClass)
{
    for (const RecordKind kind : templateKinds)
        arguments.push_back({format("--{}", nounFor(kind)),
                             format("The {}, by name or id", nounFor(kind)), "NAME",
                             needsClass && kind == RecordKind::Class});
    return arguments;
}

} // namespace skillwright::cli
