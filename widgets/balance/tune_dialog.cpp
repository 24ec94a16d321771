#include "widgets/balance/tune_dialog.h"

#include "models/balance/tuning_report.h"
#include "models/fights/cast.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "widgets/balance/bench_dialogs.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSplitter>

namespace skillwright {

TuneDialog::TuneDialog(BenchSession &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_content(session.shown())
    , m_movesSt(new QCheckBox(tr("S&t")))
    , m_movesMax(new QCheckBox(tr("&Max")))
    , m_movesGoOn(new QCheckBox(tr("&GoOn")))
    , m_reach(new QSpinBox)
    , m_statReach(new QSpinBox)
    , m_message(plainLabel())
    , m_tabs(new QTabWidget)
    , m_apply(new QPushButton(tr("&Apply")))
    , m_keep(new QPushButton(tr("&Keep as a Proposal\u2026")))
{
    setWindowTitle(tr("Tune"));
    auto *start = new QPushButton(tr("&Search"));
    auto *bar = new JobBar(m_job);
    QSizePolicy staysPut = bar->sizePolicy();
    staysPut.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(staysPut);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (QPushButton *button : {m_keep, m_apply})
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    m_message->setAccessibleName(tr("What the search found"));
    m_tabs->setDocumentMode(true);
    m_tabs->setTabBarAutoHide(true);
    QWidget *fields = makeLeewayFields();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {fields, bar, start}, fields));
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
    resize(980, 620);
    start->setDefault(true);
    start->setFocus();
    showFound({});
    showMessage(m_message,
                tr("Say which values may move, and press Search. To lock or limit a single value, "
                   "right-click it on the Balance page. Locked or limited now: %1.")
                    .arg(session.balance().leeway.limits.size()),
                Tone::Muted);

    connect(start, &QPushButton::clicked, this,
            [this] { attempt(this, tr("The search cannot start"), [this] { search(); }); });
    connect(m_apply, &QPushButton::clicked, this, &TuneDialog::apply);
    connect(m_keep, &QPushButton::clicked, this, &TuneDialog::keep);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(bar, &JobBar::cancelled, this,
            [this] { showMessage(m_message, tr("Cancelled."), Tone::Muted); });
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &reason) { showMessage(m_message, reason, Tone::Error); });
}

QWidget *TuneDialog::makeLeewayFields()
{
    const Leeway &leeway = m_session.balance().leeway;
    m_movesSt->setChecked(leeway.movesSt);
    m_movesMax->setChecked(leeway.movesMax);
    m_movesGoOn->setChecked(leeway.movesGoOn);
    m_movesGoOn->setToolTip(tr("Only on the way to a branch that a goal names"));
    m_reach->setRange(0, 100);
    m_reach->setSingleStep(5);
    m_reach->setSuffix(tr("% of the die"));
    m_reach->setValue(leeway.reachPercent);
    m_statReach->setRange(0, Leeway::mostStatReach);
    m_statReach->setValue(leeway.statReach);
    auto *gap = new QWidget;
    return box(QBoxLayout::LeftToRight,
               {new QLabel(tr("May move:")), m_movesSt, m_movesMax, m_movesGoOn,
                labelFor(tr("&by up to"), m_reach), m_reach,
                labelFor(tr("and stats by &up to"), m_statReach), m_statReach, gap},
               gap);
}

void TuneDialog::search()
{
    m_session.editBalance(tr("Choose What Tuning May Move"), [this](Balance &balance) {
        balance.leeway = {m_movesSt->isChecked(), m_movesMax->isChecked(), m_movesGoOn->isChecked(),
                          m_reach->value(),       m_statReach->value(),    balance.leeway.limits};
    });
    showFound({});
    showMessage(m_message, tr("Searching\u2026 Many classes and stages can take a minute."),
                Tone::Muted);
    Project &project = m_session.project();
    m_job.start(
        [content = m_content, balance = m_session.balance(), path = project.path(),
         cast = Cast(project.roster(), m_content, scenariosOfGoals(m_content))](
            const Progress &progress) {
            Found found{tune(content, balance, cast, 0, progress)};
            CharacterStore store(path, progress.between(1, 1)); // a connection of this thread's own
            for (const Suggestion &suggestion : found.tuning.suggestions) {
                Content after = content;
                suggestion.applyTo(after);
                found.ripples.emplace_back(content, after, store, progress.between(1, 1));
            }
            return found;
        },
        [this](const Found &found) { showFound(found); });
}

void TuneDialog::showFound(const Found &found)
{
    m_found = found;
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    const std::vector<Suggestion> &suggestions = found.tuning.suggestions;
    for (int index = 0; index < countOf(suggestions); ++index)
        m_tabs->addTab(
            makeTab(suggestions[index], found.ripples[index]),
            tr("Way &%1: %2")
                .arg(index + 1)
                .arg(qs(counted(countOf(suggestions[index].edits), "{} edit", "{} edits"))));
    showMessage(m_message, qs(joined(found.tuning.obstacles, "\n")), Tone::Warning);
    for (QPushButton *button : {m_apply, m_keep})
        button->setEnabled(!suggestions.empty() && !suggestions.front().edits.empty());
}

QWidget *TuneDialog::makeTab(const Suggestion &suggestion, const RippleReport &ripple) const
{
    const TuningReport report(m_content, m_session.balance().goals);
    QLabel *summary = plainLabel(report.summary(suggestion, m_found.tuning.before));
    summary->setAccessibleName(tr("Summary"));
    auto *edits = new FigureView(tr("Edits"));

    edits->fill(report.edits(suggestion));
    auto *ranks = new FigureView(tr("Rank ripple"));
    ranks->setElidesLastColumn();
    ranks->fill(ripple.table());
    if (ripple.entries().empty())
        ranks->hide();
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {summary, edits}, edits));
    splitter->addWidget(
        box(QBoxLayout::TopToBottom,
            {plainLabel(ripple.summary(),
                        ripple.characterSummary().isEmpty() ? Tone::Muted : Tone::Warning),
             ranks},
            ranks));
    splitter->setSizes({7200, 2800});
    return splitter;
}

void TuneDialog::apply()
{
    if (attempt(this, tr("The edits cannot be made"), [this] {
            m_session.edit(tr("Tune"), [this](Content &content) { chosen().applyTo(content); });
        }))
        accept();
}

void TuneDialog::keep()
{
    BenchDialogs::askName(this, tr("Keep as a Proposal"), tr("Keep"),
                          tr("Way %1").arg(m_tabs->currentIndex() + 1),
                          [this](const QString &name) {
                              Content after = m_content;
                              chosen().applyTo(after);
                              Proposal proposal{name};
                              proposal.take(m_session.project().content(), after);
                              Proposals::of(m_session.project()).add(proposal);
                              showMessage(m_message,
                                          tr("Kept as %1. Choose it under Show on the Balance "
                                             "page, or on the Proposals page.")
                                              .arg(name.simplified()),
                                          Tone::Notice);
                          });
}

} // namespace skillwright
