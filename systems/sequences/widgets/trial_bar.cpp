#include "systems/sequences/widgets/trial_bar.h"

#include "models/names.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/dry_run/odds_bar.h"
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace skillwright::sequences {

namespace {

/// So that each sequence opens on the fight that was last looked at.
constexpr auto trialSetting = "sequenceTrial";

} // namespace

TrialBar::TrialBar(SequenceEditor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_scenarios(new QComboBox)
    , m_attacker(new QComboBox)
    , m_defender(new QComboBox)
    , m_lack(plainLabel())
    , m_remedy(new QPushButton)
{
    for (QComboBox *combo : {m_scenarios, m_attacker, m_defender}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(combo == m_scenarios ? 16 : 10);
    }
    QToolButton *open = iconButton(iconFor(RecordKind::Scenario), tr("Open the scenario"));
    m_choices =
        box(QBoxLayout::LeftToRight, {labelFor(tr("Fi&gures for"), m_scenarios), m_scenarios, open,
                                      labelFor(tr("done &by"), m_attacker), m_attacker,
                                      labelFor(tr("agai&nst"), m_defender), m_defender});
    m_lack->setAccessibleName(tr("What is missing"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_lack, m_remedy}, m_lack));
    layout->addWidget(m_choices);

    connect(open, &QToolButton::clicked, this,
            [this] { Q_EMIT openRequested({RecordKind::Scenario, chosenId(m_scenarios)}, {}); });
    connect(m_remedy, &QPushButton::clicked, this, &TrialBar::remedy);
    connect(m_scenarios, &QComboBox::activated, this, [this] {
        openOn(chosenId(m_scenarios));
        follow(chosenId(m_scenarios));
    });
    for (const QComboBox *combo : {m_attacker, m_defender})
        connect(combo, &QComboBox::activated, this, &TrialBar::chooseFighters);
    connect(&editor.project(), &Project::changed, this,
            when(&ProjectChange::touchesContent, [this] { refresh(); }));
    refresh();
}

TrialBar::~TrialBar() = default;

void TrialBar::openOn(const std::string &scenario)
{
    QSettings().setValue(trialSetting, qs(scenario));
}

bool TrialBar::areSequencesUsed() const
{
    const Content &content = m_editor.project().content();
    const bool isAnyFight =
        content.rules().combat.mode == sequencesMode || m_scenarios->count() > 0;
    return isAnyFight && content.rules().has(sequencesSystem)
           && content.contains({sequenceKind, rulesOf(content.rules()).turn});
}

void TrialBar::refresh()
{
    if (!m_editor.record())
        return;
    const Content &content = m_editor.project().content();
    const QVariant chosen = m_scenario ? qs(m_scenario->id()) : QSettings().value(trialSetting);
    m_scenarios->clear();
    for (const Scenario &scenario : content.scenarios) {
        if (isInSequences(scenario, content.rules()))
            m_scenarios->addItem(qs(scenario.name), qs(scenario.id));
    }
    m_scenarios->setCurrentIndex(std::max(m_scenarios->findData(chosen), 0));
    const bool isUsed = areSequencesUsed();
    const bool hasFight = isUsed && m_scenarios->count() > 0;
    showMessage(
        m_lack,
        hasFight ? QString()
        : isUsed
            ? tr("Each step's figures are worked out for a scenario, and the project has none.")
            : tr("The project's fights do not use its sequences yet."),
        Tone::Notice);
    const bool hasTurn = content.contains({sequenceKind, rulesOf(content.rules()).turn});
    m_remedy->setText(isUsed    ? tr("Make a Scenario")
                      : hasTurn ? tr("Fight by Sequences")
                                : tr("Use This One Each Turn"));
    m_remedy->parentWidget()->setVisible(!hasFight);
    m_choices->setVisible(hasFight);
    follow(hasFight ? chosenId(m_scenarios) : "");
}

void TrialBar::follow(const std::string &scenario)
{
    if ((m_scenario ? m_scenario->id() : "") == scenario)
        return;
    m_odds.reset();
    m_profile.reset();
    m_scenario.reset();
    m_attacker->clear();
    m_defender->clear();
    Q_EMIT figuresChanged({}, {});
    if (scenario.empty())
        return;
    m_scenario = std::make_unique<LiveScenario>(m_editor.project(), scenario);
    m_profile = std::make_unique<LiveProfile>(*m_scenario, m_editor.key().id);
    m_odds = std::make_unique<OddsBar>(*m_scenario);
    layout()->addWidget(m_odds.get());
    connect(m_scenario.get(), &LiveScenario::encounterChanged, this, &TrialBar::listFighters);
    connect(m_profile.get(), &LiveProfile::changed, this,
            [this] { Q_EMIT figuresChanged(m_profile->result(), m_profile->remark()); });
    m_scenario->setWatched(isVisible());
}

void TrialBar::listFighters()
{
    const SharedEncounter &encounter = m_scenario->encounter();
    if (!encounter)
        return;
    const Library &library = encounter->systemRecords[sequenceKind];
    const int listed = m_attacker->count();
    QStringList names{tr("anyone")};
    int firstUser = 0;
    for (const Combatant &fighter : encounter->fighters) {
        if (firstUser == 0
            && contains(
                reachedFrom(sequencesOrderedBy(fighter.orders, encounter->rules, library), library),
                m_editor.key().id))
            firstUser = countOf(names);
        names << qs(fighter.character.name);
    }
    setChoices(m_attacker, names);
    setChoices(m_defender, names);
    if (listed != countOf(names)) {
        m_attacker->setCurrentIndex(std::max(firstUser, 1));
        m_defender->setCurrentIndex(0);
        chooseFighters();
    }
}

void TrialBar::chooseFighters()
{
    const auto chosen = [](const QComboBox *combo) {
        return combo->currentIndex() > 0 ? std::optional(combo->currentIndex() - 1) : std::nullopt;
    };
    m_profile->choose(chosen(m_attacker), chosen(m_defender));
}

void TrialBar::remedy()
{
    Project &project = m_editor.project();
    attempt(this, tr("That cannot be done"), [&] {
        if (areSequencesUsed())
            project.create(RecordKind::Scenario,
                           Names::freeName(project.content(), RecordKind::Scenario, tr("Trial")));
        else
            m_editor.useInFights();
    });
}

void TrialBar::showEvent(QShowEvent *)
{
    if (m_scenario)
        m_scenario->setWatched(true);
}

void TrialBar::hideEvent(QHideEvent *)
{
    if (m_scenario)
        m_scenario->setWatched(false);
}

} // namespace skillwright::sequences
