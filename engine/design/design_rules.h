#pragma once

#include "engine/checks/reporter.h"
#include "engine/content/character.h"
#include "engine/core/progress.h"
#include <map>

namespace skillwright {

class NameWalker;
class DieScale;
struct Review;

/// A template, an item or a part of a class, as something to be chosen.
struct Rival
{
    RecordKey key;
    std::string sort;                         ///< only those of one sort are rivals
    std::map<std::string, double> figures;    ///< more is better, and what is absent is 0
    std::map<std::string, std::string> needs; ///< each branch's parent
    // For a part of a class.
    std::string skill;
    std::optional<Reporter> place;
    /// For an item: whether the rules tell what it is good for, as they do not of a rope or a
    /// lantern.
    bool isRated = false;
};

/// The title of a check that a rule system adds to the review.
struct ReviewTitle
{
    std::string_view check;
    std::string_view title;
};

/// What a rule system adds to the tools for designers. Each function is called whether the system
/// is on or not.
class DesignRules
{
public:
    virtual ~DesignRules() = default;

    // Each takes the walker to the names in the system's parts of a record.
    virtual void namesInRules(const NameWalker &, Rules &) const {}
    virtual void namesInTemplate(const NameWalker &, Template &) const {}
    virtual void namesInSkill(const NameWalker &, SkillDefinition &) const {}
    virtual void namesInItem(const NameWalker &, Item &) const {}
    virtual void namesInRecord(const NameWalker &, SystemRecord &) const {}
    virtual void namesInScenario(const NameWalker &, Scenario &) const {}
    virtual void namesInFighter(const NameWalker &, Fighter &, const std::string & /*pointer*/,
                                const std::string & /*whose*/) const
    {}
    virtual void namesInCharacter(const NameWalker &, Character &) const {}

    // Before one skill's name becomes another's, where that needs more.
    virtual void replaceInTemplate(Template &, const std::string & /*old*/,
                                   const std::string & /*replacement*/) const
    {}
    virtual void replaceInCharacter(Character &, const std::string & /*old*/,
                                    const std::string & /*replacement*/) const
    {}

    // Each brings the system's parts of a record to another die.
    virtual void convertRules(Rules &, const DieScale &) const {}
    virtual void convertItem(Item &, const DieScale &) const {}
    virtual void convertRecord(SystemRecord &, const DieScale &) const {}
    virtual void convertFighter(Fighter &, const DieScale &) const {}
    /// The stats that it adds to target numbers, or takes from them.
    virtual std::vector<std::string> statsOnTheDie(const Rules &) const { return {}; }

    virtual void review(const Review &, const Progress &) const {}
    /// The skills that can be come by outside the templates' trees.
    virtual std::vector<std::string> skillsOffered(const Content &) const { return {}; }
    /// Whether players are told what the skill does without any description.
    virtual bool describes(const SkillDefinition &, const Rules &) const { return false; }
    virtual void weighTemplate(Rival &, const Template &, const Rules &) const {}
    virtual void weighItem(Rival &, const Item &, const Rules &) const {}
    virtual std::vector<Rival> rivalsWithin(const Template &, const Review &) const { return {}; }
};

/// Calls one of those for every rule system.
void inDesignRules(auto function, auto &&...arguments)
{
    for (const DesignRules *system : implementationsOf<DesignRules>())
        (system->*function)(arguments...);
}

} // namespace skillwright
