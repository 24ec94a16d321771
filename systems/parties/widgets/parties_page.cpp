#include "systems/parties/widgets/parties_page.h"

#include "models/editing/roster.h"
#include "models/strings.h"
#include "systems/parties/widgets/party_dialogs.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"
#include "widgets/roster/review_dialogs.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QItemSelectionModel>
#include <QModelIndexList>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace skillwright {

PartiesPage::PartiesPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_names(new QComboBox)
    , m_level(heading({}))
    , m_note(plainLabel())
    , m_members(new FigureView(tr("Members")))
    , m_item(new QComboBox)
    , m_milestones(new FigureView(tr("Milestones")))
    , m_fountains(new FigureView(tr("Fountains")))
    , m_refresh(this, [this] { refresh(); })
{
    QWidget *header = makeHeader();
    auto *halves = new QSplitter(Qt::Vertical);
    halves->addWidget(makeMembers());
    halves->addWidget(makePlaces());
    m_body = halves;
    m_note->setAccessibleName(tr("Note"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(header);
    layout->addWidget(m_note);
    layout->addWidget(m_body, 1);
    setFocusProxy(m_names);
    connect(&project, &Project::changed, &m_refresh, &WhenVisible::request);
}

QPushButton *PartiesPage::makeButton(const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QWidget *PartiesPage::makeHeader()
{
    m_names->setMinimumContentsLength(22);
    m_level->setAccessibleName(tr("Power level"));
    m_rename = makeButton(tr("Rena&me\u2026"), [this] {
        choose(PartyDialogs::rename(this, project(), m_names->currentText()));
    });
    connect(m_names, &QComboBox::activated, this, &PartiesPage::refresh);
    return box(QBoxLayout::LeftToRight,
               {labelFor(tr("&Party"), m_names), m_names, m_level, m_rename,
                makeButton(tr("&New Party\u2026"),
                           [this] { choose(PartyDialogs::found(this, project())); })},
               m_level);
}

QWidget *PartiesPage::makeMembers()
{
    m_members->setElidesLastColumn();
    m_members->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_item->setMinimumContentsLength(18);
    connect(m_members->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PartiesPage::showChosen);
    connect(m_members, &FigureView::rowActivated, this, [this](int row) {
        Q_EMIT openRequested({RecordKind::Character, party().members().at(row).id}, {});
    });

    m_remove = makeButton(tr("&Leave\u2026"), [this] {
        store(tr("Leave %1").arg(m_names->currentText()),
              [this] { return party().leave(chosen()); });
    });
    const auto hand = [this](const QString &text, const QString &title, auto over) {
        return makeButton(text, [=, this] {
            if (m_item->count() > 0)
                store(
                    title.arg(m_item->currentText()),
                    [&] { return over(chosen(), chosenId(m_item)); }, tr("None of them has one."));
        });
    };
    auto *gap = new QWidget;
    return box(QBoxLayout::TopToBottom,
               {m_members, box(QBoxLayout::LeftToRight,
                               {makeButton(tr("&Add Members\u2026"),
                                           [this] {
                                               PartyDialogs::addMembers(this, project(),
                                                                        m_names->currentText());
                                           }),
                                m_remove, gap, labelFor(tr("&Item"), m_item), m_item,
                                hand(tr("Give\u2026"), tr("Give %1"), StoredParty::give),
                                hand(tr("&Take\u2026"), tr("Take %1"), StoredParty::take)},
                               gap)},
               m_members);
}

QWidget *PartiesPage::makePlaces()
{
    const auto place = [this](FigureView *table, const QString &text, void (PartiesPage::*act)(),
                              const char *pointer) {
        table->setElidesLastColumn();
        connect(table, &FigureView::rowActivated, this, act);
        auto *gap = new QWidget;
        return box(QBoxLayout::TopToBottom,
                   {table, box(QBoxLayout::LeftToRight,
                               {makeButton(text, [=, this] { (this->*act)(); }), gap,
                                makeButton(tr("Edit in the Rules"),
                                           [=, this] { Q_EMIT openRequested({}, {pointer}); })},
                               gap)},
                   table);
    };
    auto *places = new QSplitter;
    places->addWidget(
        place(m_milestones, tr("Reac&h\u2026"), &PartiesPage::reach, "/rules/parties/milestones"));
    places->addWidget(
        place(m_fountains, tr("Drin&k\u2026"), &PartiesPage::drink, "/rules/parties/fountains"));
    return places;
}

void PartiesPage::refresh()
{
    const Content &content = project().content();
    m_party.reset();
    try {
        const QString name = m_names->currentText();
        setChoices(m_names, StoredParty::names(project().roster().store()));
        m_names->setCurrentText(name);
        if (m_names->count() > 0)
            m_party.emplace(project().roster().store(), m_names->currentText());
        m_members->fill(m_party ? party().memberTable(content) : FigureTable());
        m_milestones->fill(m_party ? party().milestoneTable(content.rules()) : FigureTable());
        m_fountains->fill(m_party ? party().fountainTable(content.rules()) : FigureTable());
        showChosen();
    } catch (const Error &error) {
        m_party.reset();
        showMessage(m_note, error.what(), Tone::Error);
    }
    for (FigureView *table : {m_milestones, m_fountains}) {
        if (!table->currentIndex().isValid())
            table->setCurrentIndex(table->model()->index(0, 0));
    }
    fillWithRecords(m_item, content, RecordKind::Item);
    m_level->setText(m_party ? tr("Power level %1").arg(party().party().powerLevel) : QString());
    m_body->setEnabled(m_party.has_value());
    m_rename->setEnabled(m_party.has_value());
}

std::vector<Character> PartiesPage::chosen() const
{
    std::vector<Character> selected;
    for (const QModelIndex &index : m_members->selectionModel()->selectedRows())
        selected.push_back(party().members().at(index.row()));
    return selected.empty() ? party().members() : selected;
}

void PartiesPage::showChosen()
{
    const QModelIndexList rows = m_members->selectionModel()->selectedRows();
    m_remove->setEnabled(!rows.isEmpty());
    if (!m_party)
        showMessage(
            m_note,
            tr("There is no party yet. A party shares a power level, which milestones lift."),
            Tone::Muted);
    else if (rows.size() == 1)
        showMessage(m_note, StoredParty::explainMaxima(chosen().front(), project().content()),
                    Tone::Plain);
    else
        showMessage(
            m_note,
            tr("Items and fountains are for the members that are selected, or for all if none is."),
            Tone::Muted);
}

bool PartiesPage::store(const QString &title, const std::function<Revisions()> &revise,
                        const QString &whyNothing)
{
    Revisions revisions;
    return attempt(this, title,
                   [&] {
                       revisions = revise();
                       if (revisions.empty() && !whyNothing.isEmpty())
                           fail(whyNothing);
                   })
           && ReviewDialogs::store(this, project(), title, revisions, title);
}

void PartiesPage::choose(const QString &name)
{
    m_names->setCurrentText(name);
    refresh();
}

void PartiesPage::reach()
{
    if (const QString name = m_milestones->currentIndex().siblingAtColumn(0).data().toString();
        !name.isEmpty())
        store(
            tr("Reach %1").arg(name),
            [&] { return party().reach(name.toStdString(), project().content().rules()); },
            tr("Its rank is not above the party's power level, so it does nothing."));
}

void PartiesPage::drink()
{
    if (const QString name = m_fountains->currentIndex().siblingAtColumn(0).data().toString();
        !name.isEmpty())
        store(
            tr("Drink from %1").arg(name),
            [&] {
                return StoredParty::drink(chosen(), name.toStdString(),
                                          project().content().rules());
            },
            tr("Each of them has drunk from it before."));
}

} // namespace skillwright
