#pragma once

#include "engine/balance/design_space.h"
#include <functional>
#include <map>

namespace skillwright {

/// Looks for the cheapest setting at which some figures lie in their bands.
///
/// Measuring a setting takes many fights, so it keeps a guess of what each notch of each lever adds
/// to each figure. The guesses pick a few moves of one or two levers; those are measured, which
/// mends the guesses, and the best is taken. Where no move helps, the figures that are missed come
/// to weigh more, until one does. No clock and no chance has a say, so the answer is the same
/// anywhere.
class EditSearch
{
public:
    using Setting = DesignSpace::Setting;
    using Figures = std::vector<double>;
    /// None for a setting at which the figures cannot be had.
    using Measure = std::function<std::optional<Figures>(const Setting &)>;

    struct Band
    {
        size_t figure = 0;
        double least = 0;
        double most = 0;
    };

    struct Aim
    {
        std::vector<Band> bands;
        std::vector<int> lockedLevers;
        int mostTrials = 0;
    };

    /// Several threads call `measure` at once. The space must outlive it.
    EditSearch(const DesignSpace &space, Measure measure, int threads);

    /// Makes the first guesses, by trying each lever alone.
    void survey(const Setting &around, const Progress &progress);
    /// The cheapest that it finds within the bands, or else the nearest to them.
    Setting run(Setting from, const Aim &aim, const Progress &progress);

    void measure(const std::vector<Setting> &settings, const Progress &progress);
    /// Of one that has been measured.
    const std::optional<Figures> &figuresAt(const Setting &setting) const
    {
        return m_measured.at(setting);
    }
    static double missOf(const Figures &figures, const std::vector<Band> &bands);

private:
    struct Move
    {
        int lever = 0;
        int notch = 0;
    };
    struct Candidate
    {
        Setting setting;
        std::vector<Move> moves;
        double score = 0;
    };
    /// What one run weighs.
    struct Scoring
    {
        const Aim &aim;
        std::vector<double> weights; ///< by band
        std::vector<Move> moves;     ///< that are worth a thought
    };

    static double penaltyOf(const Scoring &scoring, const auto &figure);
    double measuredScore(const Scoring &scoring, const Setting &setting) const;
    double guessedScore(const Scoring &scoring, const Setting &from, const Figures &figures,
                        double cost, Move move) const;
    Candidate withSecondMove(const Scoring &scoring, const Setting &from,
                             const Candidate &first) const;
    std::vector<Candidate> candidatesFrom(const Scoring &scoring, const Setting &from) const;
    std::vector<Setting> tryOut(const Setting &from, const std::vector<Candidate> &candidates,
                                const Progress &progress);
    void learn(const Setting &from, Move move);

    const DesignSpace &m_space;
    Measure m_measure;
    int m_threads;
    std::vector<std::vector<Figures>> m_effects; ///< by lever and notch
    std::map<Setting, std::optional<Figures>> m_measured;
};

} // namespace skillwright
