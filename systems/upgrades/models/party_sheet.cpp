#include "systems/upgrades/models/party_sheet.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include "models/strings.h"
#include "systems/upgrades/engine/points.h"

#include <QHash>

namespace skillwright {

namespace {

QString bonusOf(const Gear &gear)
{
    QStringList parts;
    for (const auto &[amount, pattern] : {std::pair(gear.attack, PartySheet::tr("attack %1")),
                                          {gear.defence, PartySheet::tr("defence %1")},
                                          {gear.energy, PartySheet::tr("energy %1")}}) {
        if (amount != 0)
            parts << pattern.arg(qs(withSign(amount)));
    }
    return parts.join(", ");
}

/// The experience that it has toward its next level, and that the level takes; none at the last.
std::optional<std::pair<Points, Points>> progressOf(const Career &career, const UpgradeRules &rules)
{
    const int level = levelOf(career, rules);
    if (level < 1 || level >= countOf(rules.levels))
        return std::nullopt;
    return std::pair(career.experience - rules.levels[level - 1],
                     std::max<Points>(rules.levels[level] - rules.levels[level - 1], 1));
}

PartySheet::Card skillCard(const Character &member, const UpgradeRules &rules)
{
    const auto &career = member.parts.get<Career>();
    const auto [has, needs] = progressOf(career, rules).value_or(std::pair(1, 1));
    const int points = unspentPoints(career, rules);
    return {.lines = {PartySheet::tr("Level %1").arg(levelOf(career, rules))},
            .progress = static_cast<double>(has) / static_cast<double>(needs),
            .badge = points != 0 ? qs(withSign(points)) : QString()};
}

PartySheet::Card gearCard(const Character &member, const Content &content, const Item *offered)
{
    PartySheet::Card card;
    for (const std::string &slot : content.rules().parts.get<ShopRules>().slots) {
        const Item *worn = wornIn(slot, member, content);
        card.lines << (worn ? qs(withSign(worn->parts.get<Gear>().attack
                                          + worn->parts.get<Gear>().defence)
                                 + ' ' + worn->name)
                            : QStringLiteral(u"\u2013"));
    }
    if (offered && whyUnwearable(*offered, member, content).empty()
        && meritOf(*offered, member, content) == Merit::Better)
        card.badge = QStringLiteral(u"\u25b2");
    return card;
}

} // namespace

QString PartySheet::purse(const Company &company, const Rules &rules)
{
    int energy = 0;
    for (const Character &member : company.members())
        energy = std::max(energy, member.parts.get<Career>().energy);
    QStringList parts{qs(counted(countOf(company.members()), "{} member", "{} members"))};
    if (rules.has(shopsSystem))
        parts.prepend(tr("Purse %1").arg(qs(showCount(company.money()))));
    if (energy > 0)
        parts << tr("Energy +%1").arg(energy);
    return parts.join(QStringLiteral(u"   \u00b7   "));
}

QString PartySheet::wordFor(Merit merit)
{
    return QStringList{tr("\u25b2 better"), tr("\u25bc worse"), tr("the same"), tr("a trade-off")}
        .at(static_cast<int>(merit));
}

QString PartySheet::describe(const Service &service)
{
    QStringList gives{bonusOf({.energy = service.energy}),
                      service.experience != 0 ? tr("experience +%1").arg(service.experience)
                                              : QString()};
    gives.removeAll(QString());
    return gives.isEmpty() ? qs(service.name)
                           : tr("%1 (%2)").arg(qs(service.name), gives.join(", "));
}

QList<PartySheet::Rank> PartySheet::ranks(const Company &company, const Content &content, Mode mode,
                                          const std::string &item)
{
    const bool hires = content.rules().has(shopsSystem);
    const std::vector<Character> &members = company.members();
    std::vector<std::string> classes =
        hires ? content.rules().parts.get<ShopRules>().classes : std::vector<std::string>();
    for (const Character &member : members)
        appendOnce(classes, member.lineage.classId);

    QList<Rank> ranks;
    for (const std::string &id : classes) {
        Rank &rank = ranks.emplace_back(
            Rank{id, id.empty() ? tr("No class") : qs(content.classes.nameOf(id))});
        for (const bool isHire : {false, true}) {
            for (int index = 0; index < countOf(members); ++index) {
                if (members[index].lineage.classId != id
                    || members[index].parts.get<Career>().isHire != isHire)
                    continue;
                rank.cards << (mode == Mode::Skills
                                   ? skillCard(members[index],
                                               content.rules().parts.get<UpgradeRules>())
                                   : gearCard(members[index], content, content.items.find(item)));
                rank.cards.last().member = index;
                rank.cards.last().title = qs(members[index].name);
            }
        }
        if (const std::optional<int> price = hires ? company.priceOf(id) : std::nullopt)
            rank.cards << Card{.title = price == 0 ? tr("+ Recruit") : tr("+ Hire"),
                               .lines = {price == 0 ? tr("free") : tr("for %1").arg(*price)}};
    }
    return ranks;
}

QList<PartySheet::Offer> PartySheet::offers(const Company &company, int member,
                                            const std::string &town, const Content &content)
{
    const Character &wearer = company.members().at(member);
    QList<Offer> offers;
    const auto add = [&](Offer::Source source, const std::vector<std::string> &ids) {
        std::vector<std::string> seen;
        for (const std::string &id : ids) {
            const Item *item = content.items.find(id);
            if (!item || contains(seen, id)
                || (source != Offer::Source::Worn && !item->parts.get<Gear>().classes.empty()
                    && !contains(item->parts.get<Gear>().classes, wearer.lineage.classId)))
                continue;
            seen.push_back(id);
            const bool isWorn = !item->parts.get<Gear>().slot.empty();
            Offer &offer = offers.emplace_back(Offer{source, id, bonusOf(item->parts.get<Gear>())});
            if (source == Offer::Source::Worn) {
                offer.where = tr("worn");
                offer.verb = tr("Take Off");
                continue;
            }
            const auto count = std::ranges::count(ids, id);
            const std::string why = isWorn ? whyUnwearable(*item, wearer, content) : "";
            offer.where = source == Offer::Source::Town
                              ? tr("costs %1").arg(item->parts.get<Gear>().price)
                          : count > 1 ? tr("%1 in the pack").arg(count)
                                      : tr("in the pack");
            offer.verb = source == Offer::Source::Town ? (isWorn ? tr("Buy and Wear") : tr("Buy"))
                         : isWorn                      ? tr("Wear")
                                                       : tr("Use");
            offer.tone = isWorn && why.empty() ? std::optional(meritOf(*item, wearer, content))
                                               : std::nullopt;
            offer.merit = offer.tone    ? wordFor(*offer.tone)
                          : why.empty() ? QString()
                                        : tr("level %1").arg(item->parts.get<Gear>().level);
        }
    };
    add(Offer::Source::Worn, wearer.equipment);
    add(Offer::Source::Pack, company.pack());
    for (const Town &each : content.rules().parts.get<ShopRules>().towns) {
        if (each.name == town)
            add(Offer::Source::Town, each.stock);
    }
    return offers;
}

void PartySheet::act(Company &company, const Offer &offer, int member, int taker,
                     const std::string &town, const Content &content)
{
    const Item *item = content.items.find(offer.item);
    if (offer.source == Offer::Source::Worn) {
        taker == member ? company.unequip(member, offer.item)
                        : company.handOver(member, taker, offer.item);
        return;
    }
    // What cannot be worn must not be bought or used up in place of being handed over.
    if (item && taker != member)
        requireWearable(*item, company.members()[taker], content);
    if (offer.source == Offer::Source::Town)
        company.buy(town, offer.item);
    if (item && !item->parts.get<Gear>().slot.empty())
        company.equip(taker, offer.item);
    else if (offer.source == Offer::Source::Pack)
        company.use(offer.item);
}

QString PartySheet::recruitName(const QString &className,
                                const std::function<bool(const QString &)> &isTaken)
{
    QString name = className;
    for (int number = 2; isTaken(name); ++number)
        name = className + ' ' + QString::number(number);
    return name;
}

QString PartySheet::standing(const Character &character, const Rules &rules)
{
    const auto &career = character.parts.get<Career>();
    const auto &upgrades = rules.parts.get<UpgradeRules>();
    const auto progress = progressOf(career, upgrades);
    const QString level = tr("Level %1").arg(levelOf(career, upgrades));
    return tr("%1, with %2 to spend.")
        .arg(progress ? tr("%1 (%2 of %3 toward the next)")
                            .arg(level)
                            .arg(progress->first)
                            .arg(progress->second)
                      : level,
             qs(counted(unspentPoints(career, upgrades), "{} point", "{} points")));
}

FigureTable PartySheet::nodes(const Character &character, const Content &content)
{
    const auto &career = character.parts.get<Career>();
    const PointTree tree(content, character.lineage.classId);
    FigureTable table{{tr("Node"), tr("Points"), tr("Next point")}, {}, 3};
    QHash<QString, int> depths;
    for (const Node &node : tree.nodes()) {
        const int depth = depths[qs(node.skill)] = depths.value(qs(node.parent), -1) + 1;
        const std::string why = tree.whyLocked(node, career);
        table.rows << QStringList{
            QString(depth, u'\u2003') + qs(content.skills.nameOf(node.skill)),
            qs(format("{} / {}", career.points.valueOr(node.skill, 0), node.steps)),
            qs(why.empty() ? tree.nextPoint(node, career) : why)};
    }
    return table;
}

} // namespace skillwright
