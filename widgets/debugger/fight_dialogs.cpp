#include "widgets/debugger/fight_dialogs.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "models/exchange/roll_list.h"
#include "models/fights/fight_tables.h"
#include "models/replays/replay_file.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/condition_form.h"
#include "widgets/debugger/fight_log_view.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSettings>

namespace skillwright {
namespace {

constexpr auto folderSetting = "replayFolder";

/// A fight as far as some typed numbers decide it.
struct Rebuilt
{
    SharedFight fight;
    int position = 0;
    QString next;
};

Rebuilt rebuild(const LoggedFight &from, const QString &text)
{
    const TypedFight typed = RollList::rebuild(from.encounter, from.script, text);
    const auto fight = std::make_shared<const LoggedFight>(logFight(from.encounter, typed.script));
    if (typed.next) {
        const Roll &roll = *std::ranges::find(fight->log.rolls, *typed.next, &Roll::key);
        return {fight, roll.event,
                FightDialogs::tr("Next: a d%1 for %2. From there on, the seed decides.")
                    .arg(QString::number(roll.sides), qs(describeRoll(roll.key, from.encounter)))};
    }
    const QString outcome = qs(describeOutcome(fight->log.outcome, from.encounter));
    return {fight, countOf(fight->log.events),
            typed.spare == 0 ? FightDialogs::tr("That is the whole fight. %1.").arg(outcome)
                             : FightDialogs::tr("%1. Numbers left over: %2.")
                                   .arg(outcome, QString::number(typed.spare))};
}

QString replayFilter()
{
    return FightDialogs::tr("Replays (*.%1 *.json);;All files (*)").arg(ReplayFile::suffix());
}

QString remembered(const QString &path)
{
    if (!path.isEmpty())
        QSettings().setValue(folderSetting, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

std::optional<FightScript> FightDialogs::typeRolls(QWidget *parent, const SharedFight &fight)
{
    FormDialog dialog(tr("Type Rolls"), tr("Use These Rolls"), parent);
    const QString forced = RollList::textOf(fight->log);
    auto *text = new QPlainTextEdit(forced.isEmpty() ? forced : forced + ' ');
    text->setTabChangesFocus(true);
    text->setFixedHeight(text->fontMetrics().lineSpacing() * 4 + 14);
    text->moveCursor(QTextCursor::End);
    QLabel *next = plainLabel({}, Tone::Notice);
    next->setAccessibleName(tr("Next roll"));
    auto *log = new FightLogView(tr("The fight so far"));
    dialog.form()->addRow(labelFor(tr("&Rolls"), text), text);
    dialog.form()->addRow(
        QString(), plainLabel(tr("Each die in the order thrown, or a pasted log. Type ? for a roll "
                                 "that is not known, and =9 for damage dice that came to 9. A "
                                 "die that only picks the wording is not asked for."),
                              Tone::Muted));
    dialog.addBody(box(QBoxLayout::TopToBottom, {next, log}, log));
    dialog.resize(720, 480);

    BackgroundJob job;
    const auto refresh = [&] {
        dialog.showError({});
        job.start([fight, typed = text->toPlainText()](
                      const Progress &) { return rebuild(*fight, typed); },
                  [&](const Rebuilt &rebuilt) {
                      showMessage(next, rebuilt.next, Tone::Notice);
                      log->showFight(rebuilt.fight);
                      log->showPosition(rebuilt.position);
                  });
    };
    QObject::connect(&job, &BackgroundJob::failed, next,
                     [next](const QString &reason) { showMessage(next, reason, Tone::Error); });
    QObject::connect(text, &QPlainTextEdit::textChanged, &job, refresh);
    refresh();

    std::optional<FightScript> script;
    dialog.run([&] {
        next->hide();
        script = RollList::rebuild(fight->encounter, fight->script, text->toPlainText()).script;
    });
    return script;
}

std::optional<FightCondition>
FightDialogs::condition(QWidget *parent, const std::shared_ptr<const Encounter> &encounter,
                        const FightCondition &last)
{
    FormDialog dialog(tr("Find a Fight"), tr("Find"), parent);
    const ConditionForm form(dialog, encounter, last);
    std::optional<FightCondition> condition;
    dialog.run([&] { condition = form.condition(); });
    return condition;
}

QString FightDialogs::replayToSave(QWidget *parent, const LoggedFight &fight)
{
    QFileDialog dialog(parent, tr("Save Replay"), QSettings().value(folderSetting).toString(),
                       replayFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ReplayFile::suffix());
    dialog.selectFile(
        qs(format("{}-{}-{}.", fight.encounter.scenario.id, fight.script.seed, fight.script.index))
        + ReplayFile::suffix());
    return remembered(dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0)
                                                         : QString());
}

QString FightDialogs::replayToOpen(QWidget *parent)
{
    return remembered(QFileDialog::getOpenFileName(
        parent, tr("Open Replay"), QSettings().value(folderSetting).toString(), replayFilter()));
}

} // namespace skillwright
