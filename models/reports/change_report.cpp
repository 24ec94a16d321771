#include "models/reports/change_report.h"

#include "engine/analysis/comparison.h"
#include "engine/analysis/verdicts.h"
#include "engine/narration/narration.h"
#include "models/exchange/fight_reports.h"
#include "models/fights/fight_tables.h"
#include "models/replays/replay_file.h"
#include "models/reports/content_edits.h"
#include "models/strings.h"

#include <QDir>
#include <QDirIterator>

#include <array>
#include <functional>

namespace skillwright {

namespace {

using Row = ChangeReport::Row;
/// One fight's encounter, under any version of the project.
using Staging = std::function<Encounter(const Content &)>;

std::optional<Encounter> staged(const Staging &stage, const Content &content,
                                QString *why = nullptr)
{
    try {
        Encounter encounter = stage(content);
        encounter.scenario.expect = {};
        return encounter;
    } catch (const Error &error) {
        if (why)
            *why = ChangeReport::tr("It cannot be run. %1").arg(error.what());
        return std::nullopt;
    }
}

class ChangeFinder
{
    Q_DECLARE_TR_FUNCTIONS(ChangeReport)

public:
    ChangeFinder(const Content &before, const Content &after, const CharacterLookup &lookUp)
        : m_before(before)
        , m_after(after)
        , m_lookUp(lookUp)
        , m_edits(editsBetween(before, after))
    {
        for (const ContentEdit &edit : m_edits)
            report.edits << edit.words;
    }

    void addScenario(const std::string &id, const Progress &progress)
    {
        Row row{.scenarioId = id,
                .name = qs((m_after.scenarios.contains(id) ? m_after : m_before)
                               .nameOf({RecordKind::Scenario, id}))};
        const Staging stage = [&](const Content &content) {
            return makeEncounter(content, id, m_lookUp);
        };
        const std::optional<Encounter> before = staged(stage, m_before, &row.before);
        const std::optional<Encounter> after = staged(stage, m_after, &row.after);
        try {
            compareOdds(row, stage, before, after, progress.between(0, 0.5));
        } catch (const Error &error) {
            row.after = tr("It cannot be compared. %1").arg(error.what());
            row.hasChanged = before != after;
        }
        for (const auto &[content, words] :
             {std::pair(&m_before, &row.before), {&m_after, &row.after}}) {
            if (!content->scenarios.contains(id)
                && !content->whyUnreadable({RecordKind::Scenario, id}))
                *words = tr("There is no such scenario");
        }
        report.rows.push_back(row);
        if (m_after.scenarios.contains(id))
            addChecks(row, stage, before == after, progress.between(0.5, 1));
    }

    void addReplay(const QString &path, const QString &name, const Progress &progress)
    {
        progress.report(0);
        Row row{.kind = Row::Kind::Replay, .path = path, .name = name};
        try {
            const LoggedFight recorded = ReplayFile::read(path).fight;
            const Staging stage = [&](const Content &content) {
                return updated(recorded.encounter, content, m_lookUp);
            };
            row.scenarioId = recorded.encounter.scenario.id;
            for (const auto &[content, words] :
                 {std::pair(&m_before, &row.before), {&m_after, &row.after}}) {
                if (const std::optional<Encounter> encounter = staged(stage, *content, words))
                    *words = qs(
                        describeOutcome(runFight(*encounter, recorded.script).outcome, *encounter));
            }
            row.hasChanged =
                findParting(row, stage, recorded.script, progress) || row.before != row.after;
        } catch (const Error &error) {
            row.before = row.after = error.what();
        }
        report.rows.push_back(std::move(row));
    }

    ChangeReport report;

private:
    void compareOdds(Row &row, const Staging &stage, const std::optional<Encounter> &before,
                     const std::optional<Encounter> &after, const Progress &progress)
    {
        if (before && after && *before != *after) {
            const Comparison comparison =
                compare(*before, *after, samplingSeed, Effort::thorough(), progress);
            row.before = FightTables::chances(comparison.before, *before);
            row.after = FightTables::chances(comparison.after, *after);
            row.figures = comparisonJson(comparison);
            // Where no fight has another winner, some may still go otherwise.
            constexpr std::uint64_t fightsToTry = 20;
            const std::uint64_t first = comparison.difference.firstTurned.value_or(0);
            for (std::uint64_t index = first;
                 index < first + fightsToTry
                 && !findParting(row, stage, {samplingSeed, index}, progress);)
                ++index;
            row.hasChanged = row.parting || row.before != row.after;
            return;
        }
        row.hasChanged = before != after;
        if (const std::optional<Encounter> &either = before ? before : after) {
            const Odds odds = findOdds(*either, Effort::thorough(), progress);
            for (const auto &[encounter, words, key] :
                 {std::tuple(&before, &row.before, "before"), {&after, &row.after, "after"}}) {
                if (*encounter) {
                    *words = FightTables::chances(odds, *either);
                    row.figures[key] = oddsJson(odds);
                }
            }
        }
        for (const ContentEdit &edit : m_edits) {
            if (row.hasChanged && staged(stage, edit.without).has_value() == before.has_value())
                row.causes << edit.words;
        }
    }

    /// Today's checks are put to both versions.
    void addChecks(const Row &scenario, const Staging &stage, bool isUntouched,
                   const Progress &progress)
    {
        const std::string &id = scenario.scenarioId;
        const Verdicts now = testScenarios(m_after, {id}, m_lookUp, progress.part(0, 2));
        Content earlier = m_before;
        Scenario withChecks =
            *(earlier.scenarios.contains(id) ? earlier : m_after).scenarios.find(id);
        withChecks.expect = m_after.scenarios.find(id)->expect;
        earlier.scenarios.put(withChecks);
        const Verdicts then =
            isUntouched ? now : testScenarios(earlier, {id}, m_lookUp, progress.part(1, 2));
        for (size_t index = 0; index < now.size(); ++index) {
            const Verdict &was = then[index];
            const Verdict &is = now[index];
            const auto words = [](const Verdict &verdict) {
                return tr("%1: %2").arg(FightTables::resultOf(verdict), qs(verdict.found));
            };
            Row row{Row::Kind::Check,
                    id,
                    is.pointer,
                    {},
                    tr("%1: %2").arg(scenario.name, qs(is.title())),
                    words(was),
                    words(is),
                    was.result != is.result};
            row.figures = {{"before", was.result == Verdict::Result::Passed},
                           {"after", is.result == Verdict::Result::Passed}};
            if (const std::optional<FightScript> &script = was.witness ? was.witness : is.witness;
                script && !isUntouched)
                findParting(row, stage, *script, progress);
            if (row.hasChanged && !row.parting)
                row.causes = scenario.causes;
            report.rows.push_back(std::move(row));
        }
    }

    static std::optional<LoggedFight> fought(const Staging &stage, const Content &content,
                                             const FightScript &script)
    {
        try {
            return logFight(stage(content), script);
        } catch (const Error &) {
            return std::nullopt;
        }
    }

    bool findParting(Row &row, const Staging &stage, const FightScript &script,
                     const Progress &progress) const
    {
        const auto under = [&](const Content &content) {
            progress.report(1);
            return fought(stage, content, script);
        };
        const std::optional<LoggedFight> before = under(m_before);
        const std::optional<LoggedFight> after = under(m_after);
        row.parting = before && after ? turningPoint(*before, *after) : std::nullopt;
        if (!row.parting)
            return false;
        row.fight = qs(describeScript(script));

        // Counted in the earlier fight, which is the same for every version.
        const auto partsAt = [&](const LoggedFight &other) {
            const std::optional<Divergence> parting = turningPoint(other, *before);
            return parting ? parting->event : INT_MAX;
        };
        const int parting = partsAt(*after);
        for (const ContentEdit &edit : m_edits) {
            if (const std::optional<LoggedFight> other = under(edit.without);
                other && partsAt(*other) > parting)
                row.causes << edit.words;
        }
        // Failing one that it needs, any of several may be enough.
        for (const ContentEdit &edit :
             row.causes.isEmpty() ? std::span(m_edits) : std::span<const ContentEdit>()) {
            if (const std::optional<LoggedFight> other = under(edit.alone);
                other && partsAt(*other) <= parting)
                row.causes << edit.words;
        }
        return true;
    }

    const Content &m_before;
    const Content &m_after;
    const CharacterLookup &m_lookUp;
    const std::vector<ContentEdit> m_edits;
};

QStringList replaysIn(const QString &folder)
{
    if (folder.isEmpty())
        return {};
    if (!QFileInfo(folder).isDir())
        fail(ChangeReport::tr("%1 is no folder").arg(folder));
    QStringList paths;
    for (QDirIterator each(folder, {"*." + ReplayFile::suffix()}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        paths << each.next();
    if (paths.isEmpty())
        fail(ChangeReport::tr("%1 has no replays. Their names end in .%2")
                 .arg(folder, ReplayFile::suffix()));
    paths.sort();
    return paths;
}

} // namespace

ChangeReport ChangeReport::of(const Content &before, const Content &after,
                              const CharacterLookup &lookUp, const QString &replays,
                              const Progress &progress)
{
    const QStringList paths = replaysIn(replays);
    std::vector<std::string> ids = allScenarioIds(after);
    for (const std::string &id : allScenarioIds(before))
        appendOnce(ids, id);
    ChangeFinder finder(before, after, lookUp);
    const int parts = countOf(ids) + countOf(paths);
    int done = 0;
    for (const std::string &id : ids)
        finder.addScenario(id, progress.part(done++, parts));
    for (const QString &path : paths)
        finder.addReplay(path, QDir(replays).relativeFilePath(path), progress.part(done++, parts));
    std::ranges::stable_partition(finder.report.rows, &Row::hasChanged);
    return std::move(finder.report);
}

QString ChangeReport::summary() const
{
    const auto changed = [this](Row::Kind kind) {
        return tr("%1 of %2")
            .arg(std::ranges::count_if(
                rows, [kind](const Row &row) { return row.kind == kind && row.hasChanged; }))
            .arg(std::ranges::count(rows, kind, &Row::kind));
    };
    if (edits.isEmpty())
        return tr("Nothing has been edited.");
    return tr("Edits: %1. Scenarios that change: %2. Checks with another result: %3. Replays "
              "that change: %4.")
        .arg(QString::number(edits.size()), changed(Row::Kind::Scenario), changed(Row::Kind::Check),
             changed(Row::Kind::Replay));
}

FigureTable ChangeReport::table() const
{
    const QStringList kinds{tr("Scenario"), tr("Check"), tr("Replay")};
    FigureTable table{{tr("Kind"), tr("Name"), tr("Before"), tr("After")}, {}, 4};
    for (const Row &row : rows)
        table.rows << QStringList{kinds[static_cast<int>(row.kind)], row.name, row.before,
                                  row.hasChanged || row.before != row.after ? row.after
                                                                            : tr("The same")};
    return table;
}

QString ChangeReport::detailsOf(const Row &row)
{
    const auto indented = [](const std::string &lines) {
        return qs(lines).replace('\n', "\n      ");
    };
    QStringList lines;
    if (row.parting)
        lines << tr("%1. The first outcome that differs:").arg(row.fight)
              << tr("  Before. %1").arg(indented(row.parting->recorded))
              << tr("  After. %1").arg(indented(row.parting->now));
    if (!row.causes.isEmpty())
        lines << (row.causes.size() == 1 ? tr("The edit behind it:") : tr("The edits behind it:"))
              << "  " + row.causes.join("\n  ");
    else if (row.parting)
        lines << tr("No one edit is behind it; it takes several together.");
    return lines.join('\n');
}

Json ChangeReport::json() const
{
    const auto listOf = [](const QStringList &texts) {
        Json list = Json::array();
        for (const QString &text : texts)
            list.push_back(text.toStdString());
        return list;
    };
    constexpr std::array lists{"scenarios", "checks", "replays"};
    Json json{{"edits", listOf(edits)}};
    for (const char *list : lists)
        json[list] = Json::array();
    for (const Row &row : rows) {
        json[lists.at(static_cast<size_t>(row.kind))].push_back(
            {{"scenario", row.scenarioId},
             {"name", row.name.toStdString()},
             {"changed", row.hasChanged},
             {"before", row.before.toStdString()},
             {"after", row.after.toStdString()},
             {"figures", row.figures},
             {"first_difference", row.parting ? Json{{"fight", row.fight.toStdString()},
                                                     {"event", row.parting->event},
                                                     {"before", row.parting->recorded},
                                                     {"after", row.parting->now}}
                                              : Json()},
             {"edits", listOf(row.causes)}});
    }
    return json;
}

} // namespace skillwright
