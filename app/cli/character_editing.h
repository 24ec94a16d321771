#pragma once

#include "app/cli/command.h"
#include "engine/skills/branching.h"
#include "engine/skills/trainer.h"
#include "models/strings.h"

/// What the commands that change characters have in common.
namespace skillwright::cli {

/// Adds a rule system's keys to what `character gain` answers, and says what it has to.
using ReportGain = void (*)(Json &, const Gain &, const Content &);

/// Adds --reason, --author and --dry-run.
Command signedCommand(Command command);
/// For a change that staff make, which --request can propose instead.
Command storing(Command command);
Signature signatureOf(const Call &call);

/// The row that an argument names. It may be for a skill that the catalogue has lost.
int rowOf(Call &call, const Character &character, const QString &argument);
/// Changes the character that NAME names, says what changed, and answers with its sheet.
Status editCharacter(Call &call, const std::function<Branchings(Character &)> &edit);
/// Works out a change and stores it, in one transaction, and answers with each value before and
/// after. `whyNothing` is said if it changes nobody.
Status commitAll(Call &call, const Signature &signature,
                 const std::function<RosterChange()> &workOut, const std::string &whyNothing = {});

Json changesJson(const Changes &changes);

/// What an argument holds between commas.
QStringList listIn(const QString &text);
int wholeNumber(const QString &text);
/// --at, or else now.
Instant timeOf(const Call &call);

/// As the rules spell the name of something in the list.
std::string spelling(const QString &typed, const auto &list)
{
    for (const auto &each : list) {
        if (nameKey(qs(each.name)) == nameKey(typed))
            return each.name;
    }
    return typed.trimmed().toStdString();
}

} // namespace skillwright::cli
