#include "app/cli/command.h"
#include "app/cli/fighting.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "models/balance/proposal_report.h"
#include "models/balance/tuning_report.h"
#include "models/names.h"
#include "models/proposals/proposal_folder.h"
#include "models/storage/output.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace skillwright::cli {

namespace {

/// What `matchups` shows, unless --stages says otherwise.
Goal goalGivenBy(Call &call)
{
    static const QRegularExpression band(
        R"(^\s*(\d+(?:\.\d+)?)%?\s*(?:-|\x{2013}|to)\s*(\d+(?:\.\d+)?)%?\s*$)");
    Goal goal{.stages = {MatchupTerms().growth}};
    for (const QString &name : call.text("--classes").split(',', Qt::SkipEmptyParts))
        goal.classes.push_back(Names::require(call.content(), RecordKind::Class, name.trimmed()));
    if (call.has("--stages"))
        goal.stages.clear();
    for (const QString &stage : call.text("--stages").split(',', Qt::SkipEmptyParts))
        appendOnce(goal.stages, static_cast<int>(parseUnsigned(stage.trimmed().toStdString(),
                                                               "--stages", 0, 100)));
    if (call.has("--band")) {
        const QRegularExpressionMatch match = band.match(call.text("--band"));
        if (!match.hasMatch())
            throw Error(format("--band takes two percentages, as in 45-55, and not '{}'",
                               call.text("--band").toStdString()));
        goal.least = Table::parseNumber(match.captured(1));
        goal.most = Table::parseNumber(match.captured(2));
    }
    return goal;
}

Balance balanceAskedFor(Call &call)
{
    const Balance &own = call.content().project.design.balance;
    if (call.has("--classes"))
        return {.goals = {goalGivenBy(call)}, .leeway = own.leeway};
    if (call.has("--band") || call.has("--stages"))
        throw Error("--band and --stages go with --classes");
    if (own.goals.empty())
        throw Error("The project has no goals. Add some on the Balance page, or give --classes");
    return own;
}

Status tuneClasses(Call &call)
{
    const Content before = call.content();
    const Balance balance = balanceAskedFor(call);
    ProposalFolder proposals(call.folder().path());
    const QString id = call.has("--keep") ? proposals.newIdFor(call.text("--keep")) : QString();

    const Tuning tuning =
        tune(before, balance, storedCharacters(call),
             static_cast<int>(call.numberOr("--threads", 0, 1, 256)), ProgressLine().progress());

    const TuningReport report(before, balance.goals);
    Json all = Json::array();
    std::string text;
    for (const Suggestion &suggestion : tuning.suggestions) {
        Content after = before;
        suggestion.applyTo(after);
        const RippleReport ripple(before, after, call.characters());
        all.push_back(report.json(suggestion));
        all.back()["ripple"] = ripple.json();
        text +=
            (text.empty() ? "" : "\nOr else:\n") + line(report.summary(suggestion, tuning.before));
        if (!suggestion.edits.empty())
            text += printed(report.edits(suggestion)) + line(ripple.summary());
    }
    for (const std::string &sentence : tuning.obstacles)
        text += sentence + '\n';

    const Suggestion &first = tuning.suggestions.front();
    Content after = before;
    first.applyTo(after);
    if (!id.isEmpty() && !first.edits.empty()) {
        Proposal proposal{call.text("--keep").simplified()};
        proposal.take(before, after);
        proposals.write(id, proposal);
        text +=
            format("The first edits are kept as the proposal '{}'.\n", proposal.name.toStdString());
    }
    const bool applies = call.has("--apply") && first.meetsGoals() && !first.edits.empty();
    if (applies)
        call.folder().save(after);
    if (call.has("--apply"))
        text += applies ? "The first edits have been made.\n" : "Nothing has been changed.\n";
    Json json = all.front();
    json.update({{"applied", applies},
                 {"conflicts", tuning.obstacles},
                 {"alternatives", Json(all.begin() + 1, all.end())}});
    return call.answer(json, text, first.meetsGoals() ? Status::Done : Status::Failed);
}

Proposal proposalNamedBy(Call &call)
{
    const ProposalFolder folder(call.folder().path());
    const QString name = call.text("PROPOSAL");
    if (const QString id = folder.idOf(name); !id.isEmpty())
        return folder.all()[id];
    if (QFileInfo::exists(name))
        return ProposalFolder::read(name);
    fail((QStringList{QString("There is no proposal or file called '%1'").arg(name)}
          + folder.faults())
             .join('\n'));
}

Status answerWithProposal(Call &call, const ProposalReport &report, const QString &outcome = {})
{
    QStringList lines = report.changes() + report.clashes() << report.ripple().summary() << outcome;
    if (report.changes().isEmpty())
        lines = report.clashes() + QStringList{"The project has all of its edits already."};
    return call.answer({{"changes", jsonList(report.changes())},
                        {"clashes", jsonList(report.clashes())},
                        {"ripple", report.ripple().json()}},
                       line(lines.join('\n').trimmed()));
}

Status showProposal(Call &call)
{
    const ProposalReport report(proposalNamedBy(call), call.content(), call.characters());
    if (call.has("--html"))
        Output::write(call.text("--html"),
                      report.html(storedCharacters(call), ProgressLine().progress()));
    return answerWithProposal(call, report);
}

Status applyProposal(Call &call)
{
    const ProposalReport report(proposalNamedBy(call), call.content(), call.characters());
    if (!report.clashes().isEmpty() && !call.has("--insist"))
        fail(report.clashes().join('\n')
             + "\nNothing has been changed. Add --insist to apply it all the same");
    call.folder().save(report.after());
    return answerWithProposal(call, report, "These edits have been made.");
}

} // namespace

Commands balanceCommands()
{
    const Argument proposal{"PROPOSAL", "One of the project's, by name, or a file"};
    return {{"",
             "tune",
             "Find the fewest and smallest edits that meet the project's goals",
             {{"--classes", "In place of the goals: make these classes even", "A,B,C"},
              {"--band", "How often each should beat each other, in percent (45-55)", "LEAST-MOST"},
              {"--stages", "At these stages of growth, in percent (50)", "P,Q"},
              {"--apply", "Make the edits, if they meet the goals"},
              {"--keep", "Keep them as a proposal of this name", "NAME"},
              {"--threads", "How many to use (one on each core)", "N"}},
             tuneClasses},
            {"proposal",
             "show",
             "What a proposal would change",
             {proposal, {"--html", "Also write it as a web page, with the matchups", "FILE"}},
             showProposal},
            {"proposal",
             "apply",
             "Make a proposal's edits",
             {proposal, {"--insist", "Even over values that have changed since"}},
             applyProposal}};
}

} // namespace skillwright::cli
