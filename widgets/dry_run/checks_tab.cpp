#include "widgets/dry_run/checks_tab.h"

#include "models/fights/scenario_edits.h"
#include "widgets/checks/verdicts_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/check_dialog.h"
#include "widgets/forms/form_view.h"

#include <QPushButton>
#include <QSplitter>

namespace skillwright {

ChecksTab::ChecksTab(LiveScenario &scenario, FightSession &session)
    : ScenarioSection(scenario, session)
    , m_verdicts(new VerdictsView(scenario.project(), scenario.id()))
    , m_dependence(plainLabel({}, Tone::Muted))
    , m_form(new FormView(
          *new FormModel(scenario.project(), {RecordKind::Scenario, scenario.id()}, this),
          {"/expect"}))
{
    Project &project = scenario.project();
    auto *freeze = new QPushButton(iconFor(Glyph::Freeze), tr("Freeze Them"));
    m_freezing = box(QBoxLayout::LeftToRight, {m_dependence, freeze}, m_dependence);
    auto *keep = new QPushButton(tr("Expect These Odds"));
    keep->setToolTip(tr("Expect each side's chance to stay within five points of what it is now"));
    m_verdicts->addControl(keep);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {m_verdicts, makeButtons()}, m_verdicts));
    splitter->addWidget(m_form);
    splitter->setSizes({6000, 4000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_freezing);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_verdicts);

    const QString refusal = tr("The scenario cannot be changed");
    connect(freeze, &QPushButton::clicked, this, [=, this, &project] {
        attempt(this, refusal, [&] { ScenarioEdits::freezeAll(project, this->scenario().id()); });
    });
    connect(keep, &QPushButton::clicked, this, [=, this, &project] {
        if (const auto figures = this->scenario().figures(); this->scenario().isSettled())
            attempt(this, refusal, [&] {
                ScenarioEdits::keepOdds(project, this->scenario().id(), figures->odds);
            });
    });
    for (const auto signal : {&LiveScenario::encounterChanged, &LiveScenario::oddsChanged})
        connect(&scenario, signal, keep,
                [this, keep] { keep->setEnabled(this->scenario().isSettled()); });
    connect(m_verdicts, &VerdictsView::activated, this, [this](const Verdict &verdict) {
        if (verdict.witness) {
            Q_EMIT logWanted();
            this->session().open(*verdict.witness);
        } else {
            edit(verdict.pointer);
        }
    });
    connect(&project, &Project::changed, this, &ChecksTab::showDependence);
    showDependence();
}

QWidget *ChecksTab::makeButtons()
{
    auto *add = new QPushButton(iconFor(Glyph::Add), tr("&New Check\u2026"));
    add->setToolTip(tr("Expect anything that Find can ask"));
    auto *change = new QPushButton(tr("Chan&ge\u2026"));
    auto *remove = new QPushButton(tr("Re&move"));
    m_forChosen = {change, remove};
    connect(add, &QPushButton::clicked, this, [this] { edit(std::nullopt); });
    connect(change, &QPushButton::clicked, this, [this] { edit(m_verdicts->chosen()->pointer); });
    connect(remove, &QPushButton::clicked, this, [this] {
        attempt(this, tr("The check cannot be removed"),
                [this, pointer = m_verdicts->chosen()->pointer] {
                    ScenarioEdits::removeCheck(scenario().project(), scenario().id(), pointer);
                });
    });
    connect(m_verdicts, &VerdictsView::chosenChanged, this, &ChecksTab::showChosen);
    showChosen();
    return box(QBoxLayout::LeftToRight, {add, change, remove});
}

void ChecksTab::showChosen()
{
    for (QWidget *button : std::as_const(m_forChosen))
        button->setEnabled(m_verdicts->chosen() != nullptr);
}

/// With no pointer, a new one.
void ChecksTab::edit(const std::optional<std::string> &pointer)
{
    Project &project = scenario().project();
    const Scenario *found = project.content().scenarios.find(scenario().id());
    const std::optional<AnyCheck> check = !found ? std::nullopt
                                          : pointer
                                              ? ScenarioEdits::checkAt(*found, *pointer)
                                              : ExpectedEvent{.condition = {.event = {hitKind}}};
    if (const auto kept =
            check ? CheckDialog::run(this, project, Scenario(*found), scenario().encounter(),
                                     *check, std::string(pointer.value_or("")))
                  : std::nullopt)
        m_verdicts->choose(*kept);
}

bool ChecksTab::reveal(const Location &location)
{
    if (!location.pointer.starts_with("/expect"))
        return false;
    m_verdicts->choose(location.pointer);
    if (!m_form->reveal(location.pointer))
        m_verdicts->setFocus();
    return true;
}

void ChecksTab::showDependence()
{
    const Scenario *scenario =
        this->scenario().project().content().scenarios.find(this->scenario().id());
    const QStringList names = scenario ? ScenarioEdits::unfrozen(*scenario) : QStringList();
    m_freezing->setVisible(!names.isEmpty());
    m_dependence->setText(
        tr("These checks need the database, and will move as these characters do: %1.")
            .arg(names.join(", ")));
}

} // namespace skillwright
