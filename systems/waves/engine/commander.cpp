#include "systems/waves/engine/commander.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/routes.h"

namespace skillwright {

void Commander::spend()
{
    WaveState::Data &state = m_waveState.state;
    const std::vector<WaveSetup::Step> &plan = m_waveState.setup.plan;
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
                : summon(*defender, m_waveState.setup.troops[*defender].post))
            break;
    }
}

std::optional<int> Commander::favourite() const
{
    const Spending spending = m_waveState.scenario.parts.get<Siege>().spending;
    std::optional<int> chosen;
    int lowest = countOf(m_waveState.rules.parts.get<WaveRules>().boostCosts);
    for (int index = 0; spending != Spending::Kept && index < m_waveState.setup.defenders;
         ++index) {
        const WaveState::Defender &defender = m_waveState.state.defenders[index];
        const int boost = defender.isOnMap ? defender.boost : -1;
        if (boost >= lowest || m_waveState.state.health[index] == 0
            || (!defender.isOnMap
                && (defender.wasRecalled || isTaken(m_waveState.setup.troops[index].post))))
            continue;
        if (spending == Spending::Few)
            return index;
        chosen = index;
        lowest = boost;
    }
    return chosen;
}

void Commander::refuse(const WaveSetup::Step &step, Refusal why)
{
    const Directive &directive = *step.directive;
    m_waveState.tell(
        0, {.what = WaveEventKind::Refused,
            .name = directive.kind == DirectiveKind::Cast ? directive.spell : directive.defender,
            .at = directive.at.value_or(Square()),
            .why = why});
}

std::optional<Refusal> Commander::obey(const WaveSetup::Step &step)
{
    const Directive &directive = *step.directive;
    if (step.subject == WaveSetup::Step::unknown)
        return Refusal::Unknown;
    if (directive.kind == DirectiveKind::Cast)
        return cast(m_waveState.rules.parts.get<WaveRules>().spells[step.subject], directive.at);
    if (m_waveState.state.health[step.subject] == 0)
        return Refusal::Fallen;
    if (m_waveState.state.defenders[step.subject].isOnMap
        == (directive.kind == DirectiveKind::Summon))
        return directive.kind == DirectiveKind::Summon ? Refusal::OnTheMap : Refusal::NotOnTheMap;
    if (directive.kind != DirectiveKind::Summon)
        return directive.kind == DirectiveKind::Boost ? boost(step.subject) : recall(step.subject);
    if (directive.at && !isPost(*directive.at, m_waveState.scenario))
        return Refusal::NoRoom;
    return summon(step.subject, directive.at.value_or(m_waveState.setup.troops[step.subject].post));
}

bool Commander::pay(int energy)
{
    if (energy > m_waveState.state.energy)
        return false;
    m_waveState.state.energy -= energy;
    return true;
}

bool Commander::isTaken(Square square) const
{
    return std::ranges::any_of(m_waveState.state.defenders, [=](const WaveState::Defender &each) {
        return each.isOnMap && each.square == square;
    });
}

std::optional<Refusal> Commander::summon(int defender, Square square)
{
    const int cost = m_waveState.setup.troops[defender].stats.cost;
    if (isTaken(square))
        return Refusal::NoRoom;
    if (!pay(cost))
        return Refusal::NoEnergy;
    m_waveState.state.defenders[defender] = {.isOnMap = true, .square = square, .spent = cost};
    m_waveState.state.health[defender] = m_waveState.setup.troops[defender].health;
    m_waveState.tell(defender, {.what = WaveEventKind::Summoned, .amount = cost, .at = square});
    return std::nullopt;
}

std::optional<Refusal> Commander::boost(int defender)
{
    WaveState::Defender &self = m_waveState.state.defenders[defender];
    if (self.boost == countOf(m_waveState.rules.parts.get<WaveRules>().boostCosts))
        return Refusal::NoMoreBoosts;
    const int cost = energyFor(self.boost + 1, m_waveState.setup.troops[defender].stats.cost,
                               m_waveState.rules.parts.get<WaveRules>());
    if (!pay(cost))
        return Refusal::NoEnergy;
    self.spent += cost;
    m_waveState.tell(
        defender,
        {.what = WaveEventKind::Boosted, .amount = cost, .boost = ++self.boost, .at = self.square});
    return std::nullopt;
}

std::optional<Refusal> Commander::recall(int defender)
{
    const WaveState::Defender was =
        std::exchange(m_waveState.state.defenders[defender], {.wasRecalled = true});
    const int refund = was.spent * m_waveState.rules.parts.get<WaveRules>().recallPercent / 100;
    m_waveState.state.energy += refund;
    m_waveState.tell(defender,
                     {.what = WaveEventKind::Recalled, .amount = refund, .at = was.square});
    return std::nullopt;
}

std::optional<Refusal> Commander::cast(const WaveSpell &spell, std::optional<Square> aim)
{
    WaveState::Data &state = m_waveState.state;
    const WaveState::Enemy *leader =
        aim || !spell.isAimed()
            ? nullptr
            : m_waveState.foremost({}, Hundredths::fromWhole(2 * limits::mapSide));
    if (!aim && !leader && spell.isAimed())
        return Refusal::NoTarget;
    if (!pay(spell.cost))
        return Refusal::NoEnergy;
    const Square centre = leader ? leader->square : aim.value_or(Square());
    m_waveState.tell(
        0, {.what = WaveEventKind::Cast, .amount = spell.cost, .name = spell.name, .at = centre});
    if (spell.effect == WaveEffect::Haste) {
        state.haste = spell.amount;
        state.hasteUntil = state.tick + spell.seconds * ticksASecond;
        return std::nullopt;
    }
    for (WaveState::Enemy &enemy : state.enemies) {
        if (!enemy.isHere() || !isWithin(centre, enemy.square, Hundredths::fromWhole(spell.area)))
            continue;
        if (spell.effect == WaveEffect::Damage) {
            m_waveState.hurt(enemy, spell.amount, WaveEventKind::Blasted, spell.name);
        } else {
            enemy.progress = std::max(enemy.progress - spell.amount * partsOfSquare, 0);
            enemy.square =
                squareAlong(m_waveState.setup.routes[m_waveState.setup.troops[enemy.fighter].route],
                            enemy.progress);
            m_waveState.tell(enemy.fighter,
                             {.what = WaveEventKind::Pushed,
                              .amount = spell.amount,
                              .name = spell.name,
                              .at = enemy.square},
                             &enemy);
        }
    }
    return std::nullopt;
}

} // namespace skillwright
