#include "engine/reading/rounds_wording.h"
#include "engine/combat/defences.h"
#include "engine/combat/health.h"
#include "engine/core/translation.h"
#include "engine/narration/mode_narrator.h"
#include "engine/reading/mode_reading.h"

#include <set>

namespace skillwright {

namespace {

/// Asks why one fighter's move on another would not read as a line does.
class BlowDoubter
{
public:
    BlowDoubter(const std::string &line, const Arena &arena, const Hearing &hearing)
        : m_line(comparable(line))
        , m_arena(arena)
        , m_hearing(hearing)
    {}

    void ask(int actor, const PreparedMove &move, int foe)
    {
        const PreparedAttack &attack = move.against[foe];
        for (const Defence &defence : m_arena.encounter().rules.combat.defences) {
            if (readsSo(eventOfBlow(actor, move.move, foe, {.contested = true}, defence.skill)))
                answer(defence.skill == attack.defenceSkill, [&] {
                    return whyNotDefending(defence, attack.defenceSkill, foe, m_arena.encounter());
                });
        }
        const auto [least, most] = attack.strike.damages();
        const std::vector<int> starts = startsOfWords(m_arena.fighters()[foe].maxHealth);
        for (size_t index = 0; index + 1 < starts.size(); ++index) {
            const Range words{starts[index], starts[index + 1] - 1};
            if (!readsSo(eventOfBlow(actor, move.move, foe, {.landed = true, .amount = words.least},
                                     {})))
                continue;
            answer(words.least <= most && words.most >= least, [&] {
                return tr("That blow does {} to {}, and those words are for {}", least, most,
                          words.most == 0      ? tr("one that does nothing")
                          : words.least > most ? tr("{} or more", words.least)
                                               : tr("{} or less", words.most));
            });
        }
    }

    std::string why() const { return m_isPossible ? "" : m_why; }

private:
    /// The amounts of damage at which the wording changes, and one beyond them all.
    std::vector<int> startsOfWords(int maxHealth) const
    {
        std::set<int> starts{0, 1, INT_MAX};
        for (const BlowSeverity &severity : m_arena.encounter().rules.wording.severities)
            starts.insert(std::max(healthAtPercent(severity.fromPercent, maxHealth), 0));
        return {starts.begin(), starts.end()};
    }

    bool readsSo(Event event) const
    {
        return std::ranges::any_of(m_arena.encounter().rules.wording.bodyParts,
                                   [&](const std::string &part) {
                                       std::get<AttackEvent>(event.what).bodyPart = part;
                                       return comparable(m_hearing.narrated(event)) == m_line;
                                   });
    }

    void answer(bool isPossible, const auto &why)
    {
        m_isPossible |= isPossible;
        if (!isPossible && m_why.empty())
            m_why = why();
    }

    std::string m_line;
    const Arena &m_arena;
    const Hearing &m_hearing;
    bool m_isPossible = false;
    std::string m_why;
};

} // namespace

Event eventOfBlow(int actor, const Move &move, int target, const StrikeResult &result,
                  const std::string &defenceSkill)
{
    AttackEvent attack{.target = target, .blow = move.blow, .heals = move.heals};
    if (result.contested) {
        attack.defenceSkill = defenceSkill;
        attack.defence.emplace();
    }
    if (result.landed)
        attack.damage = DamageRoll{.amount = result.amount};
    return {.actor = actor, .what = std::move(attack)};
}

std::vector<Phrase> ModeReading::phrases(const Encounter &encounter, int /*viewer*/) const
{
    const Wording &wording = encounter.rules.wording;
    std::map<std::string, Blank> blanks =
        blanksForFighters({"attacker", "defender"}, encounter, true);
    blanks["blow"] = blankForBlows(encounter);
    blanks["part"] = {Blank::Kind::Word, wording.bodyParts};
    blanks["verb"] = blanks["defence"] = {Blank::Kind::Word};
    for (const BlowSeverity &severity : wording.severities)
        blanks["verb"].choices.push_back(severity.verb);
    for (const Defence &defence : encounter.rules.combat.defences)
        blanks["defence"].choices.push_back(encounter.catalogue.nameOf(defence.skill));
    // A sentence may ask for one where there is none.
    for (const char *name : {"part", "defence"})
        blanks[name].choices.emplace_back();

    std::vector<Phrase> all;
    for (const std::string &sentence : {wording.hit, wording.absorbed, wording.missed,
                                        wording.averted, wording.healed, wording.fizzled})
        all.push_back({sentence, blanks});
    return all;
}

std::string ModeReading::whyNeverSaid(const std::string &line, const Encounter &encounter,
                                      int viewer) const
{
    const Reading reading(encounter, {line}, viewer, 0, {});
    BlowDoubter doubter(line, reading.arena, reading.hearing);
    for (int actor = 0; const PreparedFighter &fighter : reading.arena.fighters()) {
        for (const PreparedMove &move : fighter.moves) {
            if (move.move.heals || (!move.known && move.move.step))
                continue;
            for (const int foe : fighter.foes)
                doubter.ask(actor, move, foe);
        }
        ++actor;
    }
    return doubter.why();
}

} // namespace skillwright
