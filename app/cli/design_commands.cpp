#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/design/review.h"
#include "engine/skills/merge.h"
#include "models/design/content_changes.h"
#include "models/exchange/help_files.h"
#include "models/exchange/html_report.h"
#include "models/names.h"
#include "models/pictures/growth_diagram.h"
#include "models/pictures/tree_diagram.h"
#include "models/storage/output.h"

#include "engine/design/die_conversion.h"
#include "engine/skills/ladders.h"
#include <QGuiApplication>

namespace skillwright::cli {
namespace {

/// Fonts need an application, though no display.
class Easel
{
public:
    Easel()
        : m_application(m_count, m_arguments.data())
    {}

private:
    std::string m_program = "skillwright-cli";
    std::string m_option = "-platform";
    std::string m_platform = "offscreen";
    std::array<char *, 4> m_arguments{m_program.data(), m_option.data(), m_platform.data(),
                                      nullptr};
    int m_count = 3;
    QGuiApplication m_application;
};

Status wrote(const Call &call, const QString &path)
{
    return call.answer({{"file", path.toStdString()}}, ""); // it may be standard output itself
}

Status ripple(Call &call)
{
    const Content before = ProjectFolder(call.text("--before")).content();
    for (const Content *version : {&before, &call.content()})
        requireReadableTemplates(*version);
    const RippleReport report(before, call.content(), call.characters());
    const QStringList changes = ContentChanges::between(before, call.content(), report);
    Json json = report.json();
    json["summary"] = Json::array();
    std::string text;
    for (const QString &change : changes) {
        json["summary"].push_back(change.toStdString());
        text += change.toStdString() + '\n';
    }
    return call.answer(json, text + (report.entries().empty() ? "" : '\n' + printed(report.table()))
                                 + report.summary().toStdString() + '\n');
}

Character subjectOf(Call &call)
{
    const Lineage lineage = call.lineage();
    if (call.has("--character") == (lineage != Lineage()))
        throw Error("Give either --character, or any of --class, --subclass and --race");
    return call.has("--character") ? call.characters().load(call.text("--character"))
                                   : makeCharacter(call.content(), lineage, {});
}

GrowthTerms termsOf(const Call &call)
{
    GrowthTerms terms{.hasTeacher = call.has("--taught"), .now = timeOf(call)};
    if (call.has("--hours-a-day"))
        terms.hoursADay = call.text("--hours-a-day").toDouble();
    if (!(terms.hoursADay > 0 && terms.hoursADay <= 24))
        throw Error(format("--hours-a-day must be above 0 and at most 24, not '{}'",
                           call.text("--hours-a-day").toStdString()));
    terms.modifier = call.signedOr("--modifier", 0);
    return terms;
}

Json waitJson(const std::optional<Wait> &wait)
{
    return wait ? Json{{"best", wait->best}, {"expected", wait->expected}} : Json();
}

Status grow(Call &call)
{
    const Character character = subjectOf(call);
    const GrowthTerms terms = termsOf(call);
    const GrowthDiagram diagram{
        call.content(), character.skills, timeToGrow(call.content(), character, terms), terms,
        call.has("--best") || call.has("--taught") ? GrowthCase::Best : GrowthCase::Expected};
    if (call.has("--picture")) {
        const Easel easel;
        diagram.picture(900, {}).save(call.text("--picture"));
    }
    const Ladders ladders(call.content());
    Json skills = Json::array();
    for (int position = 0; const SkillGrowth &growth : diagram.growth) {
        Json ranks = Json::array();
        const bool isPerk = ladders.of(character.skills[position].skill).isPerk;
        for (size_t rank = 1; !isPerk && rank < growth.ranks.size(); ++rank)
            ranks.push_back(waitJson(growth.ranks[rank]));
        skills.push_back({{"skill", character.skills[position++].skill},
                          {"known", waitJson(growth.known)},
                          {"ranks", ranks},
                          {"max", waitJson(growth.cap)}});
    }
    return call.answer({{"skills", skills}},
                       printed(DesignTables::growth(diagram.tree, diagram.growth, call.content(),
                                                    terms, diagram.which)));
}

Status review(Call &call)
{
    const Content &content = call.content();
    requireReadableTemplates(content);
    Problems findings = reviewDesign(content, ProgressLine().progress());
    const DesignSettings &design = content.project.design;
    if (!call.has("--silenced"))
        std::erase_if(findings, [&](const Problem &finding) {
            return design.silenceOf(finding.check, finding.about);
        });
    Json list = Json::array();
    for (const Problem &finding : findings) {
        const Silence *silence = design.silenceOf(finding.check, finding.about);
        list.push_back({{"check", finding.check},
                        {"about", finding.about},
                        {"file", fileOf(finding.record)},
                        {"message", finding.text()},
                        {"silenced", silence ? Json(silence->reason) : Json()}});
    }
    return call.answer({{"findings", list}},
                       findings.empty() ? "The checks find nothing.\n"
                                        : printed(DesignTables::findings(findings, content)));
}

Status uses(Call &call)
{
    const std::optional<RecordKind> kind = kindWithNoun(call.text("KIND").toLower().toStdString());
    const bool isStat = call.text("KIND").toLower() == "stat";
    if (!isStat && kind != RecordKind::Skill && kind != RecordKind::Item
        && !(kind && (isTemplate(*kind) || RecordKindSpec::of(*kind)))) {
        std::string others;
        for (const RecordKindSpec &spec : RecordKindSpec::all())
            others += format("{}, ", spec.noun);
        throw Error(
            format("KIND is one of skill, item, stat, {}class, subclass, race and base", others));
    }
    const Subject subject{kind, isStat ? call.text("NAME").toLower().toStdString()
                                       : call.record(*kind, "NAME")};
    if (isStat && !call.content().rules().stats.contains(subject.id))
        throw Error(format("The rules have no stat '{}'", subject.id));
    warnOfUnreadable(call.content());
    const std::vector<Use> found = allUsesOf(subject, call.content(), call.characters());
    const FigureTable table = DesignTables::uses(found, call.content());
    Json list = Json::array();
    for (const Use &use : found) {
        const QStringList &words = table.rows[std::ssize(list)];
        list.push_back({{"kind", nounFor(use.record.kind)},
                        {"id", use.record.id},
                        {"name", words[1].toStdString()},
                        {"how", words[2].toStdString()}});
    }
    return call.answer({{"uses", list}}, found.empty() ? "Nothing uses it.\n" : printed(table));
}

Status convertDie(Call &call)
{
    const Content before = call.content();
    const auto die = static_cast<int>(call.number("--die", 2, limits::dieSides));
    Content after = before;
    convertToDie(after, die);
    const QStringList changes = ContentChanges::between(before, after, {});
    Signature signature = signatureOf(call);
    if (!call.has("--reason"))
        signature.reason = qs(format("Convert from a d{} to a d{}", before.rules().die, die));
    Revisions revisions;
    call.characters().atomically([&] {
        revisions.clear();
        for (const CharacterSummary &summary : call.characters().list()) {
            const Character character = call.characters().load(qs(summary.id));
            revisions.push_back({character, character});
            convertToDie(revisions.back().after, before, die);
        }
        std::vector<Character> newcomers;
        call.characters().commit(revisions, newcomers, signature);
        // If the files are refused, the characters are not stored either.
        if (!call.has("--dry-run"))
            call.folder().save(after);
    });
    std::ranges::for_each(leftUnconverted(before), Call::say);
    return call.answer({{"summary", jsonList(changes)}, {"characters", revisions.size()}},
                       format("{}\nStored characters converted: {}\n",
                              changes.join('\n').toStdString(), revisions.size()));
}

Status publishHelp(Call &call)
{
    const auto [written, removed] = HelpFiles::publish(
        call.content(), call.text("FOLDER"),
        {call.has("--markdown") ? HelpFiles::Format::Markdown : HelpFiles::Format::Text,
         call.has("--numbers")});
    for (const QString &path : removed)
        Call::say(format("Removed {}, whose template is gone.", path.toStdString()));
    return call.answer(
        {{"files", jsonList(written)}, {"removed", jsonList(removed)}},
        format("Wrote {} files into {}\n", written.size(), call.text("FOLDER").toStdString()));
}

Status publishReport(Call &call)
{
    const Easel easel;
    Output::write(call.text("FILE"), htmlReport(call.content(), ProgressLine().progress()));
    return wrote(call, call.text("FILE"));
}

Status publishGraph(Call &call)
{
    const Character character = subjectOf(call);
    QList<Field> fields{Field::St, Field::Max, Field::GoOn};
    if (call.has("--character"))
        fields.prepend(Field::Curr);
    const Easel easel;
    TreeDiagram(character.skills, call.content().skills, fields, {})
        .picture()
        .save(call.text("FILE"));
    return wrote(call, call.text("FILE"));
}

} // namespace

Commands designCommands()
{
    const Argument character{"--character", "A stored character, in place of templates", "NAME"};
    return {
        {"",
         "ripple",
         "What has changed since another version, and what that does to ranks",
         {{"--before", "The project as it was", "PROJECT", true}},
         ripple},
        {"", "grow", "How long each skill takes to open, to reach each rank and to cap",
         withLineage({character,
                      {"--hours-a-day", "Of play, in one sitting (24)", "H"},
                      {"--best", "Show the best case, not the expected one"},
                      {"--taught", "Show the best case, with lessons"},
                      {"--modifier", "On every check (0)", "N"},
                      {"--at", "The time now, for running timers", "TIME"},
                      {"--picture", "Draw the timeline as PNG or SVG", "FILE"}},
                     false),
         grow},
        {"",
         "review",
         "Run the design checks over every combination",
         {{"--silenced", "List silenced findings too"}},
         review},
        {"",
         "uses",
         "Where something is used",
         {{"KIND", "skill, item, stat, class, subclass, race or base"}, {"NAME", "Its name or id"}},
         uses},
        {"",
         "convert-die",
         "Bring the project and its stored characters to another die",
         {{"--die", "Its sides", "N", true},
          {"--reason", "Why, for the history", "TEXT"},
          {"--dry-run", "Show the result, and store nothing"}},
         convertDie},
        {"publish",
         "help",
         "Write help files for players",
         {{"FOLDER", "Where to"},
          {"--markdown", "As Markdown, not plain text"},
          {"--numbers", "Show numbers as well as ranks"}},
         publishHelp},
        {"publish",
         "report",
         "Write the whole design as one HTML file",
         {{"FILE", "Where to"}},
         publishReport},
        {"publish", "graph", "Draw a skill tree",
         withLineage({{"FILE", "A PNG or an SVG"}, character}, false), publishGraph}};
}

} // namespace skillwright::cli
