#include "engine/design/die_conversion.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/design/name_walker.h"
#include "engine/formulas/variables.h"
#include <cmath>
#include <numeric>

namespace skillwright {

namespace {

class DieConverter
{
public:
    DieConverter(const Content &content, int die)
        : m_catalogue(content.skills)
        , m_from(content.rules().die)
        , m_to(die)
        , m_scale(Rescale::betweenDice(m_from, die))
    {}

    void convert(ProjectInfo &project) const
    {
        Rules &rules = project.rules;
        rules.die = m_to;
        convertGain(rules.gain);
        for (SkillGroup &group : rules.groups)
            convertGain(group.gain);
        for (Injury &injury : rules.combat.injuries)
            convertModifier(injury.modifier);
        convertModifier(rules.combat.unarmed.toHit);
        for (const FormulaSpec *spec : FormulaSpec::all()) {
            std::string &text = spec->text(rules.formulas);
            if (spec == &toHitFormula || spec == &defenceFormula)
                text = asTargetNumber(text);
            else if (spec->counts(rules))
                text = readingOldValues(text);
        }
        for (const std::string &pool : rules.combat.pools.keys())
            rules.combat.pools[pool] = readingOldValues(rules.combat.pools[pool]);
        for (const std::string &word : project.design.words.keys())
            project.design.words[word] = m_scale.ofAmount(project.design.words[word]);
    }

    void convert(Template &source) const
    {
        convert(source.skills);
        convertValues(source.caps);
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
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters)
                convertValues(fighter.skills);
        }
        forEachFrozen(scenario, [this](Character &frozen) { convert(frozen.skills); });
    }

    void convert(SystemRecord &) const {}

    void convert(SkillTree &tree) const
    {
        for (int position = 0; position < tree.size(); ++position) {
            SkillRow &row = tree[position];
            if (isPerk(row.skill))
                continue;
            row.curr = m_scale.ofAmount(row.curr);
            convert(row.values, tree.parentSkillOf(position));
            if (row.baseline)
                convert(row.baseline->values, row.baseline->parent);
        }
    }

private:
    bool isPerk(const std::string &skill) const
    {
        const SkillDefinition *definition = m_catalogue.find(skill);
        return definition && definition->isPerk;
    }

    void convert(SkillValues &values, const std::string &parent) const
    {
        for (const Field field : {Field::St, Field::Max, Field::GoOn, Field::OpensAt}) {
            if (const FieldValue value = values.get(field);
                value && !(field == Field::OpensAt && isPerk(parent)))
                values.set(field, m_scale.ofAmount(*value));
        }
    }

    void convertValues(OrderedMap<Hundredths> &values) const
    {
        for (const std::string &skill : values.keys()) {
            if (!isPerk(skill))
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

    void convertModifier(int &modifier) const
    {
        modifier = static_cast<int>(std::lround(1.0 * modifier * m_to / m_from));
    }

    /// " * 5", " / 5" or " * 3 / 2".
    static std::string times(int numerator, int denominator)
    {
        const int common = std::gcd(numerator, denominator);
        return (numerator > common ? format(" * {}", numerator / common) : "")
               + (denominator > common ? format(" / {}", denominator / common) : "");
    }

    /// Each skill that it reads is brought back to the old scale, so that it gives what it gave.
    std::string readingOldValues(const std::string &text) const
    {
        std::string result;
        for (auto at = text.begin(); at != text.end();) {
            const auto end = std::max(std::find_if_not(at, text.end(), isNameCharacter), at + 1);
            const std::string name(std::exchange(at, end), end);
            const bool isSkill =
                name == "skill"
                || ((name.starts_with("skills.") || name.starts_with("foe.skills."))
                    && !isPerk(name.substr(name.rfind('.') + 1)));
            result += isSkill ? format("({}{})", name, times(m_from, m_to)) : name;
        }
        return result;
    }

    std::string asTargetNumber(const std::string &text) const
    {
        return trimmed(text) == "skill"
                   ? text
                   : format("({}){}", readingOldValues(text), times(m_to, m_from));
    }

    Catalogue m_catalogue;
    int m_from;
    int m_to;
    Rescale m_scale;
};

} // namespace

void convertToDie(Content &content, int die)
{
    if (die < 2 || die > limits::dieSides)
        throw Error(format("A die has from 2 to {} sides", showCount(limits::dieSides)));
    requireUsable(content, {}, "/rules/die");
    if (die == content.rules().die)
        throw Error(format("The project's die is a d{} already", die));
    if (!content.unreadable.empty())
        throw Error(format("{} could not be read, and would stay on the old die. Mend it first",
                           fileOf(content.unreadable.front().record)));
    const DieConverter converter(content, die);
    Content converted = content;
    forEachRecord(converted, [&](const RecordKey &, auto &record) { converter.convert(record); });
    content = std::move(converted);
}

void convertToDie(Character &character, const Content &before, int die)
{
    DieConverter(before, die).convert(character.skills);
}

std::vector<std::string> leftUnconverted(const Content &content)
{
    std::vector<std::string> sentences;
    for (const SystemSwitch *system : SystemSwitch::all()) {
        if (content.rules().has(system))
            sentences.push_back(
                format("'{}' has numbers of its own, which stay as they are. Look through them for "
                       "any that are set against a skill or the die.",
                       system->title));
    }
    if (std::ranges::any_of(content.scenarios.ids(), [&](const std::string &id) {
            return content.scenarios.find(id)->expect != Expectations();
        }))
        sentences.emplace_back(
            "Each seed gives another fight on another die, so run the checks afterwards.");
    return sentences;
}

} // namespace skillwright
