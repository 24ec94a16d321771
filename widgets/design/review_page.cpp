#include "widgets/design/review_page.h"

#include "engine/core/lists.h"
#include "engine/design/review.h"
#include "models/design/design_tables.h"
#include "models/editing/project_change.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace skillwright {

ReviewPage::ReviewPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_tally(heading({}))
    , m_showsSilenced(new QCheckBox(tr("Sh&ow silenced")))
    , m_table(new FigureView(tr("Findings")))
    , m_detail(plainLabel())
    , m_silence(new QPushButton)
    , m_refresh(this, [this] { refresh(); })
{
    m_tally->setAccessibleName(tr("Tally"));
    m_detail->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_table->setElidesLastColumn();
    auto *bar = new JobBar(m_job);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_tally, bar, m_showsSilenced}, m_tally));
    layout->addWidget(m_table, 1);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_detail, m_silence}, m_detail));
    setFocusProxy(m_table);

    connect(&project, &Project::changed, this, when(&ProjectChange::touchesDesign, [this] {
        m_job.cancel();
        m_refresh.request();
    }));
    connect(bar, &JobBar::slow, this,
            [this] { showMessage(m_tally, tr("Checking every combination\u2026"), Tone::Muted); });
    connect(bar, &JobBar::cancelled, this, [this] {
        showMessage(m_tally, tr("Cancelled, so this list may be out of date."), Tone::Muted);
    });
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &reason) { showMessage(m_tally, reason, Tone::Error); });
    connect(&project, &Project::problemsChanged, this, [this] {
        if (!m_job.isRunning() && isVisible())
            showFindings();
    });
    connect(m_showsSilenced, &QCheckBox::toggled, this, &ReviewPage::showFindings);
    connect(m_table, &FigureView::currentRowChanged, this, &ReviewPage::showChosen);
    connect(m_table, &FigureView::rowActivated, this, [this](int row) {
        const Problem finding = m_listed.at(row);
        Q_EMIT openRequested(finding.record, finding.location);
    });
    connect(m_silence, &QPushButton::clicked, this, &ReviewPage::toggleSilence);
    showChosen();
}

void ReviewPage::refresh()
{
    m_job.start([content = project().content()](
                    const Progress &progress) { return reviewDesign(content, progress); },
                [this](const Problems &findings) {
                    m_all = findings;
                    showFindings();
                });
}

void ReviewPage::showFindings()
{
    const Content &content = project().content();
    const auto isSilenced = [&](const Problem &finding) {
        return content.project.design.silenceOf(finding.check, finding.about) != nullptr;
    };
    const auto silenced = std::ranges::count_if(m_all, isSilenced);
    const int row = m_table->currentIndex().row();
    m_listed = m_all;
    if (!m_showsSilenced->isChecked())
        std::erase_if(m_listed, isSilenced);
    const QString tally =
        tr("Findings: %1. Silenced: %2.").arg(std::ssize(m_all) - silenced).arg(silenced);
    const bool hasErrors =
        std::ranges::count(project().problems(), Severity::Error, &Problem::severity) > 0;
    showMessage(m_tally,
                hasErrors ? tr("%1 The project also has errors: see Problems.").arg(tally) : tally,
                hasErrors ? Tone::Warning : Tone::Plain);
    m_table->fill(DesignTables::findings(m_listed, content),
                  [&](int index, TableModel::Row &cells) {
                      for (TableModel::Cell &cell : cells)
                          cell[DimmedRole] = isSilenced(m_listed[index]);
                  });
    m_table->setCurrentIndex(m_table->model()->index(std::min(row, countOf(m_listed) - 1), 0));
    showChosen();
}

const Problem *ReviewPage::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < countOf(m_listed) ? &m_listed[row] : nullptr;
}

void ReviewPage::showChosen()
{
    const Problem *finding = chosen();
    const bool isSilenced =
        finding && project().content().project.design.silenceOf(finding->check, finding->about);
    m_silence->setEnabled(finding != nullptr);
    m_silence->setText(isSilenced ? tr("Un&silence") : tr("&Silence\u2026"));
    if (finding)
        showMessage(m_detail, m_table->currentIndex().siblingAtColumn(2).data().toString(),
                    Tone::Plain);
    else
        showMessage(m_detail,
                    tr("Double-click a finding to go to it. If it is meant to be so, silence it "
                       "and say why."),
                    Tone::Muted);
}

void ReviewPage::toggleSilence()
{
    const Problem finding = *chosen();
    if (const Silence *silence =
            project().content().project.design.silenceOf(finding.check, finding.about)) {
        attempt(this, tr("It cannot be unsilenced"), [this, lifted = *silence] {
            project().edit(tr("Unsilence a Finding"), [&](Content &content) {
                std::erase(content.project.design.silenced, lifted);
            });
        });
        return;
    }
    FormDialog dialog(tr("Silence a Finding"), tr("Silence"), this);
    dialog.form()->addRow(plainLabel(qs(finding.text())));
    const QLineEdit *reason = dialog.addLine(tr("&Reason"));
    const QCheckBox *all = dialog.addSwitch(
        tr("&Every \u201c%1\u201d finding, now and later").arg(qs(titleOfCheck(finding.check))),
        false);
    dialog.run([&] {
        if (reason->text().trimmed().isEmpty())
            fail(tr("Give a reason, for whoever reads this next"));
        project().edit(tr("Silence a Finding"), [&](Content &content) {
            content.project.design.silenced.push_back({finding.check,
                                                       all->isChecked() ? "" : finding.about,
                                                       reason->text().trimmed().toStdString()});
        });
    });
}

} // namespace skillwright
