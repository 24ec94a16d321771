#include "models/reports/log_answer.h"

#include "engine/batches/estimate.h"
#include "models/exchange/roll_list.h"
#include "models/fights/scenario_edits.h"
#include "models/reports/line_reader.h"
#include "models/strings.h"

#include <ranges>
#include <utility>

namespace skillwright {

namespace {

/// A log that shows its dice, as the debugger copied it: without times, quoting, wrapping and
/// talk. Each line stays at its number. None if there are too few dice for it to be such a log.
std::optional<QString> asCopied(const QString &text)
{
    static const QRegularExpression quoting(R"(^(?:> ?)+)");
    static const QRegularExpression talk(R"(\w+s?,? ['"].*['"]$)");
    QStringList lines = PastedLog::linesOf(text);
    qsizetype width = 0;
    for (QString &line : lines)
        width = std::max(width, line.remove(quoting).size());
    // The debugger indents all but its headings, so what follows a full line unindented is a part
    // of it. One or two of those are remarks that happen to follow the longest.
    QStringList unwrapped = lines;
    int wraps = 0;
    for (qsizetype line = 1, start = 0; line < lines.size(); ++line) {
        const QString &own = lines[line];
        const qsizetype before = lines[line - 1].size();
        if (lines[start].startsWith("  ") && !own.isEmpty() && !own.startsWith("  ")
            && !own.startsWith("Round ") && before + 1 + own.section(' ', 0, 0).size() >= width) {
            unwrapped[start] += (before == width ? "" : " ") + std::exchange(unwrapped[line], {});
            ++wraps;
        } else {
            start = line;
        }
    }
    if (wraps > 2)
        lines = unwrapped;
    for (QString &line : lines) {
        line = LineReader::plain(line);
        if (line.contains(talk))
            line.clear();
    }
    constexpr int mostLinesForADie = 10;
    const auto withDice = std::ranges::count_if(lines, RollList::showsDice);
    return withDice > 0 && withDice * mostLinesForADie >= lines.size() - lines.count(QString())
               ? std::optional(lines.join('\n'))
               : std::nullopt;
}

/// Between the fight's first line and the impossible one. Talk is no part of a fight.
std::optional<int> unreadLineNamingAFighter(const QString &text, const LogAnswer &answer,
                                            const Encounter &encounter)
{
    static const QRegularExpression quotation(R"([ ,:]['"\x{201c}])");
    const QStringList lines = PastedLog::linesOf(text);
    for (int line = answer.log.lineOf.front(); line < answer.impossibleLine.value(); ++line) {
        const QString plain = LineReader::plain(lines.value(line));
        const auto isNamed = [&](const Combatant &fighter) {
            return plain.contains(QRegularExpression(
                "(?<!\\w)" + QRegularExpression::escape(qs(fighter.character.name)) + "(?!\\w)",
                QRegularExpression::UseUnicodePropertiesOption));
        };
        if (answer.log.lines[line].use == PastedLog::Use::PassedOver && !plain.contains(quotation)
            && std::ranges::any_of(encounter.fighters, isNamed))
            return line;
    }
    return std::nullopt;
}

LogAnswer answerWithDice(const QString &text, const Encounter &encounter)
{
    const CheckedLog checked = RollList::check(encounter, {.seed = 1}, text);
    LogAnswer answer{.showsDice = true};
    answer.log.lines.fill({PastedLog::Use::Fight}, text.count('\n') + 1);
    Explanation &explanation =
        answer.explanation.emplace(Explanation{.fight = logFight(encounter, checked.typed.script)});
    if (!checked.wrongLine) {
        answer.words = LogAnswer::tr(
            "Each number in the log is what the rules give for the dice that it shows.");
        return answer;
    }
    explanation.verdict = LogIs::Impossible;
    explanation.why = checked.difference.toStdString();
    answer.impossibleLine = checked.wrongLine;
    answer.words =
        LogAnswer::tr(
            "This is not luck. On the dice that it shows, the rules give another fight. %1.")
            .arg(checked.difference);
    return answer;
}

} // namespace

LogAnswer LogAnswer::of(const QString &text, const Encounter &encounter, const LogTerms &terms,
                        const Progress &progress)
{
    if (const std::optional<QString> copied = asCopied(text))
        return answerWithDice(*copied, encounter);
    LogAnswer answer{PastedLog::read(text, encounter, terms)};
    const Report &report = answer.log.report;
    if (std::ranges::all_of(report.lines, &ReportedLine::isPrompt)) {
        answer.words = tr("No line of the log reads like one of this project's fights. A line must "
                          "have the words that the rules give, under Wording or in a sequence's "
                          "Say steps. Run a fight to see how they read.");
        return answer;
    }
    const Explanation &explanation =
        answer.explanation.emplace(explainReport(encounter, report, progress));
    if (explanation.impossibleAt) {
        answer.impossibleLine = answer.log.lineOf[*explanation.impossibleAt];
        answer.firstUnreadLineOfFight = unreadLineNamingAFighter(text, answer, encounter);
    }
    const QString where = tr("Line %1").arg(answer.impossibleLine.value_or(0) + 1);
    const std::optional<int> unread = answer.firstUnreadLineOfFight;
    const QString doubt =
        unread ? tr("line %1 is part of the fight, in words that the rules lack").arg(*unread + 1)
               : QString();
    answer.words = qs(answerFor(explanation, report, where.toStdString(), doubt.toStdString()));
    return answer;
}

QStringList LogAnswer::cautions() const
{
    constexpr qsizetype mostOfEach = 3;
    QStringList all;
    for (int line = 0; line < log.lines.size() && all.size() < mostOfEach; ++line) {
        if (log.lines[line].use == PastedLog::Use::NearlyFits)
            all << tr("Line %1 was passed over, but is nearly \u201c%2\u201d")
                       .arg(QString::number(line + 1), log.lines[line].nearest);
    }
    if (!log.strangers.isEmpty())
        all << tr("Lines about these were passed over: %1. If one is a fighter, say which.")
                   .arg(log.strangers.mid(0, mostOfEach).join("; "));
    if (!impossibleLine || showsDice)
        return all;
    if (const std::optional<int> line = firstUnreadLineOfFight)
        all << tr("Line %1 names a fighter and was passed over. If it is of the fight, its words "
                  "differ from the rules' wording.")
                   .arg(*line + 1);
    if (!all.isEmpty())
        all << tr("A line of the fight that is passed over makes a later one seem impossible.");
    const auto messagesBefore =
        std::ranges::count(log.report.lines | std::views::take(*explanation->impossibleAt), false,
                           &ReportedLine::isPrompt);
    if (messagesBefore < 2 && !log.report.isMidFight)
        all << tr("It fails at its very start. It may begin in mid-fight, or have been read by "
                  "someone else.");
    return all;
}

QString LogAnswer::tally() const
{
    const auto count = [this](PastedLog::Use use) {
        return std::ranges::count(log.lines, use, &PastedLog::Line::use);
    };
    const auto used = count(PastedLog::Use::Fight) + count(PastedLog::Use::Prompt);
    return tr("Lines of the fight: %1. Prompts: %2. Passed over: %3.")
        .arg(count(PastedLog::Use::Fight))
        .arg(std::ranges::count_if(log.report.lines, &ReportedLine::isPrompt))
        .arg(log.lines.size() - used - count(PastedLog::Use::Blank));
}

FigureTable LogAnswer::findings() const
{
    FigureTable table{{tr("What stands out"), tr("Seen"), tr("Usual"), tr("By luck")}};
    for (const Finding &finding : explanation ? explanation->findings.list : std::vector<Finding>())
        table.rows << QStringList{qs(finding.what), QString::number(finding.seen),
                                  qs(showFixed(finding.expected, 1)),
                                  qs(showOneIn(finding.chance))};
    return table;
}

AnyCheck LogAnswer::asCheck() const
{
    const Explanation &found = explanation.value();
    if (!showsDice)
        return ExpectedLog{log.report, found.verdict};
    ExpectedFight check = ScenarioEdits::checkOn(found.fight.value(), std::nullopt);
    // How it ends is not the point of one that has a wrong number, so QA must say what is.
    if (impossibleLine)
        check.condition = {};
    return check;
}

Json LogAnswer::json() const
{
    const Explanation &found = explanation.value();
    Json json{{"possible", !impossibleLine},
              {"impossible_line", impossibleLine ? Json(*impossibleLine + 1) : Json()},
              {"log10_chance", found.log10Chance ? Json(*found.log10Chance) : Json()},
              {"verdict", spellingOf(found.verdict)},
              {"findings", Json::array()},
              {"passed_over", Json::array()},
              {"answer", words.toStdString()},
              {"why", impossibleLine ? Json(found.why) : Json()},
              {"instead", found.instead},
              {"exact", impossibleLine ? found.isSure : found.isExact},
              {"nearly_fit", Json::array()},
              {"strangers", Json::array()}};
    for (const Finding &finding : found.findings.list)
        json["findings"].push_back({{"what", finding.what},
                                    {"seen", finding.seen},
                                    {"expected", finding.expected},
                                    {"chance", finding.chance}});
    for (int number = 1; const PastedLog::Line &line : log.lines) {
        if (!showsDice && !line.reported)
            json["passed_over"].push_back(number);
        if (line.use == PastedLog::Use::NearlyFits)
            json["nearly_fit"].push_back(
                {{"line", number}, {"nearest", line.nearest.toStdString()}});
        ++number;
    }
    for (const QString &stranger : log.strangers)
        json["strangers"].push_back(stranger.toStdString());
    return json;
}

} // namespace skillwright
