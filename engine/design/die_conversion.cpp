#include "engine/design/die_conversion.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/translation.h"
#include "engine/design/die_scale.h"
#include "engine/design/name_walker.h"

namespace skillwright {

namespace {

class DieConverter
{
public:
    DieConverter(const Content &content, int die)
        : m_scale(content, die)
    {
        for (const DesignRules *system : implementationsOf<DesignRules>())
            appendAll(m_statsOnTheDie, system->statsOnTheDie(content.rules()));
        m_scale = m_scale.withWords(m_statsOnTheDie);
    }

    void convert(ProjectInfo &project) const
    {
        Rules &rules = project.rules;
        rules.die = m_scale.die();
        convertStats(rules.stats);
        convertGain(rules.gain);
        for (SkillGroup &group : rules.groups)
            convertGain(group.gain);
        for (Injury &injury : rules.combat.injuries)
            convertModifier(injury.modifier);
        convertModifier(rules.combat.unarmed.toHit);
        for (const FormulaSpec *spec : FormulaSpec::all()) {
            std::string &text = spec->text(rules.formulas);
            if (spec->counts(rules))
                text = spec->isOnTheDie ? m_scale.scalingResult(text) : m_scale.keepingResult(text);
        }
        for (const std::string &pool : rules.combat.pools.keys())
            rules.combat.pools[pool] = m_scale.keepingResult(rules.combat.pools[pool]);
        inDesignRules(&DesignRules::convertRules, rules, m_scale);
        for (const std::string &word : project.design.words.keys())
            project.design.words[word] = m_scale.ofAmount(project.design.words[word]);
        for (ValueLimit &limit : project.design.balance.leeway.limits) {
            if (limit.value.stat.empty() || contains(m_statsOnTheDie, limit.value.stat)) {
                convertAmount(limit.least);
                convertAmount(limit.most);
            }
        }
    }

    void convert(Template &source) const
    {
        convert(source.skills);
        convertValues(source.caps);
        convertStats(source.stats);
    }

    void convert(SkillDefinition &skill) const
    {
        convertGain(skill.gain);
        if (skill.attack)
            convertModifier(skill.attack->toHit);
        if (skill.spell)
            convertModifier(skill.spell->toHit);
    }

    void convert(Item &item) const
    {
        if (item.weapon)
            convertModifier(item.weapon->toHit);
        inDesignRules(&DesignRules::convertItem, item, m_scale);
    }

    void convert(Scenario &scenario) const
    {
        convertModifiers(scenario.modifiers);
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters) {
                convertValues(fighter.skills);
                convertStats(fighter.stats);
                convertModifiers(fighter.modifiers);
                inDesignRules(&DesignRules::convertFighter, fighter, m_scale);
            }
        }
        forEachFrozen(scenario, [this](Character &frozen) { convert(frozen); });
    }

    void convert(SystemRecord &record) const
    {
        inDesignRules(&DesignRules::convertRecord, record, m_scale);
    }

    void convert(Character &character) const
    {
        convert(character.skills);
        convertStats(character.stats);
        convertStats(character.given.stats);
    }

private:
    void convert(SkillTree &tree) const
    {
        for (int position = 0; position < tree.size(); ++position) {
            SkillRow &row = tree[position];
            if (m_scale.isPerk(row.skill))
                continue;
            row.curr = m_scale.ofAmount(row.curr);
            convert(row.values, tree.parentSkillOf(position));
            if (row.baseline)
                convert(row.baseline->values, row.baseline->parent);
        }
    }

    void convert(SkillValues &values, const std::string &parent) const
    {
        for (const Field field : {Field::St, Field::Max, Field::GoOn, Field::OpensAt}) {
            if (const FieldValue value = values.get(field);
                value && !(field == Field::OpensAt && m_scale.isPerk(parent)))
                values.set(field, m_scale.ofAmount(*value));
        }
    }

    void convertValues(OrderedMap<Hundredths> &values) const
    {
        for (const std::string &skill : values.keys()) {
            if (!m_scale.isPerk(skill))
                values[skill] = m_scale.ofAmount(values[skill]);
        }
    }

    void convertAmount(Hundredths &amount) const { amount = m_scale.ofAmount(amount); }

    void convertAmount(std::optional<Hundredths> &amount) const
    {
        if (amount)
            convertAmount(*amount);
    }

    void convertGain(auto &gain) const
    {
        for (auto *rule : {&gain.success, &gain.failure, &gain.teach})
            convertAmount(rule->amount);
    }

    void convertModifier(int &modifier) const { modifier = m_scale.ofModifier(modifier); }

    void convertModifiers(std::vector<Modifier> &modifiers) const
    {
        for (Modifier &modifier : modifiers)
            convertModifier(modifier.amount);
    }

    void convertStats(Stats &stats) const
    {
        for (const std::string &stat : m_statsOnTheDie) {
            if (stats.contains(stat))
                convertModifier(stats[stat]);
        }
    }

    DieScale m_scale;
    std::vector<std::string> m_statsOnTheDie;
};

} // namespace

void convertToDie(Content &content, int die)
{
    if (die < 2 || die > limits::dieSides)
        throw Error(tr("A die has from 2 to {} sides", showCount(limits::dieSides)));
    requireUsable(content, {}, "/rules/die");
    requireUsable(content, {}, "/rules/formulas");
    if (die == content.rules().die)
        throw Error(tr("The project's die is a d{} already", die));
    if (!content.unreadable.empty())
        throw Error(tr("{} could not be read, and would stay on the old die. Mend it first",
                       fileOf(content.unreadable.front().record)));
    const DieConverter converter(content, die);
    Content converted = content;
    forEachRecord(converted, [&](const RecordKey &key, auto &record) {
        try {
            converter.convert(record);
        } catch (const Error &error) {
            throw Error(tr("{} cannot be converted. {}", fileOf(key), asSentence(error.what())));
        }
    });
    content = std::move(converted);
}

void convertToDie(Character &character, const Content &before, int die)
{
    DieConverter(before, die).convert(character);
}

std::vector<std::string> leftUnconverted(const Content &content)
{
    std::vector<std::string> sentences;

    if (std::ranges::any_of(content.scenarios.ids(), [&](const std::string &id) {
            return content.scenarios.find(id)->expect != Expectations();
        }))
        sentences.emplace_back(
            tr("Each seed gives another fight on another die, so run the checks afterwards."));
    return sentences;
}

} // namespace skillwright
