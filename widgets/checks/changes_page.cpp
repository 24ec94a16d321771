#include "widgets/checks/changes_page.h"

#include "engine/analysis/verdicts.h"
#include "models/editing/project.h"
#include "models/fights/cast.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/replay_window.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTime>

namespace skillwright {

ChangesPage::ChangesPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_baseline(new QComboBox)
    , m_replays(new QLineEdit)
    , m_summary(heading({}))
    , m_table(new FigureView(tr("What has changed")))
    , m_details(textBox(tr("Details")))
{
    m_summary->setAccessibleName(tr("Summary"));
    m_details->setReadOnly(true);
    m_details->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto *bar = new JobBar(m_job);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_details);
    splitter->setSizes({5500, 4500});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeControls());
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_summary, bar}, m_summary));
    layout->addWidget(splitter, 1);
    setFocusProxy(m_table);

    connect(bar, &JobBar::slow, this, [this] {
        showMessage(m_summary, tr("Running\u2026"), Tone::Muted);
        m_table->setEnabled(false);
    });
    connect(bar, &JobBar::cancelled, this,
            [this] { showMessage(m_summary, tr("Cancelled."), Tone::Muted); });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        showMessage(m_summary, reason, Tone::Error);
        m_table->setEnabled(false);
    });
    connect(&project, &Project::changed, &m_running, &WhenVisible::request);
    connect(m_table, &FigureView::currentRowChanged, this, &ChangesPage::showDetails);
    connect(m_table, &FigureView::rowActivated, this, &ChangesPage::open);
}

QWidget *ChangesPage::makeControls()
{
    m_baseline->addItem(tr("The last save"));
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_replays->setPlaceholderText(tr("A folder of them, if you like"));
    auto *pin = new QPushButton(tr("&Pin It as It Is Now"));
    pin->setToolTip(tr("Compare later edits with the project as it stands, even after a save"));
    auto *other = new QPushButton(tr("An&other Copy\u2026"));
    other->setToolTip(tr("Compare with an earlier version of the project, in another folder"));
    auto *browse = new QPushButton(tr("Browse\u2026"));

    connect(m_baseline, &QComboBox::activated, this, &ChangesPage::run);
    connect(pin, &QPushButton::clicked, this, [this] {
        remember(tr("As pinned at %1").arg(QTime::currentTime().toString("HH:mm:ss")),
                 project().content());
    });
    connect(other, &QPushButton::clicked, this, &ChangesPage::chooseFolder);
    connect(m_replays, &QLineEdit::editingFinished, this, [this] {
        if (m_replays->isModified())
            run();
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Folder of Replays"), m_replays->text());
            !folder.isEmpty()) {
            m_replays->setText(folder);
            run();
        }
    });
    return box(QBoxLayout::LeftToRight,
               {labelFor(tr("&Before is"), m_baseline), m_baseline, pin, other,
                labelFor(tr("Rep&lays"), m_replays), m_replays, browse},
               m_replays);
}

void ChangesPage::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Project as It Was"));
        !folder.isEmpty())
        attempt(this, tr("That project cannot be opened"),
                [&] { remember(QDir(folder).dirName(), ProjectFolder(folder).content()); });
}

void ChangesPage::remember(const QString &title, Content content)
{
    m_remembered.push_back(std::move(content));
    m_baseline->addItem(title);
    m_baseline->setCurrentIndex(m_baseline->count() - 1);
    run();
}

void ChangesPage::run()
{
    m_replays->setModified(false);
    const Content &after = project().content();
    const Content &before = m_baseline->currentIndex() == 0
                                ? project().saved()
                                : m_remembered.at(m_baseline->currentIndex() - 1);
    Cast cast(project().roster(), after, allScenarioIds(after));
    cast.add(project().roster(), before, allScenarioIds(before));
    m_job.start(
        [before, after, cast, replays = typedPath(m_replays->text())](const Progress &progress) {
            return ChangeReport::of(before, after, cast, replays, progress);
        },
        [this](const ChangeReport &report) { showReport(report); });
}

void ChangesPage::showReport(const ChangeReport &report)
{
    m_report = report;
    showMessage(m_summary, report.summary(), Tone::Plain);
    m_table->setEnabled(true);
    m_table->fill(report.table(), [&](int row, TableModel::Row &cells) {
        for (TableModel::Cell &cell : cells)
            cell[DimmedRole] = !report.rows[row].hasChanged;
        if (report.rows[row].hasChanged)
            cells[0][SeverityRole] = QVariant::fromValue(Severity::Warning);
    });
    for (int column = 1; column < m_table->header()->count(); ++column)
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    if (!m_table->currentIndex().isValid() && !report.rows.empty())
        m_table->setCurrentIndex(m_table->model()->index(0, 0));
    showDetails(m_table->currentIndex().row());
}

void ChangesPage::showDetails(int row)
{
    QStringList parts;
    if (row >= 0 && row < countOf(m_report.rows)) {
        const ChangeReport::Row &chosen = m_report.rows[row];
        parts << tr("%1\n  Before. %2\n  After. %3").arg(chosen.name, chosen.before, chosen.after)
              << ChangeReport::detailsOf(chosen);
    }
    if (!m_report.edits.isEmpty())
        parts << tr("All edits:\n  %1").arg(m_report.edits.join("\n  "));
    parts.removeAll(QString());
    m_details->setPlainText(parts.join("\n\n"));
}

void ChangesPage::open(int row)
{
    const ChangeReport::Row chosen = m_report.rows.at(row);
    if (chosen.kind != ChangeReport::Row::Kind::Replay)
        Q_EMIT openRequested({RecordKind::Scenario, chosen.scenarioId}, {chosen.pointer});
    else if (ReplayWindow *replay = ReplayWindow::open(chosen.path, window()))
        replay->offerProject(&project());
}

} // namespace skillwright
