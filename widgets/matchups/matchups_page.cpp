#include "widgets/matchups/matchups_page.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/editing/project_change.h"
#include "models/fights/fight_tables.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/matchups/heat_map.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>

namespace skillwright {

MatchupsPage::MatchupsPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_growth(new QSpinBox)
    , m_subclass(new TemplateCombo(RecordKind::Subclass))
    , m_race(new TemplateCombo(RecordKind::Race))
    , m_rowsOnly(new QCheckBox(tr("Rows &only")))
    , m_message(plainLabel())
    , m_map(new HeatMap)
    , m_chosen(plainLabel())
    , m_makeScenario(new QPushButton(tr("&Make It a Scenario")))
{
    m_growth->setRange(0, 100);
    m_growth->setSingleStep(10);
    m_growth->setValue(MatchupTerms().growth);
    m_growth->setSuffix(tr("% of the way to Max"));
    m_growth->setKeyboardTracking(false);
    m_rowsOnly->setToolTip(tr(
        "The columns fight without the subclass and the race, which shows what those are worth"));
    m_message->hide();
    m_chosen->setAccessibleName(tr("Chosen matchup"));
    QToolButton *copy = iconButton(iconFor(Glyph::Copy), tr("Copy the table, for a spreadsheet"));
    auto *bar = new JobBar(m_job);
    auto *gap = new QWidget;
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight,
                          {labelFor(tr("&Skills"), m_growth), m_growth, m_subclass, m_race,
                           m_rowsOnly, gap, bar, copy},
                          gap));
    layout->addWidget(plainLabel(
        tr("The chance that the row's class beats the column's in a duel, each striking "
           "first half the time. Each takes the weapon and the moves that promise it most, "
           "and no armour. A skill such as a parry counts only if the combat rules use it. A "
           "figure with ~ is sampled, and the others are exact."),
        Tone::Muted));
    layout->addWidget(m_message);
    layout->addWidget(m_map, 1);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_chosen, m_makeScenario}, m_chosen));
    setFocusProxy(m_map);

    for (TemplateCombo *combo : {m_subclass, m_race}) {
        combo->setMinimumContentsLength(12);
        connect(combo, &QComboBox::activated, this, &MatchupsPage::refresh);
    }
    connect(m_growth, &QSpinBox::valueChanged, this, &MatchupsPage::refresh);
    connect(m_rowsOnly, &QCheckBox::toggled, this, &MatchupsPage::refresh);
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesContent, [this] { refresh(); }));

    connect(bar, &JobBar::cancelled, this, [this] {
        m_isStale = true;
        showMessage(m_message, tr("Cancelled."), Tone::Muted);
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        showMatchups({});
        showMessage(m_message, reason, Tone::Error);
    });
    connect(m_map->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &MatchupsPage::showChosen);
    connect(m_makeScenario, &QPushButton::clicked, this, &MatchupsPage::makeScenario);
    connect(copy, &QToolButton::clicked, this,
            [this] { copyToClipboard(FightTables::matchups(m_matchups)); });
    showChosen();
}

void MatchupsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    if (m_isStale)
        refresh();
}

MatchupTerms MatchupsPage::terms() const
{
    return {m_subclass->chosen(), m_race->chosen(), m_growth->value(),
            m_rowsOnly->isEnabled() && m_rowsOnly->isChecked()};
}

void MatchupsPage::refresh()
{
    m_job.cancel();
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    const Content &content = project().content();
    for (TemplateCombo *combo : {m_subclass, m_race})
        combo->show(content, combo->chosen(), true);
    m_rowsOnly->setEnabled(!m_subclass->chosen().empty() || !m_race->chosen().empty());
    m_cache = OddsCache::serving(content, {m_cache});
    m_job.start(
        [content, cache = m_cache, given = terms()](const Progress &progress) {
            return findMatchups(Matchmaker(content, *cache), classesByName(content), given,
                                progress);
        },
        [this](const Matchups &matchups) { showMatchups(matchups); });
}

void MatchupsPage::showMatchups(const Matchups &matchups)
{
    m_matchups = matchups;
    std::vector<std::string> warnings = matchups.missing;
    appendAll(warnings, matchups.leftOut);
    if (project().content().classes.empty())
        showMessage(m_message,
                    tr("There are no classes yet. Make some, and give them a weapon skill."),
                    Tone::Notice);
    else
        showMessage(m_message, qs(joined(warnings, "\n")), Tone::Warning);

    m_map->fill(matchups);
    showChosen();
}

std::optional<std::pair<int, int>> MatchupsPage::chosenPair() const
{
    const QModelIndex cell = m_map->currentIndex();
    if (!cell.isValid() || std::max(cell.row(), cell.column()) >= countOf(m_matchups.classes))
        return std::nullopt;
    return std::pair(cell.row(), cell.column());
}

void MatchupsPage::showChosen()
{
    const auto pair = chosenPair();
    m_makeScenario->setEnabled(pair.has_value());
    if (!pair) {
        showMessage(m_chosen, tr("Choose a cell to see what each side fights with."), Tone::Muted);
        return;
    }
    const Matchups::Entrant &first = m_matchups.classes[pair->first];
    const Matchups::Entrant &second = m_matchups.classes[pair->second];
    showMessage(
        m_chosen,
        tr("%1 (%2) against %3 (%4)")
            .arg(qs(first.name), qs(first.arms), qs(second.name), qs(second.armsAsOpponent)),
        Tone::Plain);
}

void MatchupsPage::makeScenario()
{
    const auto [row, column] = chosenPair().value();
    attempt(this, tr("The scenario cannot be made"), [&, row = row, column = column] {
        Q_EMIT openRequested(
            ScenarioEdits::createFromMatchup(project(), m_matchups.classes[row].classId,
                                             m_matchups.classes[column].classId, terms()),
            {});
    });
}

} // namespace skillwright
