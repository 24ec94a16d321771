#pragma once

#include "engine/analysis/odds_cache.h"
#include "engine/balance/class_values.h"

namespace skillwright {

/// The designs that the tuner may choose among.
class DesignSpace
{
public:
    /// A value that may move, and the round numbers that it may move to.
    struct Lever
    {
        ClassValue value;
        std::vector<Hundredths> notches; ///< rising
        std::vector<double> costs;       ///< of each: how much a designer would mind it
        int start = 0;                   ///< the notch that it is at
    };
    /// A notch for each lever.
    using Setting = std::vector<int>;

    /// The content must outlive it.
    DesignSpace(const Content &content, const Balance &balance, const OddsCache &cache);

    const std::vector<Lever> &levers() const { return m_levers; }
    Setting start() const;
    double costOf(const Setting &setting) const;
    Content contentAt(const Setting &setting) const;

    /// Whether St stays at or under Max, each branch opens as it did, and any two classes keep at
    /// least half of their differences.
    bool allows(const Setting &setting) const;

private:
    /// A value that is a lever's, or else fixed.
    struct Slot
    {
        int lever = -1;
        Hundredths fixed;
    };
    /// The first stays at or under the second; or if it is strict, under it.
    struct Order
    {
        Slot lower;
        Slot higher;
        bool isStrict = false;
    };
    struct Difference
    {
        std::vector<std::pair<Slot, Slot>> moving;
        int mayLose = 0; ///< in hundredths
    };

    void addLever(const ClassValue &value, const Leeway &leeway);
    double costOf(const ClassValue &value, Hundredths from, Hundredths to) const;
    Slot slotFor(const ClassValue &value) const;
    void addOrders(const std::string &classId, const SkillTree &merged);
    void addDifference(const std::string &one, const std::string &other);

    const Content &m_content;
    const Content m_whole;
    std::vector<std::string> m_classes;
    std::vector<Lever> m_levers;
    std::vector<Order> m_orders;
    std::vector<Difference> m_differences;
};

} // namespace skillwright
