#include "models/exchange/fight_reports.h"

#include "engine/core/lists.h"
#include "models/strings.h"

#include <QHash>
#include <QXmlStreamWriter>

#include <nlohmann/json.hpp>

#include <span>

namespace skillwright {
namespace {

using Result = Verdict::Result;

const char *methodOf(const Estimate &figure)
{
    return figure.isExact() ? "exact" : "sampled";
}

Json estimateJson(const Estimate &figure)
{
    return {{"method", methodOf(figure)},
            {"value", figure.value},
            {"margin", figure.margin.value_or(0)}};
}

template<class List, class Convert>
Json listOf(const List &list, Convert convert)
{
    Json json = Json::array();
    for (const auto &element : list)
        json.push_back(std::invoke(convert, element));
    return json;
}

Json marginsJson(const std::vector<Estimate> &figures)
{
    return listOf(figures, [](const Estimate &figure) { return figure.margin.value_or(0); });
}

Json histogramJson(const Histogram &histogram)
{
    return listOf(histogram.counts(), [](const auto &bar) {
        return Json{{"value", bar.first}, {"count", bar.second}};
    });
}

Json moveJson(const MoveTotals &move)
{
    return {{"name", move.name},
            {"skill", move.skill},
            {"heals", move.heals},
            {"uses", move.uses()},
            {"missed", move.missed},
            {"averted", move.averted},
            {"landed", move.amounts.total()},
            {"mean_amount", move.amounts.mean().value},
            {"highest_amount", move.amounts.highest()}};
}

QString xmlText(const std::string &text)
{
    return xmlSafe(qs(text));
}

void startGroup(QXmlStreamWriter &xml, const QString &element, const std::string &name,
                std::span<const Verdict> verdicts)
{
    const auto count = [&](Result result) {
        return QString::number(std::ranges::count(verdicts, result, &Verdict::result));
    };
    xml.writeStartElement(element);
    xml.writeAttribute("name", xmlText(name));
    xml.writeAttribute("tests", QString::number(verdicts.size()));
    xml.writeAttribute("failures", count(Result::Failed));
    xml.writeAttribute("errors", count(Result::CannotRun));
}

/// A CI server takes cases of one name for one case, so a repeat gets a number.
void writeCase(QXmlStreamWriter &xml, const Verdict &verdict, QHash<QString, int> &repeats)
{
    const QString name = xmlText(verdict.title());
    const int count = ++repeats[name];
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(verdict.scenarioId));
    xml.writeAttribute("name", count == 1 ? name : name + " #" + QString::number(count));
    xml.writeAttribute("file", xmlText(fileOf({RecordKind::Scenario, verdict.scenarioId})));
    if (verdict.result == Result::Passed) {
        xml.writeStartElement("system-out");
    } else {
        xml.writeStartElement(verdict.result == Result::Failed ? "failure" : "error");
        xml.writeAttribute("message", xmlText(verdict.found));
    }
    std::vector<std::string> lines{verdict.label.name.empty() ? "" : verdict.expected,
                                   verdict.found, verdict.label.note, verdict.label.link};
    std::erase(lines, "");
    xml.writeCharacters(xmlText(joined(lines, "\n")));
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

Json batchJson(const BatchTotals &totals, const Encounter &encounter)
{
    Json fighters = Json::array();
    for (const FighterTotals &fighter : totals.fighters) {
        const int index = countOf(fighters);
        fighters.push_back({{"name", encounter.nameOf(index)},
                            {"side", encounter.fighters[index].side},
                            {"mean_health", fighter.health.mean().value},
                            {"health", histogramJson(fighter.health)},
                            {"moves", listOf(fighter.moves, moveJson)}});
    }
    Json json{{"fights", totals.fights},
              {"wins", totals.wins},
              {"draws", totals.draws},
              {"margin", totals.margin()},
              {"mean_rounds", totals.rounds.mean().value},
              {"rounds", histogramJson(totals.rounds)},
              {"fighters", fighters}};
    if (totals.lives.total() > 0)
        json.update(
            {{"mean_lives", totals.lives.mean().value}, {"lives", histogramJson(totals.lives)}});
    return json;
}

Json oddsJson(const Odds &odds)
{
    Json json{{"method", methodOf(odds.draw)},
              {"win", listOf(odds.win, &Estimate::value)},
              {"draw", odds.draw.value},
              {"mean_rounds", odds.rounds.value},
              {"mean_health", listOf(odds.health, &Estimate::value)}};
    if (!odds.isExact())
        json.update({{"margin", odds.margin()},
                     {"rounds_margin", odds.rounds.margin.value_or(0)},
                     {"health_margins", marginsJson(odds.health)},
                     {"fights", odds.fights},
                     {"reason", odds.whySampled}});
    if (odds.lives)
        json.update(
            {{"mean_lives", odds.lives->value}, {"lives_margin", odds.lives->margin.value_or(0)}});
    return json;
}

Json howOftenJson(const HowOften &often)
{
    Json json = estimateJson(often.chance);
    json["fights"] = often.fights;
    json["why_never"] = often.whyNever.empty() ? Json() : Json(often.whyNever);
    return json;
}

Json comparisonJson(const Comparison &comparison)
{
    const Difference &difference = comparison.difference;
    Json json{{"before", oddsJson(comparison.before)},
              {"after", oddsJson(comparison.after)},
              {"difference",
               {{"win", listOf(difference.win, estimateJson)},
                {"draw", estimateJson(difference.draw)},
                {"mean_rounds", estimateJson(difference.rounds)}}},
              {"fights", difference.fights},
              {"turned", difference.turned},
              {"first_turned", difference.firstTurned ? Json(*difference.firstTurned) : Json()}};
    if (difference.lives)
        json["difference"]["mean_lives"] = estimateJson(*difference.lives);
    return json;
}

Json sweepJson(const std::vector<SweepPoint> &points)
{
    return {{"points", listOf(points, [](const SweepPoint &point) {
                 Json json{{"value", point.value}};
                 json.update(oddsJson(point.odds));
                 return json;
             })}};
}

Json worthJson(const std::vector<Worth> &worths, const Encounter &encounter)
{
    return {{"values", listOf(worths, [&](const Worth &worth) {
                 return Json{{"name", nameOf(worth.knob, encounter)},
                             {"value", worth.value},
                             {"change", estimateJson(worth.change)}};
             })}};
}

Json matchupsJson(const Matchups &matchups)
{
    return {
        {"classes",
         listOf(matchups.classes,
                [](const Matchups::Entrant &each) {
                    return Json{{"class", each.classId}, {"name", each.name}, {"arms", each.arms}};
                })},
        {"win", listOf(matchups.win, [](const auto &row) { return listOf(row, estimateJson); })},
        {"draw", listOf(matchups.draw, [](const auto &row) { return listOf(row, estimateJson); })},
        {"left_out", matchups.leftOut},
        {"missing", matchups.missing}};
}

Json verdictsJson(const Verdicts &verdicts)
{
    return {{"passed", countOf(verdicts) - failuresAmong(verdicts)},
            {"failed", failuresAmong(verdicts)},
            {"checks", listOf(verdicts, [](const Verdict &verdict) {
                 constexpr std::array words{"passed", "failed", "error"};
                 return Json{{"scenario", verdict.scenarioId},
                             {"name", verdict.label.name},
                             {"note", verdict.label.note},
                             {"link", verdict.label.link},
                             {"expected", verdict.expected},
                             {"found", verdict.found},
                             {"result", words.at(static_cast<size_t>(verdict.result))}};
             })}};
}

std::string junitXml(const Verdicts &verdicts, const std::string &projectName)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    startGroup(xml, "testsuites", projectName, verdicts);
    for (auto first = verdicts.begin(); first != verdicts.end();) {
        const auto end = std::find_if(first, verdicts.end(), [&](const Verdict &verdict) {
            return verdict.scenarioId != first->scenarioId;
        });
        startGroup(xml, "testsuite", first->scenarioName, {first, end});
        for (QHash<QString, int> repeats; first != end; ++first)
            writeCase(xml, *first, repeats);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace skillwright
