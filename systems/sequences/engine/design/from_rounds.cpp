#include "systems/sequences/engine/design/from_rounds.h"

#include "engine/checks/checks.h"
#include "engine/core/translation.h"
#include "engine/design/switching.h"
#include "engine/formulas/formula.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/design/sequence_names.h"

namespace skillwright::sequences {

namespace {

Step when(std::string condition, Steps then)
{
    return {.kind = StepKind::If, .formula = std::move(condition), .then = std::move(then)};
}

template<class Named>
void putById(std::vector<Named> &list, const std::vector<Named> &newcomers)
{
    for (const Named &each : newcomers) {
        const auto old = std::ranges::find(list, each.id, &Named::id);
        (old == list.end() ? list.emplace_back() : *old) = each;
    }
}

class RoundsWriter
{
public:
    explicit RoundsWriter(const Content &content)
        : m_content(content)
        , m_rules(content.rules())
        , m_wording(m_rules.wording)
    {}

    void write()
    {
        m_own.turn = add("turn", "Turn", {.steps = turn()});
        add("strike", "Strike", {.steps = strike()});
        std::string healing;
        for (const SkillDefinition &skill : m_content.skills) {
            if (healing.empty() && skill.spell && skill.spell->effect == SpellEffect::Heal)
                healing = add("healing", "Healing", {.steps = heal()});
        }
        for (const SkillDefinition &skill : m_content.skills) {
            if (skill.attack || skill.spell)
                add(skill.id, skill.name,
                    move(skill, skill.spell && skill.spell->effect == SpellEffect::Heal
                                    ? healing
                                    : "strike"));
        }
    }

    void putIn(Content &content) { fightBy(content, m_sequences, m_own); }

private:
    using enum StepKind;
    std::string add(std::string id, std::string name, Sequence sequence)
    {
        while (m_sequences.contains(id)) {
            id += "_skill";
            name += " skill";
        }
        m_sequences.put(
            {.id = id, .name = std::move(name), .parts = Parts::of(std::move(sequence))});
        return id;
    }

    /// One that no stat has. Pools keep their names if they can, so the steps' make way for them.
    std::string free(std::string name) const
    {
        while (!faultInName(name, m_rules).empty() || contains(m_rules.poolNames(), name))
            name += '_';
        return name;
    }

    /// The term, if some other rule system is on that may give it a value.
    std::string added(std::string_view word) const
    {
        const bool isAlone = std::ranges::all_of(
            m_rules.systems, [](const std::string &key) { return key == sequencesSystem.key; });
        return isAlone ? "" : format(" + weapon.{}", word);
    }

    std::string stateFor(State state)
    {
        if (std::ranges::count(m_own.states, state.id, &State::id) == 0)
            m_own.states.push_back(state);
        return state.id;
    }

    /// The dual-wield skill need not be in the catalogue.
    Steps turn() const
    {
        const std::string &skill = m_rules.combat.dualWieldSkill;
        const bool isThere = m_content.skills.contains(skill);
        const std::string offHand = free("off_hand");
        return {
            {.kind = Do, .subject = "strike"},
            when("has.second_weapon",
                 {{.kind = Check,
                   .subject = offHand,
                   .formula = (isThere ? format("skills.{} + ", skill) : "") + "modifiers + injury",
                   .skill = isThere ? skill : ""},
                  when(offHand, {{.kind = Do,
                                  .subject = "strike",
                                  .hand = Hand::Second,
                                  .against = Against::NextFoe}})})};
    }

    /// Each other skill that the formula names is exercised with the check.
    Steps exercisesOf(const FormulaSpec &spec, const std::string &result, Who user,
                      bool hasOpponent) const
    {
        const Formula formula(spec, m_rules, m_content.skills);
        Steps steps;
        const auto exercise = [&](const std::string &skill, const std::string &success,
                                  bool isFoes) {
            steps.push_back({.kind = Exercise,
                             .formula = success,
                             .skill = skill,
                             .who = isFoes ? std::optional(Who::Foe) : std::nullopt});
        };
        for (const std::string &skill : formula.ownSkills())
            exercise(skill, result, user == Who::Foe);
        for (const std::string &skill :
             hasOpponent ? formula.foeSkills() : std::vector<std::string>())
            exercise(skill, result + " == 0", user == Who::Self);
        return steps;
    }

    /// Ends the sequence unless it succeeds.
    Steps aim(const std::string &failure, bool hasOpponent) const
    {
        const std::string aim = free("aim");
        const std::string hits = free("hits");
        Steps steps{
            {.kind = Let, .subject = aim, .formula = m_rules.formulas.toHit},
            {.kind = Check,
             .subject = hits,
             .formula = aim + added("level_to_hit") + " + weapon.to_hit + modifiers + injury",
             .skill = std::string(weaponWord)}};
        appendAll(steps, exercisesOf(toHitFormula, hits, Who::Self, hasOpponent));
        steps.push_back(
            when(hits + " == 0", {saying(failure, {}, CountsAs::Miss), {.kind = Stop}}));
        return steps;
    }

    /// Empty if it is against every kind, and none if it is against no kind.
    static std::optional<std::string> conditionOf(const Defence &defence)
    {
        std::vector<std::string> kinds;
        for (const auto &[kind, condition] :
             {std::pair(AttackKind::Melee, "weapon.ranged + weapon.spell == 0"),
              {AttackKind::Ranged, "weapon.ranged"},
              {AttackKind::Spell, "weapon.spell"}}) {
            if (contains(defence.against, kind))
                kinds.emplace_back(condition);
        }
        if (kinds.empty())
            return std::nullopt;
        if (kinds.size() == 2 && !contains(defence.against, AttackKind::Spell))
            return " && weapon.spell == 0";
        return kinds.size() == 3   ? ""
               : kinds.size() == 1 ? " && " + kinds[0]
                                   : format(" && ({})", joined(kinds, " || "));
    }

    /// The first that applies is the only one that is tried.
    Steps defences() const
    {
        const std::string tried = free("tried");
        const std::string guard = free("guard");
        const std::string averts = free("averts");
        Steps steps;
        for (const Defence &defence : m_rules.combat.defences) {
            const std::optional<std::string> against = conditionOf(defence);
            if (!against)
                continue;
            // The formula is written from the defender's side.
            const std::string turned =
                withWordsChanged(m_rules.formulas.defence, [&](std::string &word) {
                    if (word == "skill" || word == "rank")
                        word = format("{}s.{}", word, defence.skill);
                    word = word.starts_with("foe.") ? withoutRole(word).second : "foe." + word;
                });
            Steps trial{{.kind = Let, .subject = tried, .formula = "1"},
                        {.kind = Let, .subject = guard, .formula = turned},
                        {.kind = Check,
                         .subject = averts,
                         .formula = guard + " + foe.injury",
                         .skill = defence.skill,
                         .who = Who::Foe}};
            appendAll(trial, exercisesOf(defenceFormula, averts, Who::Foe, true));
            trial.push_back(when(
                averts,
                {saying(m_wording.averted, {{"defence", m_content.skills.nameOf(defence.skill)}},
                        CountsAs::Averted),
                 {.kind = Stop}}));
            const std::string needs = !defence.needs ? ""
                                      : defence.needs == DefenceNeed::Shield
                                          ? " && foe.has.shield"
                                          : " && foe.has.melee_weapon";
            steps.push_back(
                when(format("{}foe.knows.{}{}{}", steps.empty() ? "" : tried + " == 0 && ",
                            defence.skill, needs, *against),
                     std::move(trial)));
        }
        return steps;
    }

    Steps strike() const
    {
        const std::string damage = free("damage");
        const std::string bonus = free("bonus");
        Steps steps = aim(m_wording.missed, true);
        appendAll(steps, defences());
        appendAll(steps,
                  Steps{{.kind = Roll, .subject = damage, .dice = std::string(weaponWord)},
                        {.kind = Let, .subject = bonus, .formula = m_rules.formulas.damageBonus},
                        {.kind = Let,
                         .subject = damage,
                         .formula = format("max({} + {}{} + weapon.rank_bonus - foe.armour, 0)",
                                           damage, bonus, added("level_damage"))},
                        {.kind = Harm, .formula = damage},
                        when(damage + " == 0", {saying(m_wording.absorbed, {}), {.kind = Stop}})});
        std::vector<BlowSeverity> severities = m_wording.severities;
        std::ranges::stable_sort(severities, std::greater(), &BlowSeverity::fromPercent);
        for (const BlowSeverity &severity : severities) {
            const Step said = saying(m_wording.hit, {{"verb", severity.verb}});
            if (&severity == &severities.back())
                steps.push_back(said);
            else
                steps.push_back(
                    when(format("{} * 100 >= {} * foe.max_health", damage, severity.fromPercent),
                         {said, {.kind = Stop}}));
        }
        return steps;
    }

    Steps heal() const
    {
        const std::string amount = free("amount");
        Steps steps = aim(m_wording.fizzled, false);
        Step said = saying(m_wording.healed, {{"defender", "{ally}"}, {"defender's", "{ally's}"}});
        said.toFoe.reset();
        appendAll(steps, Steps{{.kind = Roll, .subject = amount, .dice = std::string(weaponWord)},
                               {.kind = Heal,
                                .formula = amount + added("level_damage") + " + weapon.rank_bonus",
                                .who = Who::Ally},
                               said});
        return steps;
    }

    Sequence move(const SkillDefinition &skill, const std::string &effect)
    {
        Sequence sequence{.skill = skill.id};
        std::vector<std::string> needs;
        if (skill.spell) {
            const std::string &name = skill.spell->pool;
            if (!isValidId(name))
                throw Error(
                    tr("Formulas cannot name the pool '{}'. Rename it with only a-z, 0-9 and _",
                       name));
            const std::string pool =
                stateFor({.id = faultInName(name, m_rules).empty() ? name : free(name + "_left"),
                          .name = asSentence(name),
                          .start = format("max(pools.{}, 0)", name)});
            needs.push_back(pool + " >= weapon.cost");
            sequence.steps.push_back(
                {.kind = Set, .subject = pool, .formula = pool + " - weapon.cost"});
        }
        if ((skill.spell ? skill.spell->everyRounds : skill.attack->everyRounds) > 1) {
            const std::string wait = stateFor({.id = free(skill.id + "_wait"),
                                               .name = "Wait for " + skill.name,
                                               .countsDown = true});
            needs.push_back(wait + " == 0");
            sequence.steps.push_back({.kind = Set, .subject = wait, .formula = "weapon.wait"});
        }
        sequence.ready = joined(needs, " && ");
        sequence.steps.push_back({.kind = Do, .subject = effect, .hand = Hand::Same});
        return sequence;
    }

    /// A sequence picks no part of the body, so the blow falls on the fighter.
    Step saying(std::string sentence, const Placeholders &more,
                CountsAs countsAs = CountsAs::Nothing) const
    {
        constexpr std::string_view place = "{defender's} {part}";
        if (const size_t at = sentence.find(place); at != std::string::npos)
            sentence.replace(at, place.size(), "{defender}");
        const auto seenBy = [&](std::optional<Who> reader) {
            Placeholders values = more;
            appendAll(values, Placeholders{
                                  {"attacker", reader == Who::Self ? m_wording.you : "{self}"},
                                  {"attacker's", reader == Who::Self ? m_wording.your : "{self's}"},
                                  {"defender", reader == Who::Foe ? m_wording.you : "{foe}"},
                                  {"defender's", reader == Who::Foe ? m_wording.your : "{foe's}"},
                                  {"part", "body"},
                                  {"verb", "strikes"},
                                  {"defence", "defence"}});
            // What the wording leaves unfilled is no name of the sequence's.
            const std::vector<std::string> names = placeholdersIn(sentence);
            for (const std::string &name : names)
                values.emplace_back(name, name == "blow" ? "{blow}" : name);
            return asSentence(fillPlaceholders(sentence, values));
        };
        return {.kind = Say,
                .subject = seenBy({}),
                .toSelf = seenBy(Who::Self),
                .toFoe = seenBy(Who::Foe),
                .countsAs = countsAs};
    }

    const Content &m_content;
    const Rules &m_rules;
    const Wording &m_wording;
    Records<SystemRecord> m_sequences;
    SequenceRules m_own;
};

} // namespace

void fightBy(Content &content, const Records<SystemRecord> &sequences, const SequenceRules &rules)
{
    switchOn(content.project.rules, sequencesSystem);
    content.project.rules.combat.mode = sequencesMode;
    auto &own = content.project.rules.parts.get<SequenceRules>();
    own.turn = rules.turn;
    putById(own.states, rules.states);
    putById(own.tables, rules.tables);
    Library &library = content.systemRecords[sequenceKind];
    for (const std::string &id : library.ids()) {
        // A plan finds its sequence by the skill, and must find the new one.
        if (const std::string skill = sequenceIn(*library.find(id)).skill;
            !skill.empty() && sequenceForSkill(skill, sequences))
            library.update(id, [](SystemRecord &old) { old.parts.get<Sequence>().skill.clear(); });
    }
    for (const SystemRecord &record : sequences)
        library.put(record);
}

void startFromRounds(Content &content)
{
    requireUsable(content, {}, "/rules/formulas");
    requireUsable(content, {}, "/rules/wording");
    RoundsWriter writer(content);
    writer.write();
    writer.putIn(content);
}

} // namespace skillwright::sequences
