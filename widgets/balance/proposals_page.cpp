#include "widgets/balance/proposals_page.h"

#include "engine/balance/goals.h"
#include "models/editing/roster.h"
#include "models/fights/cast.h"
#include "models/storage/character_store.h"
#include "models/storage/output.h"
#include "models/strings.h"
#include "widgets/balance/balance_pages.h"
#include "widgets/balance/bench_dialogs.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>

namespace skillwright {

ProposalsPage::ProposalsPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_proposals(Proposals::of(project))
    , m_list(new QListWidget)
    , m_message(plainLabel())
    , m_changes(new FigureView(tr("What it changes")))
    , m_rippleSummary(plainLabel())
    , m_ripple(new FigureView(tr("Rank ripple")))
    , m_actions(makeActions())
{
    m_message->setAccessibleName(tr("Message"));
    m_ripple->setElidesLastColumn();
    auto *details = new QSplitter(Qt::Vertical);
    details->addWidget(box(QBoxLayout::TopToBottom, {m_message, m_changes}, m_changes));
    details->addWidget(box(QBoxLayout::TopToBottom, {m_rippleSummary, m_ripple}, m_ripple));
    details->setSizes({6000, 4000});
    auto *sides = new QSplitter;
    sides->addWidget(makeList());
    sides->addWidget(box(QBoxLayout::TopToBottom, {m_actions, details}, details));
    sides->setSizes({2300, 7700});
    (new QVBoxLayout(this))->addWidget(sides);
    setFocusProxy(m_list);

    const auto complain = [this](const QString &reason) {
        showMessage(m_message, reason, Tone::Error);
    };
    connect(&m_proposals, &Proposals::changed, &m_listing, &WhenVisible::request);
    connect(&project, &Project::changed, &m_listing, &WhenVisible::request);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProposalsPage::showChosen);
    connect(&m_proposals, &Proposals::failed, this, complain);
    connect(&m_job, &BackgroundJob::failed, this, complain);
}

QWidget *ProposalsPage::makeList()
{
    m_list->setAccessibleName(tr("Proposals"));
    auto *setAside = new QPushButton(tr("Set Unsaved Edits As&ide\u2026"));
    auto *blank = new QPushButton(tr("&New, on the Bench\u2026"));
    auto *open = new QPushButton(tr("Bring In a Fi&le\u2026"));
    connect(setAside, &QPushButton::clicked, this, [this] {
        BenchDialogs::askName(this, tr("Set Edits Aside"), tr("Set Aside"), {},
                              [this](const QString &name) { choose(m_proposals.setAside(name)); });
    });
    connect(blank, &QPushButton::clicked, this, [this] {
        if (BenchDialogs::askName(this, tr("New Proposal"), tr("Create"), {},
                                  [this](const QString &name) { choose(m_proposals.add({name})); }))
            Q_EMIT openRequested(balancePage, {chosenId().toStdString()});
    });
    connect(open, &QPushButton::clicked, this, &ProposalsPage::bringIn);
    return box(QBoxLayout::TopToBottom, {m_list, setAside, blank, open}, m_list);
}

QWidget *ProposalsPage::makeActions()
{
    QList<QWidget *> buttons;
    const auto add = [&](const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this,
                [this, act] { attempt(this, tr("That cannot be done"), act); });
        buttons << button;
    };
    add(tr("&Apply"), [this] { apply(); });
    add(tr("Show on the &Bench"),
        [this] { Q_EMIT openRequested(balancePage, {chosenId().toStdString()}); });
    add(tr("&Send as a File\u2026"), [this] { sendAsFile(); });
    add(tr("Send as a &Page\u2026"), [this] { sendAsPage(); });
    auto *gap = new QWidget;
    buttons << gap;
    add(tr("Rena&me\u2026"), [this] {
        BenchDialogs::askName(
            this, tr("Rename"), tr("Rename"), chosen().name,
            [this](const QString &name) { m_proposals.rename(chosenId(), name); });
    });
    add(tr("Dele&te"), [this] { m_proposals.remove(chosenId()); });
    return box(QBoxLayout::LeftToRight, buttons, gap);
}

void ProposalsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_proposals.readAgain();
}

QString ProposalsPage::chosenId() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
}

Proposal ProposalsPage::chosen() const
{
    const Proposal *proposal = m_proposals.find(chosenId());
    if (!proposal)
        fail(tr("That proposal is no longer there"));
    return *proposal;
}

void ProposalsPage::choose(const QString &id)
{
    m_list->setCurrentRow(
        static_cast<int>(std::max<qsizetype>(m_proposals.folder().all().keys().indexOf(id), 0)));
}

void ProposalsPage::showList()
{
    {
        const QSignalBlocker quiet(m_list);
        const QString wanted = chosenId();
        m_list->clear();
        for (const auto &[id, proposal] : m_proposals.folder().all().asKeyValueRange())
            (new QListWidgetItem(proposal.name, m_list))->setData(Qt::UserRole, id);
        choose(wanted);
    }
    showChosen();
}

void ProposalsPage::showChosen()
{
    m_job.cancel();
    const Proposal *proposal = m_proposals.find(chosenId());
    m_actions->setEnabled(proposal != nullptr);
    m_changes->fill({});
    m_ripple->fill({});
    m_rippleSummary->clear();
    if (!proposal) {
        const QStringList &faults = m_proposals.folder().faults();
        showMessage(m_message,
                    faults.isEmpty() ? tr("A proposal is a set of edits that is kept apart, so "
                                          "that it moves nobody's rank until you apply it. Make "
                                          "some edits and set them aside, or keep what Tune finds.")
                                     : faults.join('\n'),
                    faults.isEmpty() ? Tone::Muted : Tone::Error);
        return;
    }
    m_job.start(
        [proposal = *proposal, content = project().content(),
         path = project().path()](const Progress &progress) {
            CharacterStore store(path, progress); // a connection of this thread's own
            return ProposalReport(proposal, content, store, progress);
        },
        [this](const ProposalReport &report) { showReport(report); });
}

void ProposalsPage::showReport(const ProposalReport &report)
{
    const QStringList warnings = m_proposals.folder().faults() + report.clashes();
    if (warnings.isEmpty() && report.changes().isEmpty())
        showMessage(m_message,
                    chosen().edits.empty()
                        ? tr("It has no edits yet. Show it on the bench, and type there.")
                        : tr("It has been applied: all of its edits are in the design, so nothing "
                             "is left to change."),
                    Tone::Notice);
    else
        showMessage(m_message, warnings.mid(0, 6).join('\n'), Tone::Warning);
    FigureTable table{{tr("What it changes")}};
    for (const QString &change : report.changes())
        table.rows << QStringList{change};
    m_changes->fill(table);
    showMessage(m_rippleSummary, report.ripple().summary(),
                report.ripple().characterSummary().isEmpty() ? Tone::Muted : Tone::Warning);
    m_ripple->fill(report.ripple().table());
}

void ProposalsPage::bringIn()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Bring In a Proposal"), {}, tr("Proposals (*.json)"));
    if (path.isEmpty())
        return;
    attempt(this, tr("The proposal cannot be read"), [&] {
        Proposal proposal = ProposalFolder::read(path);
        const auto add = [&](const QString &name) {
            proposal.name = name;
            choose(m_proposals.add(proposal));
        };
        if (m_proposals.folder().idOf(proposal.name).isEmpty())
            add(proposal.name);
        else
            BenchDialogs::askName(this, tr("That Name Is Taken"), tr("Bring In"),
                                  tr("%1, as received").arg(proposal.name), add);
    });
}

void ProposalsPage::apply()
{
    const QStringList clashes = chosen().appliedTo(project().content()).clashes;
    if (clashes.isEmpty()
        || confirm(this,
                   tr("The design has changed since this was proposed. Apply it all the same?"),
                   clashes.mid(0, 20).join('\n'), tr("Apply")))
        m_proposals.apply(chosenId());
}

void ProposalsPage::sendAsFile()
{
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Send as a File"), chosenId(),
                                                          tr("Proposals (*.json)"));
        !path.isEmpty())
        Output::write(path, chosen().toText());
}

void ProposalsPage::sendAsPage()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Send as a Page"), chosenId().section('.', 0, 0) + ".html", tr("HTML (*.html)"));
    if (path.isEmpty())
        return;
    const Content content = project().content();
    Cast cast(project().roster(), content, scenariosOfGoals(content));
    cast.add(project().roster(), chosen().appliedTo(content).content, scenariosOfGoals(content));
    runWithProgress(this, tr("Writing the page\u2026"),
                    [&, proposal = chosen(), folder = project().path()](const Progress &progress) {
                        CharacterStore store(folder, progress.between(0, 0));
                        Output::write(
                            path, ProposalReport(proposal, content, store).html(cast, progress));
                    });
}

} // namespace skillwright
