#include "widgets/checks/checks_page.h"

#include "models/exchange/fight_reports.h"
#include "models/storage/output.h"
#include "widgets/checks/verdicts_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include "widgets/balance/balance_pages.h"
#include <QFileDialog>
#include <QPushButton>

namespace skillwright {

ChecksPage::ChecksPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_verdicts(new VerdictsView(project, {}))
{
    auto *run = new QPushButton(iconFor(Glyph::Play), tr("Run &All Checks"));
    auto *save = new QPushButton(tr("E&xport as JUnit XML\u2026"));
    m_verdicts->addControl(run);
    m_verdicts->addControl(save);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdicts, 1);
    layout->addWidget(plainLabel(
        tr("Checks are made on a scenario's page, under Checks, or from a fight "
           "with Keep as Check. Goals are made on the Balance page. Double-click one to go to it."),
        Tone::Muted));
    setFocusProxy(m_verdicts);

    connect(run, &QPushButton::clicked, m_verdicts, &VerdictsView::run);
    connect(save, &QPushButton::clicked, this, &ChecksPage::exportResults);
    connect(m_verdicts, &VerdictsView::verdictsChanged, save,
            [this, save] { save->setEnabled(m_verdicts->verdicts().has_value()); });
    connect(m_verdicts, &VerdictsView::activated, this, [this](const Verdict &verdict) {
        Q_EMIT openRequested(verdict.scenarioId.empty()
                                 ? balancePage
                                 : RecordKey{RecordKind::Scenario, verdict.scenarioId},
                             {verdict.pointer});
    });
}

void ChecksPage::exportResults()
{
    const std::string xml =
        junitXml(m_verdicts->verdicts().value(), project().content().project.name);
    const QString path = QFileDialog::getSaveFileName(this, tr("Export as JUnit XML"), "checks.xml",
                                                      tr("XML (*.xml)"));
    if (!path.isEmpty())
        attempt(this, tr("The results cannot be exported"), [&] { Output::write(path, xml); });
}

} // namespace skillwright
