#include "systems/upgrades/widgets/party_screen.h"

#include "models/editing/roster.h"
#include "models/items/roles.h"
#include "models/pictures/portraits.h"
#include "models/strings.h"
#include "systems/parties/models/stored_party.h"
#include "systems/parties/widgets/party_dialogs.h"
#include "systems/upgrades/widgets/card_grid.h"
#include "systems/upgrades/widgets/points_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QMenu>
#include <QPixmap>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace skillwright {

PartyScreen::PartyScreen(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_ledger(project.path(), project.roster().waiter())
    , m_names(new QComboBox)
    , m_purse(heading({}))
    , m_modes(new QButtonGroup(this))
    , m_name(heading({}, 1.25))
    , m_views(new QStackedWidget)
    , m_points(new PointsView([this](const QString &label, const PointsView::Change &change) {
        deal(label, [&, member = chosenMember().value()](Company &company) {
            company.changeCareer(member, change);
        });
    }))
    , m_offers(new QTreeWidget)
    , m_about(plainLabel({}, Tone::Muted))
    , m_take(new QPushButton)
    , m_cards(new CardGrid)
    , m_town(new QComboBox)
    , m_message(plainLabel())
    , m_reload(this, [this] { reload(); })
{
    m_name->setAccessibleName(tr("Chosen member"));
    m_message->setAccessibleName(tr("Message"));
    m_message->setMinimumHeight(fontMetrics().lineSpacing());
    m_views->addWidget(m_points);
    m_views->addWidget(makeGear());
    auto *sides = new QSplitter;
    sides->addWidget(box(QBoxLayout::TopToBottom, {m_name, m_views}, m_views));
    sides->addWidget(m_cards);
    sides->setSizes({4100, 5900});
    m_ofAParty << sides;

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeHeader());
    layout->addWidget(sides, 1);
    layout->addWidget(makeTownBar());
    setFocusProxy(m_cards);

    m_cards->acceptDropsFrom(m_offers);
    // Queued, since each refills the view that it comes from.
    connect(m_cards, &CardGrid::droppedOn, this, &PartyScreen::takeOffer, Qt::QueuedConnection);
    connect(m_cards, &CardGrid::recruitWanted, this, &PartyScreen::recruit, Qt::QueuedConnection);
    connect(m_cards, &CardGrid::memberChosen, this, [this](int member) {
        m_chosenId = m_company.value().members().at(member).id;
        showMember();
    });
    connect(&m_ledger, &Ledger::stored, this, [this](const QString &reason) {
        this->project().roster().followOutsideChanges();
        showMessage(m_message, tr("\u2713 %1").arg(reason), Tone::Muted);
    });
    connect(&m_ledger, &Ledger::refused, this,
            [this](const QString &reason) { showMessage(m_message, reason, Tone::Warning); });
    connect(&project, &Project::changed, &m_reload, &WhenVisible::request);
}

QWidget *PartyScreen::makeHeader()
{
    QToolButton *skills = textButton(iconFor(Glyph::Star), tr("S&kills"), tr("Levels and points"));
    QToolButton *equip =
        textButton(iconFor(RecordKind::Item), tr("E&quip"), tr("Gear and bonuses"));
    for (QToolButton *button : {skills, equip}) {
        button->setCheckable(true);
        m_modes->addButton(button, static_cast<int>(m_modes->buttons().size()));
    }
    skills->setChecked(true);
    m_names->setMinimumContentsLength(18);
    m_purse->setAccessibleName(tr("Purse"));
    m_purse->setWordWrap(false);
    m_purse->setAlignment(Qt::AlignCenter);
    auto *add = new QPushButton(tr("&Add Members\u2026"));
    auto *found = new QPushButton(tr("&New Party\u2026"));
    auto *leave = new QPushButton(tr("Dismiss\u2026"));
    leave->setToolTip(tr("Take the chosen member out of the party"));
    m_ofAParty << add << leave;
    connect(leave, &QPushButton::clicked, this, [this] {
        PartyDialogs::dismiss(this, project(), m_names->currentText(), m_name->text());
    });

    connect(m_modes, &QButtonGroup::idClicked, this, &PartyScreen::showMember);
    connect(m_names, &QComboBox::activated, this, &PartyScreen::reload);
    connect(add, &QPushButton::clicked, this,
            [this] { PartyDialogs::addMembers(this, project(), m_names->currentText()); });
    connect(found, &QPushButton::clicked, this, [this] {
        m_names->setCurrentText(PartyDialogs::found(this, project()));
        reload();
    });
    return box(
        QBoxLayout::LeftToRight,
        {labelFor(tr("&Party"), m_names), m_names, skills, equip, m_purse, add, leave, found},
        m_purse);
}

QWidget *PartyScreen::makeGear()
{
    styleAsTable(m_offers, tr("Gear"));
    m_offers->setHeaderLabels({tr("Item"), tr("Gives"), tr("Is"), tr("Where")});
    m_offers->setDragDropMode(QAbstractItemView::DragOnly);
    m_offers->setIconSize({18, 18});
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 2);
    connect(m_offers, &QTreeWidget::currentItemChanged, this, &PartyScreen::showCards);
    connect(
        m_offers, &QTreeWidget::itemActivated, this, [this] { takeOffer(); }, Qt::QueuedConnection);
    connect(m_take, &QPushButton::clicked, this, [this] { takeOffer(); });
    auto *gap = new QWidget;
    return box(QBoxLayout::TopToBottom,
               {m_offers, m_about,
                box(QBoxLayout::LeftToRight,
                    {m_take, menuButton(tr("Hand &To"), &PartyScreen::offerTakers), gap}, gap)},
               m_offers);
}

QPushButton *PartyScreen::menuButton(const QString &text, void (PartyScreen::*fill)(QMenu &))
{
    auto *button = new QPushButton(text);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        if (m_company)
            (this->*fill)(*menu);
        if (menu->isEmpty())
            menu->addAction(tr("None"))->setEnabled(false);
    });
    return button;
}

QWidget *PartyScreen::makeTownBar()
{
    m_town->setMinimumContentsLength(14);
    connect(m_town, &QComboBox::activated, this, &PartyScreen::showMember);
    m_ofShops = {labelFor(tr("To&wn"), m_town), m_town,
                 menuButton(tr("Serv&ices"), &PartyScreen::offerServices),
                 menuButton(tr("Se&ll"), &PartyScreen::offerSales)};
    m_rewards = menuButton(tr("Collect a Reward"), &PartyScreen::offerRewards);
    return box(QBoxLayout::LeftToRight, m_ofShops + QList<QWidget *>{m_rewards, m_message},
               m_message);
}

PartySheet::Mode PartyScreen::mode() const
{
    return static_cast<PartySheet::Mode>(m_modes->checkedId());
}

std::optional<int> PartyScreen::chosenMember() const
{
    if (!m_company || m_company->members().empty())
        return std::nullopt;
    const std::vector<Character> &members = m_company->members();
    const auto found = std::ranges::find(members, m_chosenId, &Character::id);
    return found == members.end() ? 0 : static_cast<int>(found - members.begin());
}

const PartySheet::Offer *PartyScreen::chosenOffer() const
{
    const int row = m_offers->currentIndex().row();
    return mode() == PartySheet::Mode::Equip && row >= 0 && row < m_offered.size() ? &m_offered[row]
                                                                                   : nullptr;
}

void PartyScreen::reload()
{
    m_company.reset();
    m_content = project().content();
    const Rules &rules = m_content.rules();
    try {
        const QString name = m_names->currentText();
        setChoices(m_names, StoredParty::names(project().roster().store()));
        m_names->setCurrentText(name);
        if (m_names->count() > 0) {
            const StoredParty party(project().roster().store(), m_names->currentText());
            m_company.emplace(m_content, party.party(), party.members());
        }
        m_message->setText(
            m_company ? QString()
            : project().roster().characters().empty()
                ? tr("A party starts with one member. Make a character, and then a New Party.")
                : tr("There is no party yet. Make one with New Party."));
    } catch (const Error &error) {
        showMessage(m_message, error.what(), Tone::Error);
    }
    QStringList towns;
    for (const Town &town : rules.parts.get<ShopRules>().towns)
        towns << qs(town.name);
    setChoices(m_town, towns);
    for (QWidget *widget : std::as_const(m_ofShops))
        widget->setVisible(rules.has(shopsSystem));
    m_rewards->setVisible(
        std::ranges::any_of(systemModels().all<RewardSource>(),
                            [&](const RewardSource &source) { return source.isOffered(rules); }));
    for (QWidget *widget : std::as_const(m_ofAParty))
        widget->setEnabled(m_company.has_value());
    const bool hasBoth = rules.has(shopsSystem) && rules.has(upgradesSystem);
    for (QAbstractButton *button : m_modes->buttons())
        button->setVisible(hasBoth);
    if (!hasBoth)
        m_modes->button(rules.has(shopsSystem) ? 1 : 0)->setChecked(true);
    m_purse->setText(m_company ? PartySheet::purse(*m_company, rules) : QString());
    showMember();
}

void PartyScreen::showMember()
{
    const std::optional<int> member = chosenMember();
    m_views->setCurrentIndex(static_cast<int>(mode()));
    m_name->setText(member ? qs(m_company->members()[*member].name) : QString());
    if (member && mode() == PartySheet::Mode::Skills)
        m_points->showFor(m_company->members()[*member], m_content);
    else if (member)
        showOffers(*member);
    showCards();
}

void PartyScreen::showOffers(int member)
{
    constexpr int iconSide = 36;
    const QSignalBlocker quiet(m_offers);
    const int row = std::max(m_offers->currentIndex().row(), 0);
    const Portraits pictures(project().path());
    m_offered =
        PartySheet::offers(*m_company, member, m_town->currentText().toStdString(), m_content);
    m_offers->clear();
    for (const PartySheet::Offer &offer : std::as_const(m_offered)) {
        const Item &item = *m_content.items.find(offer.item);
        const QImage icon = pictures.load(item.parts.get<Gear>().icon, iconSide);
        auto *line =
            new QTreeWidgetItem(m_offers, {qs(item.name), offer.bonus, offer.merit, offer.where});
        line->setIcon(0,
                      icon.isNull() ? iconFor(RecordKind::Item) : QIcon(QPixmap::fromImage(icon)));
        line->setData(2, DimmedRole, offer.tone != Merit::Better);
        line->setData(3, DimmedRole,
                      offer.source == PartySheet::Offer::Source::Town
                          && item.parts.get<Gear>().price > m_company->money());
    }
    fitColumns(m_offers);
    m_offers->setCurrentItem(
        m_offers->topLevelItem(std::min(row, m_offers->topLevelItemCount() - 1)));
}

void PartyScreen::showCards()
{
    const PartySheet::Offer *offer = m_company ? chosenOffer() : nullptr;
    m_take->setEnabled(offer != nullptr);
    m_take->setText(offer ? offer->verb : tr("Wear"));
    m_about->setText(offer ? tr("%1\nDrag it on to anyone to hand it over. \u25b2 marks those whom "
                                "it would serve better.")
                                 .arg(qs(m_content.items.find(offer->item)->description))
                                 .trimmed()
                           : QString());
    m_cards->showRanks(
        m_company ? PartySheet::ranks(*m_company, m_content, mode(), offer ? offer->item : "")
                  : QList<PartySheet::Rank>(),
        chosenMember());
}

} // namespace skillwright
