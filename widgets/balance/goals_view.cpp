#include "widgets/balance/goals_view.h"

#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/balance/bench_dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include <QHeaderView>
#include <QLabel>
#include <QMenu>

namespace skillwright {

GoalsView::GoalsView(BenchSession &session)
    : m_session(session)
    , m_table(new FigureView(tr("Goals")))
    , m_change(new QPushButton(tr("C&hange\u2026")))
    , m_remove(new QPushButton(tr("Re&move")))
{
    auto *add = new QPushButton(tr("&Add a Goal"));
    auto *menu = new QMenu(add);
    for (const auto &[title, kind] : {std::pair(tr("Classes Are &Even\u2026"), Goal::Kind::Even),
                                      {tr("One Class &Beats Another\u2026"), Goal::Kind::Beats},
                                      {tr("A Skill Branches in &Time\u2026"), Goal::Kind::Branches},
                                      {tr("A Scenario's &Odds\u2026"), Goal::Kind::Odds}})
        menu->addAction(title, this, [this, kind = kind] { addGoal(kind); });
    add->setMenu(menu);
    auto *tune = new QPushButton(tr("&Tune\u2026"));
    tune->setToolTip(tr("Search for the fewest and smallest edits that meet the goals"));
    QLabel *title = heading(tr("Goals"), 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box(QBoxLayout::LeftToRight, {title, add, m_change, m_remove, tune}, title));
    layout->addWidget(m_table, 1);
    m_table->setMinimumHeight(fontMetrics().height() * 3);
    setFocusProxy(m_table);

    connect(m_change, &QPushButton::clicked, this, &GoalsView::changeGoal);
    connect(m_table, &FigureView::rowActivated, this, &GoalsView::changeGoal);
    connect(m_remove, &QPushButton::clicked, this, &GoalsView::removeGoal);
    connect(tune, &QPushButton::clicked, this, [this] {
        if (m_session.balance().goals.empty())
            addGoal(Goal::Kind::Even);
        if (!m_session.balance().goals.empty())
            Q_EMIT tuneRequested();
    });
    connect(&session, &BenchSession::designChanged, this, [this] {
        m_isCurrent = false;
        showGoals();
    });
    connect(&session, &BenchSession::goalsJudged, this, [this](const Verdicts &verdicts) {
        m_verdicts = verdicts;
        m_isCurrent = true;
        showGoals();
    });
}

void GoalsView::choose(int position)
{
    m_table->setCurrentIndex(m_table->model()->index(position, 0));
}

void GoalsView::addGoal(Goal::Kind kind)
{
    const Bench bench = benchOf(m_session.shown());
    Goal goal{.kind = kind};
    constexpr int anEvening = 3;
    if (kind == Goal::Kind::Branches)
        goal.hoursADay = anEvening;
    if (kind != Goal::Kind::Odds)
        goal.classes = bench.classes;
    if (kind == Goal::Kind::Even || kind == Goal::Kind::Beats)
        goal.stages = bench.stages;
    if (kind == Goal::Kind::Beats || kind == Goal::Kind::Branches) {
        goal.least = Hundredths::fromWhole(kind == Goal::Kind::Beats ? 60 : 20);
        goal.most = goal.least + Hundredths::fromWhole(10);
    }
    const int position = countOf(m_session.balance().goals);
    BenchDialogs::editGoal(this, m_session, goal, position);
    if (position < countOf(m_session.balance().goals))
        choose(position);
}

void GoalsView::changeGoal()
{
    if (const int row = m_table->currentIndex().row(); row >= 0)
        BenchDialogs::editGoal(this, m_session, m_session.balance().goals.at(row), row);
}

void GoalsView::removeGoal()
{
    if (const int row = m_table->currentIndex().row(); row >= 0)
        attempt(this, tr("The goal cannot be removed"), [&] {
            m_session.editBalance(tr("Remove a Goal"), [row](Balance &balance) {
                balance.goals.erase(balance.goals.begin() + row);
            });
        });
}

/// What was found before an edit stays, dimmed, until it has been worked out again.
void GoalsView::showGoals()
{
    FigureTable table{{tr("Result"), tr("Goal"), tr("Found")}, {}, 3};
    std::vector<const Verdict *> verdicts;
    for (const Goal &goal : m_session.balance().goals) {
        const std::string words = describe(goal, m_session.shown());
        const auto found = std::ranges::find(m_verdicts, words, &Verdict::expected);
        const Verdict *verdict =
            verdicts.emplace_back(found == m_verdicts.end() ? nullptr : &*found);
        table.rows << QStringList{
            verdict ? QStringList{tr("Met"), tr("Missed"),
                                  tr("Cannot run")}[static_cast<int>(verdict->result)]
                    : QStringLiteral(u"\u2026"),
            qs(words), verdict ? qs(verdict->found) : QString()};
    }
    m_table->fill(table, [&](int row, TableModel::Row &cells) {
        cells[0][DimmedRole] = cells[2][DimmedRole] = !m_isCurrent;
        if (verdicts[row] && verdicts[row]->result == Verdict::Result::Passed)
            cells[0][Qt::DecorationRole] = iconFor(Glyph::Tick);
        else if (verdicts[row])
            cells[0][SeverityRole] = QVariant::fromValue(Severity::Error);
    });
    for (const int column : {1, 2})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    if (!m_table->currentIndex().isValid())
        choose(0);
    for (QPushButton *button : {m_change, m_remove})
        button->setEnabled(!table.rows.isEmpty());
}

} // namespace skillwright
