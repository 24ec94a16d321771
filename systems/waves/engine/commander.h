#pragma once

#include "systems/waves/engine/wave_state.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

/// Spends energy: as the plan says, and then by the scenario's way of spending.
class Commander
{
public:
    explicit Commander(WaveState &waveState)
        : m_waveState(waveState)
    {}

    /// Once a tick.
    void spend();

private:
    /// Each does nothing but say why, if it is refused.
    std::optional<Refusal> obey(const WaveSetup::Step &step);
    std::optional<Refusal> summon(int defender, Square square);
    std::optional<Refusal> boost(int defender);
    std::optional<Refusal> recall(int defender);
    std::optional<Refusal> cast(const WaveSpell &spell, std::optional<Square> aim);

    bool pay(int energy);
    void refuse(const WaveSetup::Step &step, Refusal why);
    bool isTaken(Square square) const;
    /// The defender to summon or boost next; none if nobody can be.
    std::optional<int> favourite() const;

    WaveState &m_waveState;
};

} // namespace skillwright
