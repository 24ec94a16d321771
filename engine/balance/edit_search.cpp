#include "engine/balance/edit_search.h"

#include "engine/batches/in_parallel.h"
#include "engine/core/lists.h"
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace skillwright {

namespace {

using Setting = EditSearch::Setting;

Setting moved(Setting setting, int lever, int notch)
{
    setting[lever] = notch;
    return setting;
}

double distanceFrom(const EditSearch::Band &band, double figure)
{
    return std::max({band.least - figure, figure - band.most, 0.0});
}

} // namespace

EditSearch::EditSearch(const DesignSpace &space, Measure measure, int threads)
    : m_space(space)
    , m_measure(std::move(measure))
    , m_threads(threads)
    , m_effects(space.levers().size())
{}

void EditSearch::measure(const std::vector<Setting> &settings, const Progress &progress)
{
    std::vector<decltype(m_measured)::iterator> fresh;
    for (const Setting &setting : settings) {
        if (const auto [place, isNew] = m_measured.try_emplace(setting); isNew)
            fresh.push_back(place);
    }
    inParallel(countOf(fresh), m_threads, progress,
               [&](int index) { fresh[index]->second = m_measure(fresh[index]->first); });
}

double EditSearch::missOf(const Figures &figures, const std::vector<Band> &bands)
{
    double miss = 0;
    for (const Band &band : bands)
        miss += distanceFrom(band, figures[band.figure])
                * (1 + distanceFrom(band, figures[band.figure]));
    return miss;
}

/// Each lever is tried at its two ends and halfway to them, and lines are drawn between those.
void EditSearch::survey(const Setting &around, const Progress &progress)
{
    const int levers = countOf(m_effects);
    std::vector<std::set<int>> tried(levers);
    std::vector<Setting> settings{around};
    for (int lever = 0; lever < levers; ++lever) {
        const int here = around[lever];
        tried[lever].insert(here);
        for (int end : {0, countOf(m_space.levers()[lever].notches) - 1}) {
            while (end != here && !m_space.allows(moved(around, lever, end)))
                end += end < here ? 1 : -1;
            tried[lever].insert({end, here + (end - here) / 2});
        }
        for (const int notch : tried[lever])
            settings.push_back(moved(around, lever, notch));
    }
    measure(settings, progress);

    const Figures &middle = figuresAt(around).value();
    for (int lever = 0; lever < levers; ++lever) {
        std::erase_if(tried[lever],
                      [&](int notch) { return !figuresAt(moved(around, lever, notch)); });
        m_effects[lever].assign(m_space.levers()[lever].notches.size(), Figures(middle.size()));
        for (int notch = 0; tried[lever].size() > 1 && notch < countOf(m_effects[lever]); ++notch) {
            const auto above = tried[lever].lower_bound(
                std::clamp(notch, *tried[lever].begin() + 1, *tried[lever].rbegin()));
            const int below = *std::prev(above);
            const Figures &high = figuresAt(moved(around, lever, *above)).value();
            const Figures &low = figuresAt(moved(around, lever, below)).value();
            for (size_t figure = 0; figure < middle.size(); ++figure)
                m_effects[lever][notch][figure] =
                    std::lerp(low[figure], high[figure], 1.0 * (notch - below) / (*above - below))
                    - middle[figure];
        }
    }
}

void EditSearch::learn(const Setting &from, Move move)
{
    const Figures &before = figuresAt(from).value();
    const std::optional<Figures> &after = figuresAt(moved(from, move.lever, move.notch));
    std::vector<Figures> &effects = m_effects[move.lever];
    for (size_t figure = 0; after && figure < before.size(); ++figure)
        effects[move.notch][figure] =
            effects[from[move.lever]][figure] + (*after)[figure] - before[figure];
}

double EditSearch::penaltyOf(const Scoring &scoring, const auto &figure)
{
    double penalty = 0;
    for (size_t index = 0; const Band &band : scoring.aim.bands) {
        const double distance = distanceFrom(band, figure(band.figure));
        penalty += scoring.weights[index++] * distance * (1 + distance);
    }
    return penalty;
}

double EditSearch::measuredScore(const Scoring &scoring, const Setting &setting) const
{
    const std::optional<Figures> &figures = figuresAt(setting);
    return figures ? m_space.costOf(setting)
                         + penaltyOf(scoring, [&](size_t figure) { return (*figures)[figure]; })
                   : HUGE_VAL;
}

double EditSearch::guessedScore(const Scoring &scoring, const Setting &from, const Figures &figures,
                                double cost, Move move) const
{
    const std::vector<double> &costs = m_space.levers()[move.lever].costs;
    const Figures &was = m_effects[move.lever][from[move.lever]];
    const Figures &is = m_effects[move.lever][move.notch];
    return cost + costs[move.notch] - costs[from[move.lever]]
           + penaltyOf(scoring,
                       [&](size_t figure) { return figures[figure] + is[figure] - was[figure]; });
}

/// The best that has not been measured. Its score is infinite if there is none.
EditSearch::Candidate EditSearch::withSecondMove(const Scoring &scoring, const Setting &from,
                                                 const Candidate &first) const
{
    const Move made = first.moves.front();
    Figures figures = figuresAt(from).value();
    for (size_t figure = 0; figure < figures.size(); ++figure)
        figures[figure] += m_effects[made.lever][made.notch][figure]
                           - m_effects[made.lever][from[made.lever]][figure];
    const double cost = m_space.costOf(first.setting);
    Candidate best{.score = HUGE_VAL};
    for (const Move move : scoring.moves) {
        if (move.lever == made.lever || move.notch == from[move.lever])
            continue;
        if (const double score = guessedScore(scoring, from, figures, cost, move);
            score < best.score) {
            if (Setting setting = moved(first.setting, move.lever, move.notch);
                !m_measured.contains(setting) && m_space.allows(setting))
                best = {std::move(setting), {made, move}, score};
        }
    }
    return best;
}

/// The few that promise most, of those that have not been measured.
std::vector<EditSearch::Candidate> EditSearch::candidatesFrom(const Scoring &scoring,
                                                              const Setting &from) const
{
    constexpr int firstMoves = 40;
    constexpr int singles = 3;
    constexpr int pairs = 3;
    const double cost = m_space.costOf(from);
    std::vector<Candidate> ones;
    for (const Move move : scoring.moves) {
        if (Setting setting = moved(from, move.lever, move.notch);
            setting != from && m_space.allows(setting))
            ones.push_back({std::move(setting),
                            {move},
                            guessedScore(scoring, from, figuresAt(from).value(), cost, move)});
    }
    std::ranges::stable_sort(ones, {}, &Candidate::score);

    // To take an edit back seldom helps by itself, but another may then do its work for less.
    std::vector<Candidate> twos;
    for (int place = 0; const Candidate &one : ones) {
        if (const Move move = one.moves.front();
            place++ < firstMoves || move.notch == m_space.levers()[move.lever].start)
            twos.push_back(withSecondMove(scoring, from, one));
    }
    std::ranges::stable_sort(twos, {}, &Candidate::score);

    const double toBeat = measuredScore(scoring, from);
    std::vector<Candidate> chosen;
    const auto choose = [&](const std::vector<Candidate> &list, int count) {
        for (auto each = list.begin(); count > 0 && each != list.end() && each->score < toBeat;
             ++each) {
            const bool isKnown = m_measured.contains(each->setting);
            if (!std::ranges::count(chosen, each->setting, &Candidate::setting)
                && (!isKnown || measuredScore(scoring, each->setting) < toBeat)) {
                chosen.push_back(*each);
                --count;
            }
        }
    };
    choose(ones, singles);
    choose(twos, pairs);
    return chosen;
}

/// Returns all that it measured. Each move of a pair is measured alone too, to learn from.
std::vector<Setting> EditSearch::tryOut(const Setting &from,
                                        const std::vector<Candidate> &candidates,
                                        const Progress &progress)
{
    std::vector<Setting> settings;
    std::vector<Move> lessons;
    for (const Candidate &candidate : candidates) {
        for (const Move move : candidate.moves) {
            if (const Setting alone = moved(from, move.lever, move.notch); m_space.allows(alone)) {
                appendOnce(settings, alone);
                lessons.push_back(move);
            }
        }
    }
    for (const Candidate &candidate : candidates)
        appendOnce(settings, candidate.setting);
    measure(settings, progress);
    for (const Move move : lessons)
        learn(from, move);
    return settings;
}

Setting EditSearch::run(Setting from, const Aim &aim, const Progress &progress)
{
    constexpr double firstWeight = 2;
    constexpr double heaviest = 1e6;
    constexpr int patience = 3;
    Scoring scoring{aim, std::vector(aim.bands.size(), firstWeight)};
    for (int lever = 0; lever < countOf(m_effects); ++lever) {
        for (int notch = 0; !contains(aim.lockedLevers, lever) && notch < countOf(m_effects[lever]);
             ++notch)
            scoring.moves.push_back({lever, notch});
    }
    measure({from}, progress.between(0, 0));
    const auto rankOf = [&](const Setting &setting) {
        const std::optional<Figures> &figures = figuresAt(setting);
        return std::pair(figures ? missOf(*figures, aim.bands) : HUGE_VAL, m_space.costOf(setting));
    };
    Setting best = from;
    int failures = 0;
    for (int trials = 0; trials < aim.mostTrials && figuresAt(from); ++trials) {
        const double done = 1.0 * trials / aim.mostTrials;
        const std::vector<Setting> tried =
            tryOut(from, candidatesFrom(scoring, from), progress.between(done, done));
        trials += countOf(tried);
        const Setting before = from;
        for (const Setting &setting : tried) {
            from = measuredScore(scoring, setting) < measuredScore(scoring, from) ? setting : from;
            best = rankOf(setting) < rankOf(best) ? setting : best;
        }
        failures = from != before ? 0 : tried.empty() ? patience : failures + 1;
        if (failures < patience)
            continue;
        failures = 0;
        if (rankOf(from).first == 0 || std::ranges::max(scoring.weights) > heaviest)
            break;
        for (size_t index = 0; const Band &band : aim.bands)
            scoring.weights[index++] *=
                distanceFrom(band, (*figuresAt(from))[band.figure]) > 0 ? 3 : 1;
    }
    return best;
}

} // namespace skillwright
