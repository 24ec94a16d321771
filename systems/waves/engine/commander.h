#pragma once

#include "systems/waves/engine/front.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

/// Spends energy: as the plan says, and then by the scenario's way of spending.
class Commander
{
public:
    explicit Commander(Front &front)
        : m_front(front)
    {}

    /// Once a tick.
    void spend();

private:
    /// Each does nothing but say why, if it is refused.
    std::optional<Refusal> obey(const Muster::Step &step);
    std::optional<Refusal> summon(int defender, Square square);
    std::optional<Refusal> boost(int defender);
    std::optional<Refusal> recall(int defender);
    std::optional<Refusal> cast(const WaveSpell &spell, std::optional<Square> aim);

    bool pay(int energy);
    void refuse(const Muster::Step &step, Refusal why);
    bool isTaken(Square square) const;
    /// The defender to summon or boost next; none if nobody can be.
    std::optional<int> favourite() const;

    Front &m_front;
};

} // namespace skillwright
