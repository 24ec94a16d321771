#include "widgets/debugger/condition_form.h"

#include "engine/combat/fight_mode.h"
#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QSpinBox>

#include <functional>
#include <utility>

namespace skillwright {

namespace {

using Options = QList<std::pair<QString, QString>>;

/// Below its least it reads "Any".
QSpinBox *anyOrNumber(const QString &name, std::optional<int> value, int least)
{
    auto *spin = new QSpinBox;
    spin->setAccessibleName(name);
    spin->setRange(least - 1, limits::number);
    spin->setSpecialValueText(ConditionForm::tr("Any"));
    spin->setValue(value.value_or(least - 1));
    return spin;
}

std::optional<int> numberIn(const QSpinBox *spin)
{
    return spin->value() == spin->minimum() ? std::nullopt : std::optional(spin->value());
}

Bounds boundsIn(const std::pair<QSpinBox *, QSpinBox *> &row)
{
    return {numberIn(row.first), numberIn(row.second)};
}

/// `noun` is what the two numbers count.
std::pair<QSpinBox *, QSpinBox *> addBounds(FormDialog &dialog, const QString &label,
                                            const QString &noun, const Bounds &bounds, int least)
{
    QSpinBox *from =
        anyOrNumber(ConditionForm::tr("At least so many %1").arg(noun), bounds.least, least);
    QSpinBox *to =
        anyOrNumber(ConditionForm::tr("At most so many %1").arg(noun), bounds.most, least);
    auto *title = new QLabel(label);
    title->setBuddy(from);
    dialog.form()->addRow(
        title, box(QBoxLayout::LeftToRight, {from, new QLabel(ConditionForm::tr("to")), to}));
    return {from, to};
}

/// What is chosen stays on offer, even if the project no longer has it.
QComboBox *addOptions(FormDialog &dialog, const QString &label, const QString &none,
                      const Options &options, const std::string &chosen)
{
    QComboBox *combo = dialog.addChoice(label);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(36);
    if (!none.isEmpty())
        combo->addItem(none, "");
    for (const auto &[text, value] : options) {
        if (combo->findData(value) < 0)
            combo->addItem(text, value);
    }
    if (!chosen.empty() && combo->findData(qs(chosen)) < 0)
        combo->addItem(qs(chosen), qs(chosen));
    combo->setCurrentIndex(std::max(combo->findData(qs(chosen)), 0));
    return combo;
}

Options fightersIn(const Encounter &encounter)
{
    Options options;
    for (const Combatant &fighter : encounter.fighters)
        options.emplace_back(qs(fighter.character.name), qs(fighter.character.name));
    return options;
}

Options skillsIn(const Encounter &encounter)
{
    Options options;
    for (const Combatant &fighter : encounter.fighters) {
        for (const SkillRow &row : fighter.character.skills)
            options.emplace_back(qs(encounter.catalogue.nameOf(row.skill)), qs(row.skill));
    }
    for (const Defence &defence : encounter.rules.combat.defences)
        options.emplace_back(qs(encounter.catalogue.nameOf(defence.skill)), qs(defence.skill));
    std::ranges::sort(options);
    return options;
}

/// Of the kinds of event whose phrase has that blank.
Options stepsIn(const Encounter &encounter, std::string_view blank)
{
    Options options;
    for (const EventKindSpec *kind : EventKindSpec::all()) {
        for (const NamedStep &step :
             kind->fills(blank) ? kind->steps(encounter) : std::vector<NamedStep>())
            options.emplace_back(qs(step.title), qs(step.key));
    }
    return options;
}

} // namespace

/// The rows for one sort of event. Only those that its kind has a use for are shown.
class PatternRows
{
    Q_DECLARE_TR_FUNCTIONS(ConditionForm)

public:
    /// Only the main event's rows have mnemonics.
    PatternRows(FormDialog &dialog, const Encounter &encounter, const EventPattern &start,
                bool isEarlier)
        : m_form(*dialog.form())
        , m_isEarlier(isEarlier)
    {
        Options kinds;
        for (const EventKindSpec *each : EventKindSpec::all()) {
            if (canHappen(*each, encounter.rules))
                kinds.emplace_back(qs(translated(each->condition)), qs(each->key));
        }
        const auto add = [&](const QString &label, const QString &none, const Options &options,
                             const std::string &chosen) {
            QComboBox *combo = addOptions(dialog, titled(label), none, options, chosen);
            name(combo);
            return combo;
        };
        m_kind = addOptions(dialog, isEarlier ? tr("Only a&fter") : tr("&In which"),
                            isEarlier ? tr("The start of the fight") : tr("Anything happens"),
                            kinds, start.kind ? std::string((*start.kind)->key) : "");
        m_step = add(tr("St&ep"), {}, stepsIn(encounter, "{step}"), start.step);
        m_says = add(tr("&Message"), {}, stepsIn(encounter, "{says}"), start.says);
        m_who = add(tr("&Who"), tr("Anyone"), fightersIn(encounter), start.fighter);
        m_skill = add(tr("&Skill"), tr("Any"), skillsIn(encounter), start.skill);
        m_move = add(tr("With"), tr("Anything"), {}, start.move);
        m_against = add(tr("A&gainst"), tr("Anyone"), fightersIn(encounter), start.against);
        m_defence = add(tr("&Defender's skill"), tr("Any"), skillsIn(encounter), start.defence);
        m_amount = addBounds(dialog, titled(tr("Amo&unt, from")), tr("points"), start.amount, 0);
        m_round = anyOrNumber({}, start.round, 1);
        m_form.addRow(labelFor(titled(tr("In round")), m_round),
                      box(QBoxLayout::LeftToRight, {m_round}));
        for (QSpinBox *spin : {m_amount.first, m_amount.second, m_round})
            name(spin);
    }

    std::optional<EventKind> kind() const
    {
        const auto found = std::ranges::find(EventKindSpec::all(), chosenId(m_kind),
                                             [](const EventKindSpec *each) { return each->key; });
        return found == EventKindSpec::all().end() ? std::nullopt
                                                   : std::optional<EventKind>(**found);
    }

    void showWhatApplies()
    {
        const std::optional<EventKind> chosen = kind();
        const auto has = [&](const auto &test, auto... more) {
            return chosen && std::invoke(test, chosen->operator->(), more...);
        };
        m_form.setRowVisible(m_step, has(&EventKindSpec::fills, "{step}"));
        m_form.setRowVisible(m_says, has(&EventKindSpec::fills, "{says}"));
        m_form.setRowVisible(m_who, chosen.has_value());
        m_form.setRowVisible(m_skill, has(&EventKindSpec::hasSkill));
        m_form.setRowVisible(m_move, has(&EventKindSpec::isOfAttack) && m_move->count() > 1);
        m_form.setRowVisible(m_against, has(&EventKindSpec::hasTarget));
        m_form.setRowVisible(m_defence, chosen == avertedKind);
        m_form.setRowVisible(m_amount.first->parentWidget(), has(&EventKindSpec::hasAmount));
        m_form.setRowVisible(m_round->parentWidget(), has(&EventKindSpec::hasRound));

        // With two fighters in it, "who" and "skill" would be either's.
        const bool isAverted = chosen == avertedKind;
        retitle(m_who, isAverted ? tr("&Whose blow") : tr("&Who"));
        retitle(m_skill, isAverted ? tr("Attacker's &skill") : tr("&Skill"));
        retitle(m_against, isAverted ? tr("A&verted by") : tr("A&gainst"));
    }

    EventPattern pattern() const
    {
        const auto text = [](const QComboBox *combo) {
            return combo->isHidden() ? "" : chosenId(combo);
        };
        return {kind(),
                text(m_who),
                text(m_skill),
                m_amount.first->parentWidget()->isHidden() ? Bounds() : boundsIn(m_amount),
                text(m_against),
                text(m_defence),
                text(m_move),
                m_round->parentWidget()->isHidden() ? std::nullopt : numberIn(m_round),
                text(m_step),
                text(m_says)};
    }

private:
    QString titled(QString label) const
    {
        return "    " + (m_isEarlier ? label.remove('&') : label);
    }

    void name(QWidget *field) const
    {
        const QString own = field->accessibleName().trimmed();
        field->setAccessibleName(m_isEarlier ? tr("%1, before that").arg(own) : own);
    }

    void retitle(QWidget *field, const QString &label) const
    {
        static_cast<QLabel *>(m_form.labelForField(field))->setText(titled(label));
        field->setAccessibleName(QString(label).remove('&'));
        name(field);
    }

    QFormLayout &m_form;
    bool m_isEarlier;
    QComboBox *m_kind;
    QComboBox *m_step;
    QComboBox *m_says;
    QComboBox *m_who;
    QComboBox *m_skill;
    QComboBox *m_move;
    QComboBox *m_against;
    QComboBox *m_defence;
    std::pair<QSpinBox *, QSpinBox *> m_amount;
    QSpinBox *m_round;
};

ConditionForm::ConditionForm(FormDialog &dialog, std::shared_ptr<const Encounter> encounter,
                             const FightCondition &start)
    : m_dialog(dialog)
    , m_encounter(std::move(encounter))
    , m_event(std::make_unique<PatternRows>(dialog, *m_encounter, start.event, false))
    , m_presence(new QComboBox)
    , m_times(new QSpinBox)
    , m_inARow(new QCheckBox(tr("In &a row")))
    , m_chance(plainLabel())
{
    m_presence->setAccessibleName(tr("Whether it happens"));
    m_presence->addItems({tr("It happens"), tr("It does not happen")});
    m_presence->setCurrentIndex(start.withoutEvent ? 1 : 0);
    m_times->setRange(1, limits::number);
    m_times->setValue(start.times);
    m_times->setSpecialValueText(tr("once or more"));
    m_times->setSuffix(tr(" times or more"));
    m_inARow->setToolTip(tr("In successive attacks of one fighter"));
    m_inARow->setChecked(start.inARow);
    dialog.form()->addRow(labelFor("    " + tr("&How often"), m_times),
                          box(QBoxLayout::LeftToRight, {m_presence, m_times, m_inARow}));
    m_times->setAccessibleName(tr("How often"));
    m_after = std::make_unique<PatternRows>(dialog, *m_encounter, start.after, true);
    addOutcome(start);

    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 96);
    m_chance->setAccessibleName(tr("Chance"));
    m_chance->setMinimumHeight(2 * dialog.fontMetrics().lineSpacing());
    m_chance->setTextInteractionFlags(Qt::TextSelectableByMouse);
    dialog.addBody(m_chance);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &reason) { showMessage(m_chance, reason, Tone::Warning); });
    dialog.whenChosen([form = QPointer(this)] {
        if (form)
            form->follow();
    });
    follow();
}

ConditionForm::~ConditionForm() = default;

void ConditionForm::addOutcome(const FightCondition &start)
{
    Options winners;
    for (int side = 0; side < m_encounter->sideCount(); ++side)
        winners.emplace_back(FightTables::wins(*m_encounter, side),
                             qs(m_encounter->sideName(side)));
    m_winner = addOptions(m_dialog, tr("&Outcome"), tr("Any"), winners, start.winner);
    m_winner->addItem(tr("A draw"));
    if (start.isDraw)
        m_winner->setCurrentIndex(m_winner->count() - 1);
    const ModeTraits traits = m_encounter->mode().traits();
    m_rounds = addBounds(m_dialog,
                         traits.unitOfTime == ModeTraits().unitOfTime ? tr("&Rounds, from")
                                                                      : tr("Seconds, f&rom"),
                         tr("rounds"), start.rounds, 1);
    m_healthOf = addOptions(m_dialog, tr("Health &left to"), tr("It does not matter"),
                            fightersIn(*m_encounter), start.healthOf);
    m_health = addBounds(m_dialog, "    " + tr("From"), tr("points of health"), start.health, 0);
    m_lives = addBounds(m_dialog, tr("Lives left, from"), tr("lives"), start.lives, 0);
    m_dialog.form()->setRowVisible(m_lives.first->parentWidget(), traits.hasLives);
}

FightCondition ConditionForm::condition() const
{
    const EventPattern event = m_event->pattern();
    const std::string healthOf = chosenId(m_healthOf);
    FightCondition condition{chosenId(m_winner),
                             m_winner->currentIndex() == m_winner->count() - 1,
                             boundsIn(m_rounds),
                             event,
                             event.kind ? m_times->value() : 1,
                             m_inARow->isEnabled() && m_inARow->isChecked(),
                             event.kind && m_presence->currentIndex() == 1,
                             m_after->pattern(),
                             healthOf,
                             healthOf.empty() ? Bounds() : boundsIn(m_health),
                             boundsIn(m_lives)};
    requirePossible(condition, *m_encounter);
    return condition;
}

void ConditionForm::follow()
{
    m_event->showWhatApplies();
    m_after->showWhatApplies();
    const std::optional<EventKind> kind = m_event->kind();
    m_dialog.form()->setRowVisible(m_times->parentWidget(), kind.has_value());
    m_dialog.form()->setRowVisible(m_health.first->parentWidget(), m_healthOf->currentIndex() > 0);
    m_inARow->setEnabled(kind && (*kind)->hasTarget());
    m_dialog.showError({});
    m_dialog.layout()->activate();
    m_dialog.resize(m_dialog.width(), m_dialog.sizeHint().height());

    try {
        const FightCondition now = condition();
        if (std::exchange(m_asked, now) == now)
            return;
        m_often.reset();
        showMessage(m_chance, tr("Working out how often\u2026"), Tone::Muted);
        m_job.start(
            [now, encounter = m_encounter](const Progress &progress) {
                return howOften(*encounter, now, Effort::thorough(), progress);
            },
            [this](const HowOften &often) {
                m_often = often;
                showMessage(m_chance, qs(showHowOften(often)),
                            often.whyNever.empty() ? Tone::Notice : Tone::Warning);
                Q_EMIT oftenChanged();
            });
    } catch (const Error &error) {
        m_job.cancel();
        m_asked.reset();
        m_often.reset();
        showMessage(m_chance, error.what(), Tone::Warning);
    }
}

} // namespace skillwright
