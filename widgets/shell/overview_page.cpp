#include "widgets/shell/overview_page.h"

#include "models/link/game_connection.h"
#include "models/strings.h"
#include "widgets/balance/balance_pages.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/shell/pages.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace skillwright {
namespace {

QIcon iconOfFinding(const Attention::Finding &finding)
{
    using enum Attention::Finding::State;
    switch (finding.state) {
    case Pending:
        return iconFor(Glyph::Clock);
    case Fine:
        return iconFor(Glyph::Tick);
    case Waiting:
        return iconFor(Severity::Warning);
    case Wrong:
        return iconFor(Severity::Error);
    case Unused:
        break;
    }
    return {};
}

/// Unlike a label with a pixmap, it follows the theme and the screen's scale.
class IconLabel : public QWidget
{
public:
    explicit IconLabel(int side) { setFixedSize(side, side); }

    void setIcon(const QIcon &icon)
    {
        m_icon = icon;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

OverviewPage::OverviewPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_attention(project)
{
    QLabel *name = heading({}, 1.7);
    name->setAccessibleName(tr("The project's name"));
    const auto showName = [name, &project] { name->setText(qs(project.content().project.name)); };
    showName();
    connect(&project, &Project::changed, name, showName);

    QWidget *column = box(QBoxLayout::TopToBottom,
                          {name, makeFindings(), makeStarts(),
                           plainLabel(tr("Ctrl+K goes to anything, or runs any command, by a few "
                                         "letters of its name. F1 explains what is in view."),
                                      Tone::Muted)});
    column->layout()->setContentsMargins(24, 12, 24, 12);
    column->layout()->setSpacing(20);
    column->setMaximumWidth(fontMetrics().averageCharWidth() * 145);
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setWidgetResizable(true);
    scroll->setWidget(column);
    (new QVBoxLayout(this))->addWidget(scroll);
    setFocusPolicy(Qt::ClickFocus);
}

QWidget *OverviewPage::makeFinding(Attention::Topic topic, const QString &verb,
                                   const std::function<void()> &act)
{
    QLabel *headline = heading({}, 1);
    headline->setWordWrap(false);
    headline->setAccessibleName(verb);
    // Of two lines whatever it says, so that no button moves when an answer comes.
    QLabel *detail = plainLabel({}, Tone::Muted);
    detail->setAlignment(Qt::AlignTop);
    detail->setFixedHeight(2 * fontMetrics().lineSpacing());
    detail->setAccessibleName(tr("%1, in detail").arg(verb));
    for (QLabel *label : {headline, detail})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *mark = new IconLabel(20);
    auto *button = new QPushButton(verb);
    button->setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    connect(button, &QPushButton::clicked, this, act);
    const auto follow = [=, this] {
        const Attention::Finding &finding = m_attention.about(topic);
        mark->setIcon(iconOfFinding(finding));
        headline->setText(finding.headline);
        detail->setText(finding.detail.simplified());
        detail->setToolTip(plainToolTip(finding.detail));
    };
    follow();
    connect(&m_attention, &Attention::changed, this, follow);

    QWidget *words = box(QBoxLayout::TopToBottom, {headline, detail}, detail);
    words->layout()->setSpacing(1);
    QWidget *row = box(QBoxLayout::LeftToRight, {mark, words, button}, words);
    row->layout()->setSpacing(12);
    for (QWidget *beside : QList<QWidget *>{mark, button})
        row->layout()->setAlignment(beside, Qt::AlignTop);
    return row;
}

QWidget *OverviewPage::makeFindings()
{
    using enum Attention::Topic;
    const auto opening = [this](const RecordKey &page) {
        return [this, page] { Q_EMIT openRequested(page, {}); };
    };
    const auto openUnsent = [this] {
        const bool goesByPaste =
            !GameConnection::of(project()).isConnected()
            && m_attention.about(Unsent).state == Attention::Finding::State::Waiting;
        goesByPaste ? Q_EMIT sendRequested() : Q_EMIT openRequested(liveGamePage, {});
    };
    QWidget *findings =
        box(QBoxLayout::TopToBottom,
            {makeFinding(Requests, tr("Requests"), opening(requestsPage)),
             makeFinding(Unsent, tr("The Game"), openUnsent),
             makeFinding(Problems, tr("Problems"), [this] { Q_EMIT problemsRequested(); }),
             makeFinding(Checks, tr("Checks"), opening(checksPage)),
             makeFinding(Goals, tr("Goals"), opening(balancePage))});
    findings->setObjectName("card");
    findings->layout()->setContentsMargins(14, 14, 14, 2);
    findings->layout()->setSpacing(4);
    return box(QBoxLayout::TopToBottom, {heading(tr("What needs attention")), findings});
}

QWidget *OverviewPage::makeStarts()
{
    const auto button = [this](const QIcon &icon, const QString &text, const auto &act) {
        auto *made = new QPushButton(icon, text);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    const auto making = [&](RecordKind kind, const QString &text) {
        return button(iconFor(kind), text, [=, this] { Q_EMIT createRequested(kind); });
    };
    const auto opening = [&](const RecordKey &page, const QString &text) {
        return button(pageIcon(page), text, [=, this] { Q_EMIT openRequested(page, {}); });
    };

    auto *starts = new QWidget;
    auto *grid = new QGridLayout(starts);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    const auto addJob = [&](Job job, const QString &purpose, QWidget *first, QWidget *second,
                            const QString &guide) {
        QLabel *words = plainLabel(purpose, Tone::Muted);
        words->setAlignment(Qt::AlignTop);
        const QList<QWidget *> widgets{
            heading(jobTitle(job)), words, first, second,
            button({}, tr("Read the guide"), [=, this] { Q_EMIT manualRequested(guide); })};
        for (int row = 0; row < widgets.size(); ++row)
            grid->addWidget(widgets[row], row, static_cast<int>(job));
        grid->setColumnStretch(static_cast<int>(job), 1);
    };
    addJob(Job::Design, tr("Write classes, subclasses and races, and see them merged as you type."),
           making(RecordKind::Class, tr("New class")),
           button(iconFor(Glyph::Columns), tr("Import a table"), &OverviewPage::importRequested),
           "guide-designer.md");
    addJob(Job::Staff, tr("Change one character's own tree. No value is ever lost."),
           making(RecordKind::Character, tr("New character")),
           opening(rosterPage, tr("Find a character")), "guide-staff.md");
    addJob(Job::Fights, tr("Set up a fight, see its odds, and read every roll."),
           making(RecordKind::Scenario, tr("New scenario")),
           opening(changesPage, tr("See what an edit changed")), "guide-qa.md");
    return starts;
}

void OverviewPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_attention.setWatched(true);
}

void OverviewPage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_attention.setWatched(false);
}

} // namespace skillwright
