#include "app/cli/printing.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/player_sheet.h"
#include "models/exchange/reports.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

std::string remarksOn(const SkillRow &row)
{
    std::vector<std::string> remarks;
    if (row.hasPowerLevels())
        remarks.push_back(format("power {} to {}", row.lowestPower(), row.highestPower()));
    if (row.values.opensAt)
        remarks.push_back(format("opens at {}", *row.values.opensAt));
    if (row.held)
        remarks.emplace_back("held");
    if (row.timerRuns(currentInstant()))
        remarks.push_back("no gain until " + toIso(*row.timerEnds));
    return joined(remarks, ", ");
}

std::string sheetText(const Character &character, const Content &content)
{
    std::vector<std::string> templates;
    for (const RecordKind kind : templateKinds) {
        if (!character.lineage[kind].empty())
            templates.push_back(content.nameOf({kind, character.lineage[kind]}));
    }
    std::vector<std::string> traits;
    for (const auto &[stat, value] : character.stats)
        traits.push_back(format("{} {}", stat, value));
    traits.insert(traits.end(), character.flags.begin(), character.flags.end());

    std::string extras;
    for (const SheetText more : systemCommands().all<SheetText>())
        extras += more(character, content.rules());
    const Ladders ladders(content);
    TextRows rows{{"Skill", "Curr", "St", "Max", "GoOn", "Rank"}};
    for (const SkillRow &row : character.skills) {
        rows.push_back(
            {dottedName(row, content.skills), row.curr.toString(), row.values.st.toString(),
             row.values.max.toString(), showValue(Field::GoOn, row.values.goOn, ""),
             lacksMeans(character, row.skill, content) ? "(no tool)"
                                                       : ladders.rankNameOf(row.skill, row.curr),
             remarksOn(row)});
    }
    return format("{}{}\n{}\n{}", character.name.empty() ? "" : character.name + ": ",
                  joined(templates, ", "), traits.empty() ? "" : joined(traits, ", ") + '\n',
                  columns(rows, 1, 4) + extras);
}

} // namespace

std::string columns(const TextRows &rows, size_t firstNumber, size_t lastNumber)
{
    std::vector<qsizetype> widths;
    for (const auto &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], qs(row[column]).size());
    }
    std::string text;
    for (const auto &row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            const QString cell = qs(row[column]);
            const bool number = column >= firstNumber && column <= lastNumber;
            text +=
                (number ? cell.rightJustified(widths[column]) : cell.leftJustified(widths[column]))
                    .toStdString()
                + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

void warnOfUnreadable(const Content &content)
{
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind == RecordKind::Skill)
            Call::say(format("warning: {}: {}", fileOf(problem.record), problem.text()));
        if (isTemplate(problem.record.kind))
            Call::say(
                format("warning: {} could not be read, so it is left out", fileOf(problem.record)));
    }
}

std::string printed(const FigureTable &table)
{
    TextRows rows;
    for (const QStringList &cells : QList<QStringList>{table.header} + table.rows) {
        rows.emplace_back();
        for (const QString &cell : cells)
            rows.back().push_back(cell.toStdString());
    }
    return columns(rows, table.textColumns, table.header.size());
}

Status answerWithSheet(Call &call, const Character &character)
{
    warnOfUnreadable(call.content());
    for (const Problem &problem : checkCharacter(call.content(), character))
        Call::say("warning: " + problem.text());
    return call.answer(sheetJson(character, call.content()), sheetText(character, call.content()));
}

Json jsonList(const QStringList &texts)
{
    Json list = Json::array();
    for (const QString &text : texts)
        list.push_back(text.toStdString());
    return list;
}

} // namespace skillwright::cli
