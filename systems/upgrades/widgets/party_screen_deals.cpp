#include "systems/upgrades/widgets/party_screen.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QMenu>

/// What the party screen does, as against what it shows.
namespace skillwright {

void PartyScreen::deal(const QString &label, const std::function<void(Company &)> &acts)
{
    // Members go by their places in the list, which must be the one that is on screen.
    const std::vector<Character> shown = m_company.value().members();
    const auto onThoseShown = [&](Company &company) {
        if (!std::ranges::equal(shown, company.members(), {}, &Character::id, &Character::id))
            fail(tr("Someone else has just changed the party. Try again"));
        acts(company);
    };
    const Content content = project().content();
    const QString party = m_names->currentText();
    if (project().isContentModified())
        project().saveRecordsNamedBy(m_ledger.rehearse(content, party, onThoseShown));
    m_ledger.deal(content, party, label, onThoseShown);
}

void PartyScreen::tryDeal(const QString &label, const std::function<void(Company &)> &acts)
{
    try {
        deal(label, acts);
    } catch (const Error &error) {
        project().roster().followOutsideChanges();
        showMessage(m_message, error.what(), Tone::Warning);
    }
}

void PartyScreen::takeOffer(std::optional<int> taker)
{
    const std::optional<int> member = chosenMember();
    if (!member || !chosenOffer() || taker >= countOf(m_company->members())
        || (taker == member && chosenOffer()->source == PartySheet::Offer::Source::Worn))
        return;
    const PartySheet::Offer offer = *chosenOffer();
    const QString item = qs(m_content.items.nameOf(offer.item));
    const QString name = qs(m_company->members()[taker.value_or(*member)].name);
    tryDeal(taker && taker != member ? tr("Hand %1 to %2").arg(item, name)
                                     : tr("%1: %2, for %3").arg(offer.verb, item, name),
            [&, town = m_town->currentText().toStdString(),
             content = project().content()](Company &company) {
                PartySheet::act(company, offer, *member, taker.value_or(*member), town, content);
            });
}

void PartyScreen::recruit(const std::string &classId)
{
    const QString name =
        PartySheet::recruitName(qs(m_content.classes.nameOf(classId)), [this](const QString &each) {
            return std::ranges::count(project().roster().characters(), nameKey(each).toStdString(),
                                      &CharacterSummary::nameKey)
                   > 0;
        });
    const int price = m_company ? m_company->priceOf(classId).value_or(0) : 0;
    tryDeal(price > 0 ? tr("Hire %1 for %2").arg(name, QString::number(price))
                      : tr("Recruit %1").arg(name),
            [&](Company &company) { company.recruit(classId, name.toStdString()); });
    for (const CharacterSummary &character : project().roster().characters()) {
        if (qs(character.name) == name)
            m_chosenId = character.id;
    }
    showMember();
}

void PartyScreen::offerTakers(QMenu &menu)
{
    const Item *item = chosenOffer() ? m_content.items.find(chosenOffer()->item) : nullptr;
    for (int member = 0; item && member < countOf(m_company->members()); ++member) {
        if (const Character &taker = m_company->members()[member];
            member != chosenMember() && whyUnwearable(*item, taker, m_content).empty())
            menu.addAction(withoutMnemonic(qs(taker.name)) + '\t'
                               + PartySheet::wordFor(meritOf(*item, taker, m_content)),
                           this, [=, this] { takeOffer(member); });
    }
}

void PartyScreen::offerSales(QMenu &menu)
{
    std::vector<std::string> seen;
    for (const std::string &id : m_company->pack()) {
        const Item *item = m_content.items.find(id);
        if (item && !contains(seen, id))
            menu.addAction(
                withoutMnemonic(qs(item->name)) + '\t'
                    + QString::number(resalePrice(*item, m_content.rules().parts.get<ShopRules>())),
                this, [this, id, name = qs(item->name)] {
                    tryDeal(tr("Sell %1").arg(name), [&](Company &company) { company.sell(id); });
                });
        seen.push_back(id);
    }
}

void PartyScreen::offerServices(QMenu &menu)
{
    for (const Town &town : m_content.rules().parts.get<ShopRules>().towns) {
        for (const Service &service :
             qs(town.name) == m_town->currentText() ? town.services : std::vector<Service>())
            menu.addAction(withoutMnemonic(PartySheet::describe(service)) + '\t'
                               + QString::number(service.price),
                           this, [this, place = town.name, name = service.name] {
                               tryDeal(qs(name),
                                       [&](Company &company) { company.buyService(place, name); });
                           });
    }
}

void PartyScreen::offerRewards(QMenu &menu)
{
    for (const RewardSource &source : systemModels().all<RewardSource>()) {
        for (const std::pair<std::string, Reward> &offer : source.rewardsIn(m_content))
            menu.addAction(
                withoutMnemonic(qs(offer.first + '\t' + describe(offer.second, m_content))), this,
                [this, reward = offer.second, name = qs(offer.first)] {
                    tryDeal(tr("Collect the Reward of %1").arg(name),
                            [&](Company &company) { company.collect(reward); });
                });
    }
}

} // namespace skillwright
