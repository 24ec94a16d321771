#pragma once

#include "engine/checks/reporter.h"
#include "engine/content/character.h"
#include "engine/core/progress.h"
#include <map>

namespace skillwright {

class NameWalker;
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
    virtual void namesInRules(const NameWalker & /*walker*/, Rules & /*rules*/) const {}
    virtual void namesInTemplate(const NameWalker & /*walker*/, Template & /*source*/) const {}
    virtual void namesInSkill(const NameWalker & /*walker*/, SkillDefinition & /*skill*/) const {}
    virtual void namesInItem(const NameWalker & /*walker*/, Item & /*item*/) const {}
    virtual void namesInScenario(const NameWalker & /*walker*/, Scenario & /*scenario*/) const {}
    virtual void namesInFighter(const NameWalker & /*walker*/, Fighter & /*fighter*/,
                                const std::string & /*pointer*/,
                                const std::string & /*whose*/) const
    {}
    virtual void namesInCharacter(const NameWalker & /*walker*/, Character & /*character*/) const {}

    // Before one skill's name becomes another's, where that needs more.
    virtual void replaceInTemplate(Template & /*source*/, const std::string & /*old*/,
                                   const std::string & /*replacement*/) const
    {}
    virtual void replaceInCharacter(Character & /*character*/, const std::string & /*old*/,
                                    const std::string & /*replacement*/) const
    {}

    virtual void review(const Review & /*review*/, const Progress & /*progress*/) const {}
    /// The skills that can be come by outside the templates' trees.
    virtual std::vector<std::string> skillsOffered(const Content & /*content*/) const { return {}; }
    /// Whether players are told what the skill does without any description.
    virtual bool describes(const SkillDefinition & /*skill*/, const Rules & /*rules*/) const
    {
        return false;
    }
    virtual void weighTemplate(Rival & /*rival*/, const Template & /*source*/,
                               const Rules & /*rules*/) const
    {}
    virtual void weighItem(Rival & /*rival*/, const Item & /*item*/, const Rules & /*rules*/) const
    {}
    virtual std::vector<Rival> rivalsWithin(const Template & /*source*/,
                                            const Review & /*review*/) const
    {
        return {};
    }
};

/// Calls one of those for every rule system.
void inDesignRules(auto function, auto &&...arguments)
{
    for (const DesignRules *system : implementationsOf<DesignRules>())
        (system->*function)(arguments...);
}

} // namespace skillwright
