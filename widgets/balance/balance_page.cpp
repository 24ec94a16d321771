#include "widgets/balance/balance_page.h"

#include "engine/balance/bench.h"
#include "engine/core/lists.h"
#include "models/strings.h"
#include "widgets/balance/bench_dialogs.h"
#include "widgets/balance/goals_view.h"
#include "widgets/balance/tune_dialog.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/common/sheet_view.h"
#include "widgets/matchups/heat_map.h"
#include <QHeaderView>
#include <QSplitter>

namespace skillwright {

BalancePage::BalancePage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_session(project)
    , m_values(m_session)
    , m_shown(new QComboBox)
    , m_baseline(new QComboBox)
    , m_setAside(new QPushButton(tr("Set Edits As&ide\u2026")))
    , m_message(plainLabel())
    , m_map(new HeatMap)
    , m_goals(new GoalsView(m_session))
{
    setColumnDigits(m_map, 7);
    m_message->setAccessibleName(tr("Message"));
    QWidget *values = makeValuesView();
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {m_map, m_message}, m_map));
    splitter->addWidget(values);
    splitter->addWidget(m_goals);
    splitter->setSizes({3900, 3800, 2300});
    splitter->setChildrenCollapsible(false);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeControls());
    layout->addWidget(splitter, 1);
    setFocusProxy(values);

    const auto complain = [this](const QString &reason) {
        showMessage(m_message, reason, Tone::Error);
    };
    connect(&m_session, &BenchSession::designChanged, this, &BalancePage::showVersions);
    connect(&m_session, &BenchSession::figuresFound, this, &BalancePage::showFigures);
    connect(&m_session, &BenchSession::failed, this, [this, complain](const QString &reason) {
        m_map->fill({}, {}, {});
        complain(reason);
    });
    connect(
        &m_values, &SheetModel::refused, this,
        [this](const QString &reason) { tell(this, tr("That cannot be done"), reason); },
        Qt::QueuedConnection);
    connect(m_goals, &GoalsView::tuneRequested, this,
            [this] { TuneDialog(m_session, this).exec(); });
}

QWidget *BalancePage::makeControls()
{
    auto *classes = new QPushButton(tr("C&lasses and Gear\u2026"));
    m_setAside->setToolTip(
        tr("Take the unsaved edits out of the live design, and keep them as a proposal"));
    auto *bar = new JobBar(m_session.job());
    auto *gap = new QWidget;
    for (QComboBox *combo : {m_shown, m_baseline}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(14);
    }
    connect(classes, &QPushButton::clicked, this,
            [this] { BenchDialogs::chooseClasses(this, m_session); });
    connect(m_shown, &QComboBox::activated, this,
            [this] { m_session.show(m_shown->currentData().toString()); });
    connect(m_baseline, &QComboBox::activated, this,
            [this] { m_session.setBaseline(m_baseline->currentData().toString()); });
    connect(m_setAside, &QPushButton::clicked, this, &BalancePage::setAside);
    connect(bar, &JobBar::cancelled, this, [this] {
        showMessage(m_message, tr("Cancelled, so the figures may be out of date."), Tone::Warning);
    });
    return box(QBoxLayout::LeftToRight,
               {classes, labelFor(tr("&Show"), m_shown), m_shown,
                labelFor(tr("a&gainst"), m_baseline), m_baseline, gap, bar, m_setAside},
               gap);
}

QWidget *BalancePage::makeValuesView()
{
    auto *view = new SheetView(m_values, tr("Values of the classes"));
    setColumnDigits(view, 10);
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    view->addCellAction(tr("Lock Against Tuning"), Qt::CTRL | Qt::Key_L,
                        [this, view] { m_values.setLimits(view->selection(), ValueLimit()); });
    view->addCellAction(tr("Limit for Tuning\u2026"), {}, [this, view] {
        BenchDialogs::limitValues(this, m_values, view->selection());
    });
    view->addCellAction(tr("Unlock"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                        [this, view] { m_values.setLimits(view->selection(), std::nullopt); });
    view->addCellAction(tr("Open the Class"), {}, [this, view] {
        if (const std::optional<ClassValue> value = m_values.valueAt(view->currentIndex()))
            Q_EMIT openRequested({RecordKind::Class, value->classId}, {});
    });
    return view;
}

void BalancePage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_session.setInView(true);
}

void BalancePage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_session.setInView(false);
}

void BalancePage::reveal(const Location &location)
{
    const QString place = qs(location.pointer);
    if (Proposals::of(project()).find(place))
        m_session.show(place);
    else if (place.contains("/goals/"))
        m_goals->choose(place.section('/', -1).toInt());
}

void BalancePage::showVersions()
{
    m_shown->clear();
    m_baseline->clear();
    m_baseline->addItem(tr("The last save"), BenchSession::saved);
    for (QComboBox *combo : {m_shown, m_baseline}) {
        combo->addItem(tr("The live design"), BenchSession::live);
        for (const auto &[id, proposal] : Proposals::of(project()).folder().all().asKeyValueRange())
            combo->addItem(proposal.name, id);
    }
    m_shown->setCurrentIndex(m_shown->findData(m_session.shownVersion()));
    m_baseline->setCurrentIndex(m_baseline->findData(m_session.baselineVersion()));
    m_setAside->setEnabled(m_session.shownVersion() == BenchSession::live
                           && project().isContentModified());
}

void BalancePage::showFigures(const BenchSession::Figures &figures)
{
    m_map->fill(figures.stages, figures.now, figures.before);
    QStringList warnings;
    for (size_t stage = 0; stage < figures.stages.size(); ++stage) {
        for (const std::string &sentence : figures.now[stage].leftOut)
            warnings << qs(sentence);
        for (const std::string &sentence : figures.now[stage].missing) {
            const bool isAtEveryStage = std::ranges::all_of(figures.now, [&](const Matchups &each) {
                return contains(each.missing, sentence);
            });
            warnings << (isAtEveryStage
                             ? qs(sentence)
                             : tr("At %1%: %2").arg(figures.stages[stage]).arg(qs(sentence)));
        }
    }
    warnings.removeDuplicates();
    if (m_session.shown().classes.size() < 2)
        showMessage(m_message,
                    tr("The bench needs two classes or more. Make or import some, and a weapon."),
                    Tone::Notice);
    else if (!warnings.isEmpty())
        showMessage(m_message, warnings.mid(0, 3).join('\n'), Tone::Warning);
    else if (m_session.shownVersion() != BenchSession::live)
        showMessage(
            m_message,
            tr("This is a proposal. What you type goes into it, and leaves the live design alone."),
            Tone::Notice);
    else
        showMessage(m_message, legend(), Tone::Muted);
}

QString BalancePage::legend() const
{
    const QString figures = tr("How often the row beats the column at each stage of growth, over "
                               "the change in points. ~ marks a sample.");
    const int shown = countOf(benchOf(m_session.shown()).classes);
    const auto all = static_cast<int>(m_session.shown().classes.size());
    return shown == all ? figures
                        : tr("%1 The bench has %2 of the %3 classes.")
                              .arg(figures, QString::number(shown), QString::number(all));
}

void BalancePage::setAside()
{
    BenchDialogs::askName(
        this, tr("Set Edits Aside"), tr("Set Aside"), {},
        [this](const QString &name) { m_session.show(Proposals::of(project()).setAside(name)); });
}

} // namespace skillwright
