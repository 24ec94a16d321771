#include "widgets/requests/request_view.h"

#include "engine/core/text.h"
#include "models/editing/project.h"
#include "models/editing/roster.h"
#include "models/link/game_connection.h"
#include "models/strings.h"
#include "widgets/common/change_table.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/requests/at_desk.h"
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <utility>

namespace skillwright {

RequestView::RequestView(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_title(heading({}, 1.2))
    , m_state(plainLabel({}, Tone::Muted))
    , m_obstacle(plainLabel())
    , m_talk(new QPlainTextEdit)
    , m_message(new QLineEdit)
    , m_tabs(new QTabWidget)
    , m_changes(new ChangeTable)
    , m_duel(plainLabel())
    , m_growth(new FigureView(tr("Time to grow")))
    , m_granted(new FigureView(tr("Granted before")))
{
    m_state->setAccessibleName(tr("State of the request"));
    m_duel->setAccessibleName(tr("Duel"));
    m_granted->setElidesLastColumn();
    const auto addTab = [this](const QList<QWidget *> &widgets, const QString &title) {
        QWidget *tab = box(QBoxLayout::TopToBottom, widgets, widgets.last());
        tab->layout()->setContentsMargins(6, 6, 6, 6);
        m_tabs->addTab(tab, title);
    };
    addTab({m_duel, m_changes}, tr("The change"));
    addTab({plainLabel(tr("The usual wait, now and with the change, for a player who uses each "
                          "skill whenever it can gain."),
                       Tone::Muted),
            m_growth},
           tr("Time to grow"));
    addTab({m_granted}, tr("Granted before"));
    m_buttons = makeButtons();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_state);
    layout->addWidget(makeTalk(), 2);
    layout->addWidget(m_tabs, 3);
    layout->addWidget(m_obstacle);
    layout->addWidget(new JobBar(m_job));
    layout->addWidget(m_buttons);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &why) { showMessage(m_obstacle, why, Tone::Error); });
    hide();
}

QWidget *RequestView::makeTalk()
{
    m_talk->setReadOnly(true);
    m_talk->setTabChangesFocus(true);
    m_talk->setAccessibleName(tr("What was said"));
    m_message->setAccessibleName(tr("Message"));
    m_message->setPlaceholderText(tr("The player sees a reply, and not a note"));
    QList<QWidget *> line{m_message};
    for (const auto &[text, kind] : {std::pair(tr("Repl&y"), RequestDesk::Step::Reply),
                                     {tr("Add N&ote"), RequestDesk::Step::Note}}) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, step = kind] {
            if (act([step, number = m_review.request.number, words = m_message->text()](
                        RequestDesk &desk) { desk.take(number, step, words); }))
                m_message->clear();
        });
        line << button;
    }
    return box(QBoxLayout::TopToBottom, {m_talk, box(QBoxLayout::LeftToRight, line, m_message)},
               m_talk);
}

QWidget *RequestView::makeButtons()
{
    using Step = RequestDesk::Step;
    const auto add = [this](const QString &text, const std::function<void()> &work) {
        m_whileUndecided << new QPushButton(text);
        connect(m_whileUndecided.last(), &QPushButton::clicked, this, work);
        return m_whileUndecided.last();
    };
    const auto ending = [this](const QString &title, const QString &verb, Step step) {
        return [=, this] {
            decide(
                title, verb,
                [step, number = m_review.request.number](RequestDesk &desk, const QString &reply) {
                    desk.take(number, step, reply);
                });
        };
    };
    add(tr("&Take It"), [this] {
        act([number = m_review.request.number](RequestDesk &desk) {
            desk.take(number, Step::Assign, {});
        });
    })->setToolTip(tr("Become its owner"));
    add(tr("&Make the Change"), [this] {
        makeTheChange();
    })->setToolTip(tr("Open the character. Saving it then proposes the change"));
    add(tr("&Withdraw\u2026"), ending(tr("Withdraw Request %1"), tr("Withdraw"), Step::Withdraw));
    add(tr("Ref&use\u2026"), ending(tr("Refuse Request %1"), tr("Refuse"), Step::Refuse));
    m_approve = add(tr("&Approve\u2026"), [this] {
        decide(tr("Approve Request %1"), tr("Approve"),
               [reviewed = m_review.request](RequestDesk &desk, const QString &reply) {
                   desk.approve(reviewed, reply);
               });
    });
    QWidget *buttons =
        box(QBoxLayout::LeftToRight, {m_whileUndecided.begin(), m_whileUndecided.end()});
    static_cast<QBoxLayout *>(buttons->layout())->insertStretch(2, 100);
    return buttons;
}

void RequestView::showRequest(std::optional<int> number)
{
    setVisible(number.has_value());
    if (number != m_review.request.number) {
        m_review = {};
        m_message->clear();
        showReview({});
    }
    if (!number) {
        m_job.cancel();
        return;
    }
    m_job.start(
        [number, content = m_project.saved(), path = m_project.path(),
         login = GameConnection::of(m_project).loginIfAny()](const Progress &progress) {
            CharacterStore store(path, progress);
            return RequestReview::of(*number, *RequestDesk::of(content, store, login, progress),
                                     content, store, progress);
        },
        [this](const RequestReview &review) { showReview(review); });
}

void RequestView::showReview(const RequestReview &review)
{
    m_review = review;
    const PlayersRequest &request = review.request;
    const bool isThere = request.number > 0;
    m_title->setText(
        isThere ? tr("Request %1: %2").arg(QString::number(request.number), request.character)
                : QString());
    QStringList state{
        qs(asSentence(wordFor(request.status)))
            + (request.isUndecided() ? QString() : tr(" by %1").arg(request.decidedBy)),
        request.owner.isEmpty() ? tr("Nobody has taken it")
                                : tr("Its owner is %1").arg(request.owner)};
    if (!request.proposedBy.isEmpty())
        state << tr("%1 proposed the change").arg(request.proposedBy);
    m_state->setText(isThere ? state.join(". ") + '.' : QString());

    QStringList talk{
        tr("%1, %2: %3").arg(localTime(request.opened), request.askedBy, request.text)};
    for (const PlayersRequest::Message &each : request.messages)
        talk << (each.isNote ? tr("%1, %2 (note): %3") : tr("%1, %2: %3"))
                    .arg(localTime(each.at), each.author, each.text);
    if (const QString text = isThere ? talk.join('\n') : QString(); text != m_talk->toPlainText())
        m_talk->setPlainText(text);

    m_changes->showChanges(review.changes, m_project.content());
    QString remark = review.duel;
    if (isThere && !request.proposal)
        remark = tr("No change has been proposed.");
    else if (request.status == PlayersRequest::Status::Approved)
        remark = tr("These are the values as they were proposed. The character's history has those "
                    "that were applied.");
    showMessage(m_duel, remark, Tone::Plain);
    m_growth->fill(review.growth);
    m_granted->fill(review.granted);
    m_tabs->setTabText(2, tr("Granted before (%1)").arg(review.granted.rows.size()));
    showMessage(m_obstacle, review.obstacle, Tone::Warning);
    for (QPushButton *button : std::as_const(m_whileUndecided))
        button->setEnabled(isThere && request.isUndecided());
    m_approve->setEnabled(request.status == PlayersRequest::Status::Proposed
                          && review.obstacle.isEmpty());
}

bool RequestView::act(const std::function<void(RequestDesk &)> &work)
{
    const bool isDone =
        attempt(this, tr("That cannot be done"), [&] { atDesk(this, m_project, work); });
    Q_EMIT acted();
    return isDone;
}

void RequestView::decide(const QString &title, const QString &verb,
                         const std::function<void(RequestDesk &, const QString &)> &work)
{
    FormDialog dialog(title.arg(m_review.request.number), verb, this);
    QLineEdit *reply = dialog.addLine(tr("&Tell the player"));
    reply->setPlaceholderText(tr("Anything to add"));
    dialog.run([&] {
        atDesk(&dialog, m_project,
               [&, text = reply->text()](RequestDesk &desk) { work(desk, text); });
    });
    Q_EMIT acted();
}

void RequestView::makeTheChange()
{
    const PlayersRequest request = m_review.request;
    attempt(this, tr("The character cannot be opened"), [&] {
        request.requireCharacter();
        m_project.roster().followOutsideChanges();
        CharacterDraft &draft = m_project.roster().open(request.characterId);
        draft.setRequest(request.number, request.text);
        if (request.proposal && m_review.obstacle.isEmpty() && !draft.isModified())
            draft.edit(tr("The Proposed Change"),
                       [&](Character &character) { character = request.appliedTo(character); });
        Q_EMIT characterWanted(request.characterId);
    });
}

} // namespace skillwright
