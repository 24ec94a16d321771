#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/design/combiner.h"
#include "engine/design/design_rules.h"
#include "engine/design/review_checks.h"
#include "engine/skills/branching.h"
#include <set>

namespace skillwright {
namespace {

using Sheet = Combiner::Sheet;

class MergeChecker
{
public:
    explicit MergeChecker(const Review &review)
        : m_review(review)
        , m_content(review.content)
        , m_combiner(review.content)
    {}

    void check(const Progress &progress)
    {
        const std::vector<Sheet> &classes = m_combiner.sheets(RecordKind::Class);
        for (int index = 0; index < countOf(classes); ++index) {
            m_combiner.push(classes[index]);
            m_stack = {&classes[index]};
            checkClass(classes[index], progress.part(index, countOf(classes)));
            m_combiner.pop();
        }
        reportShut();
        reportUnlearnable();
        reportPartners();
    }

private:
    struct Shut
    {
        int combinations = 0;
        std::vector<const Sheet *> example;
        std::string cause;
    };
    /// What one subclass or race does to the classes.
    struct Effects
    {
        std::vector<std::string> uselessTo;
        std::vector<std::string> delayed;
        Combiner::Delay worst;
        const Sheet *worstFor = nullptr;
    };

    void checkClass(const Sheet &base, const Progress &progress)
    {
        tryRaces();
        for (const Sheet &race : m_combiner.sheets(RecordKind::Race)) {
            if (m_combiner.isBarred(race))
                continue;
            m_combiner.push(race);
            noteDelays(base, m_effects[{RecordKind::Race, race.source->id}]);
            m_combiner.pop();
        }
        for (const Sheet &subclass : m_combiner.sheets(RecordKind::Subclass)) {
            progress.report(0);
            if (m_combiner.isBarred(subclass))
                continue;
            Effects &effects = m_effects[{RecordKind::Subclass, subclass.source->id}];
            const int learnable = countOf(m_combiner.learnableSkills());
            if (m_combiner.push(subclass) == countOf(subclass.rows)
                && countOf(m_combiner.learnableSkills()) <= learnable
                && !addsTraits(*subclass.source, *base.source))
                effects.uselessTo.push_back(base.source->name);
            noteDelays(base, effects);
            m_stack.push_back(&subclass);
            tryRaces();
            m_stack.pop_back();
            m_combiner.pop();
        }
    }

    static bool addsTraits(const Template &added, const Template &base)
    {
        return std::ranges::any_of(added.stats, [](const auto &stat) { return stat.second > 0; })
               || std::ranges::any_of(added.flags, [&](const std::string &flag) {
                      return !contains(base.flags, flag);
                  });
    }

    void tryRaces()
    {
        noteRows();
        for (const Sheet &race : m_combiner.sheets(RecordKind::Race)) {
            if (m_combiner.isBarred(race))
                continue;
            m_combiner.push(race);
            m_stack.push_back(&race);
            noteRows();
            m_stack.pop_back();
            m_combiner.pop();
        }
    }

    void noteRows()
    {
        for (const Combiner::Row &row : m_combiner.rows()) {
            if (row.skill >= countOf(m_isLearnable))
                m_isLearnable.resize(row.skill + 1);
            if (m_isLearnable[row.skill] == 0 && m_combiner.canLearn(row.skill))
                m_isLearnable[row.skill] = 1;
            if (row.opensAlone && m_combiner.isShut(row) && m_shut[row.skill].combinations++ == 0)
                m_shut[row.skill] = {1, m_stack, causeOf(row)};
        }
    }

    std::string causeOf(const Combiner::Row &row) const
    {
        const std::string parent = nameOf(row.parent);
        const SkillValues &values = m_combiner.find(row.parent)->values;
        const std::optional<Hundredths> point = openingPoint(row.values, values);
        if (row.held)
            return tr("it stays held under ") + parent;
        return point ? tr("it goes under {}, which must reach {} but stops at {}", parent, *point,
                          values.max)
                     : tr("it goes under {}, which has no GoOn", parent);
    }

    void noteDelays(const Sheet &base, Effects &effects) const
    {
        const std::vector<Combiner::Delay> delays = m_combiner.delaysOf(base);
        if (!delays.empty())
            effects.delayed.push_back(base.source->name);
        for (const Combiner::Delay &delay : delays) {
            if (delay.merged - delay.alone > effects.worst.merged - effects.worst.alone) {
                effects.worst = delay;
                effects.worstFor = &base;
            }
        }
    }

    std::string nameOf(int skill) const { return m_content.skills.nameOf(m_combiner.idOf(skill)); }

    void reportShut() const
    {
        for (const auto &[skill, shut] : m_shut) {
            std::vector<std::string> names;
            for (const Sheet *sheet : shut.example)
                names.push_back(sheet->source->name);
            m_review.at({RecordKind::Skill, m_combiner.idOf(skill)})
                .advise("merge_shuts_branch", {},
                        tr("A template offers it, but it never opens in {} of the "
                           "combinations. In {}, {}",
                           showCount(shut.combinations), joined(names, " + "), shut.cause));
        }
    }

    void reportUnlearnable() const
    {
        if (m_content.classes.empty())
            return;
        std::vector<std::string> outsideTrees;
        for (const DesignRules *system : implementationsOf<DesignRules>())
            appendAll(outsideTrees, system->skillsOffered(m_content));
        std::set<int> listed;
        for (const RecordKind kind : templateKinds) {
            for (const Sheet &sheet : m_combiner.sheets(kind)) {
                for (const Combiner::Row &row : sheet.rows)
                    listed.insert(row.skill);
            }
        }
        for (const SkillDefinition &skill : m_content.skills) {
            if (contains(outsideTrees, skill.id))
                continue;
            const int number = m_combiner.numberOf(skill.id);
            if (!listed.contains(number))
                m_review.at({RecordKind::Skill, skill.id})
                    .advise("unlearnable", {}, tr("No template lists it"));
            else if (number >= countOf(m_isLearnable) || m_isLearnable[number] == 0)
                m_review.at({RecordKind::Skill, skill.id})
                    .advise("unlearnable", {}, tr("Its branch opens in no combination"));
        }
    }

    void reportPartners() const
    {
        for (const auto &[key, effects] : m_effects) {
            if (!effects.uselessTo.empty())
                m_review.at(key).advise("adds_nothing", {},
                                        tr("It adds nothing to ") + someOf(effects.uselessTo));
            if (!effects.worstFor)
                continue;
            const Combiner::Delay &worst = effects.worst;
            m_review.atRow(key, m_combiner.idOf(worst.parent))
                .field(Field::GoOn)
                .advise("merge_delays_branch", {},
                        tr("Taking {} delays branches of {}. At worst, {}'s {} opens at {} {} "
                           "instead of {}",
                           m_content.nameOf(key), someOf(effects.delayed),
                           effects.worstFor->source->name, nameOf(worst.skill),
                           nameOf(worst.parent), worst.merged, worst.alone));
        }
    }

    const Review &m_review;
    const Content &m_content;
    Combiner m_combiner;
    std::vector<const Sheet *> m_stack;
    std::vector<char> m_isLearnable;
    std::map<int, Shut> m_shut;
    std::map<RecordKey, Effects> m_effects;
};

} // namespace

void checkMerges(const Review &review, const Progress &progress)
{
    MergeChecker(review).check(progress);
}

} // namespace skillwright
