#include "systems/grid/engine/grid_narration.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/mode_narrator.h"
#include "engine/narration/narration.h"
#include "systems/grid/engine/grid_engine.h"

namespace skillwright {
namespace {

bool callsForDefence(const AttackEvent &attack)
{
    return !attack.heals && !attack.parts.get<GridBlow>().findsNobody
           && !attack.parts.get<GridBlow>().isImmune;
}

std::string explainAim(const AttackEvent &attack, const std::string &target)
{
    const GridBlow &blow = *attack.parts.find<GridBlow>();
    if (blow.isCharge)
        return tr("Moves into {} at {}, and so attacks with {}", target, nameOf(blow.aimed),
                  attack.move);
    const std::string aim = tr("{} at {}{}", attack.move, nameOf(blow.aimed),
                               blow.area > 0 ? tr(" and {} around", blow.area) : "");
    if (blow.findsNobody)
        return aim + tr(": nobody is there");
    return tr("{}: {} is there{}", aim, target,
              blow.isOnOwnSide && !attack.heals ? tr(", on the same side") : "");
}

std::string explainGuard(const AttackEvent &attack, const std::string &target, int die)
{
    const GridBlow &blow = *attack.parts.find<GridBlow>();
    if (!blow.guard || !attack.defence)
        return tr("{} cannot defend: {}", target,
                  blow.isHemmedIn ? tr("no room to dodge") : tr("no spare action"));
    std::string result = attack.defence->succeeded() ? "averted" : "fails";
    if (blow.stood != blow.targetAfter.square)
        result += tr(", now at ") + nameOf(blow.targetAfter.square);
    return format("{} {} {}: {}{}", target,
                  blow.isFree ? tr("has a free") : tr("spends an action on a"),
                  nounFor(*blow.guard),
                  attack.defence->roll > 0 ? showCheck(*attack.defence, die) + ": " : "", result);
}

std::string explainLuck(const LuckRoll &luck, std::string_view stake, std::string_view ifGood,
                        std::string_view ifBad)
{
    return tr("Luck {} in {}: d100 = {} vs {}: {}", withSign(luck.luck), stake, luck.roll,
              luck.chance, luck.tells() ? (luck.isGood() ? ifGood : ifBad) : tr("no effect"));
}

} // namespace

std::string_view describe(Hindrance why)
{
    constexpr std::array words{trNoop("it has no action left for this"),
                               trNoop("that is off the map"),
                               trNoop("that is a wall"),
                               trNoop("there is no way there"),
                               trNoop("it is there already"),
                               trNoop("a friend is in the way"),
                               trNoop("that is out of reach"),
                               trNoop("a wall is in between"),
                               trNoop("it does not know that skill"),
                               trNoop("that is not ready again yet"),
                               trNoop("it cannot pay for that"),
                               trNoop("it has no such potion left")};
    return tr(words.at(static_cast<size_t>(why)));
}

std::string_view nounFor(Guard guard)
{
    return tr(guardNouns.at(static_cast<size_t>(guard)).data());
}

std::string describe(OrderKind kind, const std::string &name, Square at)
{
    if (kind == OrderKind::Move)
        return tr("Move to ") + nameOf(at);
    if (kind == OrderKind::Use)
        return name.empty() ? tr("A potion") : name;
    return tr("{} at {}",
              name.empty() ? (kind == OrderKind::Cast ? tr("A spell") : tr("Attack")) : name,
              nameOf(at));
}

std::string explainTime(const PlanEvent &plan, int action, const Rules &rules)
{
    const TimedAction &timed = plan.planned.at(action);
    const int speed = sumOf(timed.speed);
    return tr("{} as action {} of {}{}, less d{} = {}{}", timed.base, action + 1, plan.actions,
              timed.speed.empty() ? ""
                                  : translated(speed < 0 ? trNoop(", plus {} for slowness ({})")
                                                         : trNoop(", less speed {} ({})"),
                                               std::abs(speed), showTerms(timed.speed)),
              rules.parts.get<GridRules>().orderDie, timed.roll,
              timed.waits() ? tr("; but not before its last action") : "");
}

bool onlyCharms(const AttackEvent &attack)
{
    return attack.parts.get<GridBlow>().lasts > 0 && attack.damage && attack.damage->faces.empty()
           && attack.damage->amount == 0;
}

const std::string *sentenceOnGrid(const AttackEvent &attack, const Wording &wording)
{
    const auto &says = wording.parts.get<GridWording>();
    const GridBlow &blow = *attack.parts.find<GridBlow>();
    if (blow.findsNobody)
        return &says.findsNobody;
    if (blow.isImmune)
        return &says.immune;
    if (onlyCharms(attack))
        return &says.charmed;
    return !attack.damage && blow.guard == Guard::Dodge ? &says.dodged : nullptr;
}

std::vector<std::string> explainPlan(const PlanEvent &plan, const Rules &rules)
{
    std::vector<std::string> lines;
    for (int action = 0; action < countOf(plan.planned); ++action) {
        const TimedAction &timed = plan.planned[action];
        lines.push_back(tr("{}: {}, at time {}: {}", plan.isByHand ? tr("Ordered") : tr("Plans"),
                           describe(timed.kind, timed.name, timed.at), timed.time,
                           explainTime(plan, action, rules)));
    }
    if (countOf(lines) < lineCountOf(plan))
        lines.push_back(plan.actions == 0 ? tr("Has no action in this round")
                                          : tr("Holds {} back, to defend",
                                               counted(plan.actions - countOf(plan.planned),
                                                       "{} action", "{} actions")));
    return lines;
}

int lineCountOf(const PlanEvent &plan)
{
    return countOf(plan.planned)
           + (plan.planned.empty() || countOf(plan.planned) < plan.actions ? 1 : 0);
}

std::string explainGridEvent(const GridEvent &gridEvent, const Stance &after)
{
    switch (gridEvent.what) {
    case GridEventKind::RollsLuck:
        return tr("Luck is rolled: {}{}", withSign(gridEvent.amount),
                  after.luck == gridEvent.amount
                      ? ""
                      : tr(", and {} with what it carries", withSign(after.luck)));
    case GridEventKind::Steps:
        return tr("Moves from {} to {}", nameOf(gridEvent.from), nameOf(gridEvent.at));
    case GridEventKind::Wasted:
        return tr("The action{} comes to nothing: {}",
                  gridEvent.at == gridEvent.from ? "" : tr(" at ") + nameOf(gridEvent.at),
                  describe(gridEvent.why.value_or(Hindrance())));
    case GridEventKind::Drinks:
        return tr("{}: health {}, to {}; mana {}{}", gridEvent.name, withSign(gridEvent.amount),
                  after.health, after.mana,
                  gridEvent.lasts > 0
                      ? tr("; it lasts ")
                            + counted(gridEvent.lasts, "{} more round", "{} more rounds")
                      : "");
    case GridEventKind::WearsOff:
        break;
    }
    return gridEvent.name + tr(" wears off");
}

std::vector<std::string> explainBlow(const AttackEvent &attack, const Encounter &encounter)
{
    const GridBlow &blow = *attack.parts.find<GridBlow>();
    const std::string &target = encounter.nameOf(attack.target);
    std::vector<std::string> lines{explainAim(attack, target)};
    if (callsForDefence(attack))
        lines.push_back(explainGuard(attack, target, encounter.rules.die));
    if (blow.dealing)
        lines.push_back(explainLuck(*blow.dealing, tr("dealing it"), tr("it kills outright"),
                                    tr("it is feeble")));
    if (blow.taking)
        lines.push_back(
            explainLuck(*blow.taking, tr("taking it"), tr("it is a graze"), tr("it bites deep")));
    if (blow.suffering)
        lines.push_back(
            explainLuck(*blow.suffering, tr("suffering it"), tr("it is brief"), tr("it lingers")));
    if (blow.lasts > 0)
        lines.push_back(tr("It holds {} for {}", target,
                           counted(blow.lasts, "{} more round", "{} more rounds")));
    return lines;
}

int lineCountOfBlow(const AttackEvent &attack)
{
    const GridBlow &blow = *attack.parts.find<GridBlow>();
    const std::array lines{true,
                           callsForDefence(attack),
                           blow.dealing.has_value(),
                           blow.taking.has_value(),
                           blow.suffering.has_value(),
                           blow.lasts > 0};
    return static_cast<int>(std::ranges::count(lines, true));
}

namespace {

class GridNarrator : public ModeNarrator
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isOnGrid(scenario, rules);
    }

    const std::string &sentenceFor(const AttackEvent &attack, const Wording &wording) const override
    {
        const std::string *own = sentenceOnGrid(attack, wording);
        return own ? *own : ModeNarrator::sentenceFor(attack, wording);
    }

    Lines remarksOn(const AttackEvent &attack, const Voice &voice) const override
    {
        const auto &blow = attack.parts.get<GridBlow>();
        const auto &wording = voice.wording().parts.get<GridWording>();
        Lines remarks;
        if (isFriendlyFire(blow, attack.damage.has_value(), attack.heals))
            remarks.push_back(voice.about(wording.friendlyFire, voice.event.actor));
        for (const auto &[luck, fighter] : {std::pair(blow.dealing, voice.event.actor),
                                            {blow.taking, attack.target},
                                            {blow.suffering, attack.target}}) {
            if (luck && luck->tells())
                remarks.push_back(
                    voice.about(luck->isGood() ? wording.lucky : wording.unlucky, fighter));
        }
        return remarks;
    }

    Lines explainContest(const AttackEvent &attack, const Encounter &encounter) const override
    {
        return explainBlow(attack, encounter);
    }
    int lineCountOfContest(const AttackEvent &attack) const override
    {
        return lineCountOfBlow(attack);
    }
    bool tellsDamage(const AttackEvent &attack) const override
    {
        return attack.damage && !onlyCharms(attack);
    }
};

} // namespace

void addGridNarration(Registry &registry)
{
    for (const Saying &saying :
         {Saying{"finds_nobody", wordingAt<&GridWording::findsNobody>, namesOfBlow()},
          {"dodged", wordingAt<&GridWording::dodged>, namesOfBlow()},
          {"immune", wordingAt<&GridWording::immune>, namesOfBlow()},
          {"charmed", wordingAt<&GridWording::charmed>, namesOfBlow()},
          {"friendly_fire", wordingAt<&GridWording::friendlyFire>},
          {"lucky", wordingAt<&GridWording::lucky>},
          {"unlucky", wordingAt<&GridWording::unlucky>},
          {"drinks", wordingAt<&GridWording::drinks>, {"name", "name's", "item"}}})
        registry.add(saying);
    registry.implement<ModeNarrator, GridNarrator>();
}

} // namespace skillwright
