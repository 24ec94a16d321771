#include "widgets/roster/growth_page.h"

#include "models/editing/roster.h"
#include "models/strings.h"
#include "widgets/charts/growth_chart.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/common/when_visible.h"
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QSplitter>
#include <algorithm>

namespace skillwright {

GrowthPage::GrowthPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_period(new QComboBox)
    , m_fastestView(new FigureView(tr("Who gained most")))
    , m_findingsView(new FigureView(tr("Findings")))
    , m_name(heading({}))
    , m_summary(plainLabel({}, Tone::Muted))
    , m_chart(new GrowthChart)
{
    m_period->setAccessibleName(tr("Period"));
    m_period->addItems(
        {tr("The last 7 days"), tr("This month"), tr("The last 30 days"), tr("All time")});
    m_period->setCurrentIndex(2);
    m_findingsView->setElidesLastColumn();
    QLabel *title = heading(tr("Who gained most"));
    auto *across = new QSplitter;
    across->addWidget(box(QBoxLayout::TopToBottom,
                          {box(QBoxLayout::LeftToRight, {title, m_period}, title), m_fastestView},
                          m_fastestView));
    across->addWidget(box(QBoxLayout::TopToBottom, {m_name, m_chart}, m_chart));
    across->setSizes({4000, 6000});
    auto *down = new QSplitter(Qt::Vertical);
    down->addWidget(across);
    down->addWidget(box(QBoxLayout::TopToBottom,
                        {heading(tr("What the rules do not explain")), m_summary, m_findingsView},
                        m_findingsView));
    down->setSizes({6500, 3500});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(down, 1);
    layout->addWidget(new JobBar(m_job));
    setFocusProxy(m_fastestView);

    for (const auto &[view, rows] :
         {std::pair(m_fastestView, &m_fastest), {m_findingsView, &m_findings}}) {
        connect(view, &FigureView::currentRowChanged, this,
                [this, shown = rows](int row) { chart(shown->ids.at(row)); });
        connect(view, &FigureView::rowActivated, this, [this, shown = rows](int row) {
            Q_EMIT openRequested({RecordKind::Character, shown->ids.at(row)}, {});
        });
    }
    auto *lazily = new WhenVisible(this, [this] { workOut(); });
    lazily->setParent(this);
    connect(m_period, &QComboBox::currentIndexChanged, lazily, &WhenVisible::request);
    connect(&project.roster(), &Roster::storedChanged, lazily, &WhenVisible::request);
    for (const BackgroundJob *job : {&m_job, &m_charting})
        connect(job, &BackgroundJob::failed, this,
                [this](const QString &why) { showMessage(m_summary, why, Tone::Error); });
}

Instant GrowthPage::since() const
{
    const QDate today = QDate::currentDate();
    const QDate first = QList{today.addDays(-7), today.addDays(1 - today.day()), today.addDays(-30),
                              QDate(1970, 1, 2)}
                            .at(m_period->currentIndex());
    return Instant(std::chrono::seconds(first.startOfDay().toSecsSinceEpoch()));
}

void GrowthPage::workOut()
{
    m_job.start(
        [content = project().content(), path = project().path(),
         from = since()](const Progress &progress) {
            CharacterStore store(path, progress);
            return std::pair(PlayersGrowth::fastest(content, store, from),
                             PlayersGrowth::findings(content, store, from, progress));
        },
        [this](const std::pair<CharacterTable, CharacterTable> &tables) {
            std::tie(m_fastest, m_findings) = tables;
            m_fastestView->fill(m_fastest.table);
            m_findingsView->fill(m_findings.table);
            showMessage(m_summary,
                        m_findings.ids.empty()
                            ? tr("Nobody has gained too fast, is above a Max, or has a branch that "
                                 "is due and can never open.")
                            : QString(),
                        Tone::Muted);
            chart(m_charted.empty() && !m_fastest.ids.empty() ? m_fastest.ids[0] : m_charted);
        });
}

void GrowthPage::chart(const std::string &id)
{
    m_charted = id;
    m_name->setText(qs(project().roster().nameOf(id)));
    if (id.empty()) {
        m_chart->clear(tr("Gains appear here once characters have been read from the game, and "
                          "have then played."));
        return;
    }
    m_charting.start(
        [id, path = project().path(), from = since()](const Progress &progress) {
            CharacterStore store(path, progress);
            return PlayersGrowth::linesOf(id, store, from);
        },
        [this](const std::map<std::string, PlayersGrowth::Line> &lines) {
            std::vector<std::pair<QString, PlayersGrowth::Line>> named;
            named.reserve(lines.size());
            for (const auto &[skill, line] : lines)
                named.emplace_back(qs(project().content().skills.nameOf(skill)), line);
            if (named.empty())
                m_chart->clear(tr("No gain is on record in this period."));
            else
                m_chart->show(named);
        });
}

} // namespace skillwright
