#pragma once

#include "engine/content/content.h"
#include "engine/core/translation.h"

namespace skillwright::sequences {

/// Rules that have a turn already go back to fighting by it.
void resumeSequences(Rules &rules);

inline constexpr SystemSwitch sequencesSystem{.key = "sequences",
                                              .title = trNoop("Your own combat rules (sequences)"),
                                              .scheduling = "sequences",
                                              .prepare = resumeSequences};
inline constexpr ModeSpec sequencesMode{"sequences", &sequencesSystem};
constexpr RecordKind sequenceKind{9};

constexpr int mostSteps = 1'000; ///< in a sequence
constexpr int mostNesting = 20;  ///< of one `if` in another
constexpr int deepestCall = 8;
constexpr int mostStepsInATurn = 25'000; ///< by costOf(), over each sequence that is done
constexpr int mostLinesInALog = 1'000'000;
constexpr int mostStates = 100;
constexpr int mostDice = limits::diceInARoll * limits::powerLevel; ///< in one step

enum class StepKind {
    Roll,
    RollBetween,
    Check,
    Exercise,
    Let,
    If,
    Harm,
    Heal,
    Set,
    Say,
    Do,
    Stop,
    Flee
};
/// The ally is the worst hurt of its side, and may be the fighter itself.
enum class Who { Self, Foe, Ally };
enum class Hand { Main, Second, Same };
/// The turn's foe, whoever it would choose now, or the first other one.
enum class Against { Foe, NextFoe, OtherFoe };
/// What Find and a batch's figures take a step for.
enum class CountsAs { Nothing, Miss, Averted };

/// As dice or as a skill, it stands for those of the weapon in use.
constexpr std::string_view weaponWord = "weapon";

struct Step;
using Steps = std::vector<Step>;

/// Each kind uses a few of the members, which sequence_keys.cpp lists.
struct Step
{
    StepKind kind = StepKind::Stop;
    std::string subject; ///< the name that it gives, the state, the words or the sequence
    std::string formula; ///< for a roll of dice, how many times; blank is once
    std::string upTo;    ///< the second formula of a RollBetween
    std::string dice;
    std::string skill;
    std::string choice;
    std::optional<std::string> toSelf;
    std::optional<std::string> toFoe;
    std::optional<Who> who;
    Hand hand = Hand::Main;
    Against against = Against::Foe;
    std::optional<int> power;
    CountsAs countsAs = CountsAs::Nothing;
    Steps then;
    std::optional<Steps> otherwise;
    std::string note;

    /// Whose die, skill or health it is, or who does the sequence.
    Who whose() const { return who.value_or(kind == StepKind::Harm ? Who::Foe : Who::Self); }

    bool operator==(const Step &) const = default;
};

/// A part of a SystemRecord.
struct Sequence
{
    /// That it stands for, in plans and in figures. An attack or a spell is then its weapon in use.
    std::string skill;
    std::string ready; ///< a condition, without which it cannot be ordered
    Steps steps;

    bool operator==(const Sequence &) const = default;
};

struct State
{
    std::string id;
    std::string name;
    std::vector<std::string> choices;
    std::string start;
    bool countsDown = false; ///< by 1 each round, to 0

    const std::string &title() const { return name.empty() ? id : name; }
    bool operator==(const State &) const = default;
};

/// A plain list is one row.
struct TableValues
{
    std::vector<std::vector<double>> rows;
    bool isList = true;

    bool operator==(const TableValues &) const = default;
};

struct LookupTable
{
    std::string id;
    std::string name;
    TableValues values;

    bool operator==(const LookupTable &) const = default;
};

struct SequenceRules
{
    std::string turn;
    std::vector<State> states;
    std::vector<LookupTable> tables;

    bool operator==(const SequenceRules &) const = default;
};

/// A command that a player would type.
struct Order
{
    std::string sequence;
    std::string when; ///< blank for every turn
    std::optional<int> power;
    bool instead = false;

    bool operator==(const Order &) const = default;
};

/// A whole number or a choice, as it was written. Blank leaves the state at its usual start.
struct StateValue
{
    std::string text;

    /// None unless it is a whole number within the limit.
    std::optional<int> number() const;
    auto operator<=>(const StateValue &) const = default;
};

struct SequenceFighter
{
    OrderedMap<StateValue> states;
    std::vector<Order> orders;

    bool operator==(const SequenceFighter &) const = default;
};

struct ItemNumbers
{
    OrderedMap<int> numbers;

    bool operator==(const ItemNumbers &) const = default;
};

/// An order that QA gives for one round. It is a part of an Intervention, whose `step` only tells
/// it from the others.
struct GivenOrder
{
    std::optional<int> round;
    std::optional<std::string> sequence;
    std::optional<bool> instead;

    bool operator==(const GivenOrder &) const = default;
};

inline const SequenceRules &rulesOf(const Rules &rules)
{
    return rules.parts.get<SequenceRules>();
}

inline const Sequence &sequenceIn(const SystemRecord &record)
{
    return record.parts.get<Sequence>();
}

inline bool isInSequences(const Scenario &scenario, const Rules &rules)
{
    return modeOf(scenario, rules) == sequencesMode;
}

void addSequenceKeys(Registry &registry);

} // namespace skillwright::sequences
