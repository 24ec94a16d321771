#include "systems/waves/engine/commander.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/routes.h"

namespace skillwright {

void Commander::spend()
{
    Front::State &state = m_front.state;
    const std::vector<Muster::Step> &plan = m_front.muster.plan;
    const auto serveWaiting = [&] {
        while (!state.waiting.empty()) {
            const std::optional<Refusal> why = obey(plan[state.waiting.front()]);
            if (why == Refusal::NoEnergy || why == Refusal::NoTarget)
                break;
            if (why)
                refuse(plan[state.waiting.front()], *why);
            state.waiting.erase(state.waiting.begin());
        }
    };
    serveWaiting();
    for (; state.due < countOf(plan) && plan[state.due].tick <= state.tick; ++state.due) {
        if (plan[state.due].directive->waits) {
            state.waiting.push_back(state.due);
            serveWaiting();
        } else if (const std::optional<Refusal> why = obey(plan[state.due])) {
            refuse(plan[state.due], *why);
        }
    }
    while (const std::optional<int> defender = state.waiting.empty() ? favourite() : std::nullopt) {
        if (state.defenders[*defender].isOnMap
                ? boost(*defender)
                : summon(*defender, m_front.muster.troops[*defender].post))
            break;
    }
}

std::optional<int> Commander::favourite() const
{
    const Spending spending = m_front.scenario.parts.get<Siege>().spending;
    std::optional<int> chosen;
    int lowest = countOf(m_front.rules.parts.get<WaveRules>().boostCosts);
    for (int index = 0; spending != Spending::Kept && index < m_front.muster.defenders; ++index) {
        const Front::Defender &defender = m_front.state.defenders[index];
        const int boost = defender.isOnMap ? defender.boost : -1;
        if (boost >= lowest || m_front.state.health[index] == 0
            || (!defender.isOnMap
                && (defender.wasRecalled || isTaken(m_front.muster.troops[index].post))))
            continue;
        if (spending == Spending::Few)
            return index;
        chosen = index;
        lowest = boost;
    }
    return chosen;
}

void Commander::refuse(const Muster::Step &step, Refusal why)
{
    const Directive &directive = *step.directive;
    m_front.tell(
        0, {.what = News::Refused,
            .name = directive.kind == DirectiveKind::Cast ? directive.spell : directive.defender,
            .at = directive.at.value_or(Square()),
            .why = why});
}

std::optional<Refusal> Commander::obey(const Muster::Step &step)
{
    const Directive &directive = *step.directive;
    if (step.subject == Muster::Step::unknown)
        return Refusal::Unknown;
    if (directive.kind == DirectiveKind::Cast)
        return cast(m_front.rules.parts.get<WaveRules>().spells[step.subject], directive.at);
    if (m_front.state.health[step.subject] == 0)
        return Refusal::Fallen;
    if (m_front.state.defenders[step.subject].isOnMap == (directive.kind == DirectiveKind::Summon))
        return directive.kind == DirectiveKind::Summon ? Refusal::OnTheMap : Refusal::NotOnTheMap;
    if (directive.kind != DirectiveKind::Summon)
        return directive.kind == DirectiveKind::Boost ? boost(step.subject) : recall(step.subject);
    if (directive.at && !isPost(*directive.at, m_front.scenario))
        return Refusal::NoRoom;
    return summon(step.subject, directive.at.value_or(m_front.muster.troops[step.subject].post));
}

bool Commander::pay(int energy)
{
    if (energy > m_front.state.energy)
        return false;
    m_front.state.energy -= energy;
    return true;
}

bool Commander::isTaken(Square square) const
{
    return std::ranges::any_of(m_front.state.defenders, [=](const Front::Defender &each) {
        return each.isOnMap && each.square == square;
    });
}

std::optional<Refusal> Commander::summon(int defender, Square square)
{
    const int cost = m_front.muster.troops[defender].prowess.cost;
    if (isTaken(square))
        return Refusal::NoRoom;
    if (!pay(cost))
        return Refusal::NoEnergy;
    m_front.state.defenders[defender] = {.isOnMap = true, .square = square, .spent = cost};
    m_front.state.health[defender] = m_front.muster.troops[defender].health;
    m_front.tell(defender, {.what = News::Summoned, .amount = cost, .at = square});
    return std::nullopt;
}

std::optional<Refusal> Commander::boost(int defender)
{
    Front::Defender &self = m_front.state.defenders[defender];
    if (self.boost == countOf(m_front.rules.parts.get<WaveRules>().boostCosts))
        return Refusal::NoMoreBoosts;
    const int cost = energyFor(self.boost + 1, m_front.muster.troops[defender].prowess.cost,
                               m_front.rules.parts.get<WaveRules>());
    if (!pay(cost))
        return Refusal::NoEnergy;
    self.spent += cost;
    m_front.tell(defender,
                 {.what = News::Boosted, .amount = cost, .boost = ++self.boost, .at = self.square});
    return std::nullopt;
}

std::optional<Refusal> Commander::recall(int defender)
{
    const Front::Defender was =
        std::exchange(m_front.state.defenders[defender], {.wasRecalled = true});
    const int refund = was.spent * m_front.rules.parts.get<WaveRules>().recallPercent / 100;
    m_front.state.energy += refund;
    m_front.tell(defender, {.what = News::Recalled, .amount = refund, .at = was.square});
    return std::nullopt;
}

std::optional<Refusal> Commander::cast(const WaveSpell &spell, std::optional<Square> aim)
{
    Front::State &state = m_front.state;
    const Front::Enemy *leader =
        aim || !spell.isAimed() ? nullptr
                                : m_front.foremost({}, Hundredths::fromWhole(2 * limits::mapSide));
    if (!aim && !leader && spell.isAimed())
        return Refusal::NoTarget;
    if (!pay(spell.cost))
        return Refusal::NoEnergy;
    const Square centre = leader ? leader->square : aim.value_or(Square());
    m_front.tell(0, {.what = News::Cast, .amount = spell.cost, .name = spell.name, .at = centre});
    if (spell.effect == WaveEffect::Haste) {
        state.haste = spell.amount;
        state.hasteUntil = state.tick + spell.seconds * ticksASecond;
        return std::nullopt;
    }
    for (Front::Enemy &enemy : state.enemies) {
        if (!enemy.isHere() || !isWithin(centre, enemy.square, Hundredths::fromWhole(spell.area)))
            continue;
        if (spell.effect == WaveEffect::Damage) {
            m_front.hurt(enemy, spell.amount, News::Blasted, spell.name);
        } else {
            enemy.progress = std::max(enemy.progress - spell.amount * partsOfSquare, 0);
            enemy.square = squareAlong(
                m_front.muster.routes[m_front.muster.troops[enemy.fighter].route], enemy.progress);
            m_front.tell(enemy.fighter,
                         {.what = News::Pushed,
                          .amount = spell.amount,
                          .name = spell.name,
                          .at = enemy.square},
                         &enemy);
        }
    }
    return std::nullopt;
}

} // namespace skillwright
