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
#include "widgets/debugger/fight_log_view.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>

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

/// At 0 it reads "Any".
QSpinBox *anyOrNumber(const QString &name, int value, int most)
{
    auto *spin = new QSpinBox;
    spin->setAccessibleName(name);
    spin->setRange(0, most);
    spin->setSpecialValueText(FightDialogs::tr("Any"));
    spin->setValue(value > most ? 0 : value);
    return spin;
}

QComboBox *addChoice(FormDialog &dialog, const QString &label, const QString &none,
                     const QList<std::pair<QString, QVariant>> &options, const QVariant &chosen)
{
    QComboBox *combo = dialog.addChoice(label);
    combo->addItem(none);
    for (const auto &[text, value] : options)
        combo->addItem(text, value);
    combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
    return combo;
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
                      log->showPosition(rebuilt.position, true);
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

std::optional<FightCondition> FightDialogs::condition(QWidget *parent, const Encounter &encounter,
                                                      const FightCondition &last)
{
    FormDialog dialog(tr("Find a Fight"), tr("Find"), parent);
    QList<std::pair<QString, QVariant>> winners;
    for (int side = 0; side < encounter.sideCount(); ++side)
        winners.emplace_back(FightTables::wins(encounter, side), side);
    winners.emplace_back(tr("A draw"), FightCondition::draw);
    QComboBox *winner = addChoice(dialog, tr("&Outcome"), tr("Any"), winners,
                                  last.winner ? *last.winner : QVariant());

    QSpinBox *fewest =
        anyOrNumber(tr("At least so many rounds"), last.rounds.least, limits::rounds);
    QSpinBox *most = anyOrNumber(tr("At most so many rounds"), last.rounds.most, limits::rounds);
    auto *rounds = new QLabel(tr("&Rounds, from"));
    rounds->setBuddy(fewest);
    dialog.form()->addRow(rounds,
                          box(QBoxLayout::LeftToRight, {fewest, new QLabel(tr("to")), most}));

    QList<std::pair<QString, QVariant>> kinds;
    for (const EventKindSpec *each : EventKindSpec::all()) {
        if (canHappen(*each, encounter.rules))
            kinds.emplace_back(qs(each->condition), EventKind(*each).position());
    }
    QList<std::pair<QString, QVariant>> fighters;
    QList<std::pair<QString, QVariant>> skills;
    for (const Combatant &fighter : encounter.fighters) {
        appendOnce(fighters,
                   std::pair(qs(fighter.character.name), QVariant(qs(fighter.character.name))));
        for (const SkillRow &row : fighter.character.skills)
            appendOnce(skills, std::pair(qs(encounter.catalogue.nameOf(row.skill)),
                                         QVariant(qs(row.skill))));
    }
    std::ranges::sort(skills, {}, &std::pair<QString, QVariant>::first);
    const EventPattern was = last.event.value_or(EventPattern());
    QComboBox *kind = addChoice(dialog, tr("&In which"), tr("Anything happens"), kinds,
                                last.event ? was.kind.position() : QVariant());
    QComboBox *who = addChoice(dialog, tr("&Who"), tr("Anyone"), fighters, qs(was.fighter));
    QComboBox *skill = addChoice(dialog, tr("&Skill"), tr("Any"), skills, qs(was.skill));
    QSpinBox *amount = anyOrNumber({}, was.atLeast.value_or(0), limits::number);
    dialog.form()->addRow(labelFor(tr("For at &least"), amount),
                          box(QBoxLayout::LeftToRight, {amount}));
    amount->setSuffix(tr(" points"));
    QSpinBox *times = anyOrNumber({}, last.times, limits::number);
    times->setMinimum(1);
    times->setSpecialValueText(tr("Once or more"));
    times->setSuffix(tr(" times or more"));
    auto *inARow = new QCheckBox(tr("In &a row"));
    inARow->setToolTip(tr("In successive attacks of one fighter"));
    inARow->setChecked(last.inARow);
    dialog.form()->addRow(labelFor(tr("&How often"), times),
                          box(QBoxLayout::LeftToRight, {times, inARow}));
    const auto chosenKind = [&] { return EventKind::at(kind->currentData().toInt()); };
    const auto enable = [&] {
        who->setEnabled(kind->currentIndex() > 0);
        skill->setEnabled(who->isEnabled() && chosenKind()->hasSkill());
        amount->setEnabled(who->isEnabled() && chosenKind()->hasAmount());
        times->setEnabled(who->isEnabled());
        inARow->setEnabled(who->isEnabled() && chosenKind()->isOfAttack);
    };
    dialog.whenChosen(enable);
    enable();

    FightCondition condition;
    const bool accepted = dialog.run([&] {
        condition = {.rounds = {fewest->value(), most->value() > 0 ? most->value() : INT_MAX}};
        if (winner->currentIndex() > 0)
            condition.winner = winner->currentData().toInt();
        if (kind->currentIndex() > 0)
            condition.event = {chosenKind(), who->currentData().toString().toStdString(),
                               skill->isEnabled() ? skill->currentData().toString().toStdString()
                                                  : "",
                               amount->isEnabled() ? std::optional(amount->value()) : std::nullopt};
        condition.times = times->value();
        condition.inARow = inARow->isEnabled() && inARow->isChecked();
        requirePossible(condition, encounter);
    });
    return accepted ? std::optional(condition) : std::nullopt;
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
