#include "engine/balance/tuner.h"

#include "engine/balance/edit_search.h"
#include "engine/batches/in_parallel.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace skillwright {

namespace {

constexpr Effort searching{.solverWork = 0, .fights = 20'000, .turns = 60'000, .seed = 2};
constexpr Effort onFreshDice{.solverWork = 0, .fights = 100'000, .turns = 4'000'000, .seed = 3};
constexpr int mostSuggestions = 3;

class Tuner
{
public:
    Tuner(const Content &content, const Balance &balance, const CharacterLookup &lookUp,
          int threads)
        : m_content(content)
        , m_balance(balance)
        , m_lookUp(lookUp)
        , m_threads(threads)
        , m_cache(content)
        , m_space(content, balance, m_cache)
        , m_search(
              m_space, [this](const Setting &setting) { return roughFigures(setting); }, threads)
    {}

    Tuning tune(const Progress &progress)
    {
        m_asked = confirm(m_space.start(), progress.between(0, 0.05));
        Tuning tuning{m_asked};
        if (worstOf(m_asked).isMet()) {
            tuning.suggestions.push_back({.figures = m_asked});
            return tuning;
        }
        m_search.survey(m_space.start(), progress.between(0.05, 0.2));
        std::vector<int> locked;
        std::vector<Setting> found;
        Setting from = m_space.start();
        for (int attempt = 0; attempt < mostSuggestions; ++attempt) {
            const Progress part = progress.between(0.2, 1).part(attempt, mostSuggestions);
            const Setting setting = solve(from, locked, attempt == 0, part.between(0, 0.9));
            const bool isMet = worstOf(confirm(setting, part.between(0.9, 0.9))).isMet();
            if ((isMet || attempt == 0) && !contains(found, setting))
                tuning.suggestions.push_back(suggestionAt(setting, part.between(0.9, 1)));
            if (!isMet && attempt == 0)
                tuning.obstacles = obstaclesAt(setting, progress.between(0.5, 1));
            // Where the first way was hard won, a search with fewer levers takes long and finds
            // none.
            constexpr size_t mostTries = 4;
            if (!isMet || (attempt == 0 && m_confirmed.size() > mostTries))
                break;
            found.push_back(setting);
            from = withoutSomeOf(setting, locked);
            m_search.measure({from}, part.between(1, 1));
            if (!m_search.figuresAt(from))
                from = m_space.start();
        }
        std::ranges::stable_sort(tuning.suggestions, {},
                                 [](const Suggestion &each) { return each.edits.size(); });
        return tuning;
    }

private:
    using Setting = DesignSpace::Setting;
    using Bands = std::vector<EditSearch::Band>;
    /// A goal at one of its stages.
    using Demand = std::pair<int, int>;

    GoalFigures measure(const Setting &setting, Effort effort, int threads,
                        const Progress &progress)
    {
        const Content content = m_space.contentAt(setting);
        return measureGoals(m_balance.goals, m_balance.bench, Matchmaker(content, m_cache, effort),
                            m_lookUp, threads, progress);
    }

    std::optional<EditSearch::Figures> roughFigures(const Setting &setting)
    try {
        EditSearch::Figures scaled;
        for (const GoalFigure &figure : measure(setting, searching, 1, {}))
            scaled.push_back(figure.scaled(figure.found.value));
        return scaled;
    } catch (const Error &) {
        return std::nullopt; // such as a stat at which nobody has any health
    }

    /// As Matchups and the checks will find them. Where those sample, other dice must agree.
    const GoalFigures &confirm(const Setting &setting, const Progress &progress)
    {
        if (const auto known = m_confirmed.find(setting); known != m_confirmed.end())
            return known->second;
        GoalFigures figures = measure(setting, Effort::brisk(), m_threads, progress.part(0, 2));
        const auto isSampled = [](const GoalFigure &figure) { return !figure.found.isExact(); };
        if (worstOf(figures).isMet() && std::ranges::any_of(figures, isSampled)) {
            const GoalFigures fresh = measure(setting, onFreshDice, m_threads, progress.part(1, 2));
            for (size_t index = 0; index < figures.size(); ++index)
                figures[index] = isSampled(figures[index]) ? fresh[index] : figures[index];
        }
        return m_confirmed[setting] = std::move(figures);
    }

    /// Narrowed a little, for the luck of the search's dice, and shifted by how far those were off
    /// at a setting that has been confirmed.
    Bands bandsNear(const Setting &setting)
    {
        constexpr double luck = 0.02;
        const EditSearch::Figures &rough = m_search.figuresAt(setting).value();
        Bands bands;
        for (const GoalFigure &figure : m_confirmed.at(setting)) {
            const double least = figure.scaled(figure.least);
            const double most = figure.scaled(figure.most);
            const double inset = figure.isDays ? 0 : std::min(luck, (most - least) / 4);
            const double error = setting == m_space.start()
                                     ? 0
                                     : rough[bands.size()] - figure.scaled(figure.found.value);
            bands.push_back({bands.size(), figure.least > 0 ? least + inset + error : -HUGE_VAL,
                             figure.most < 1 || figure.isDays ? most - inset + error : HUGE_VAL});
        }
        return bands;
    }

    Setting solve(Setting setting, const std::vector<int> &locked, bool triesHard,
                  const Progress &progress)
    {
        const int rounds = triesHard ? 6 : 3;
        Setting best = m_space.start();
        Setting anchor = best;
        for (int round = 0; round < rounds; ++round) {
            const Progress part = round == 0 ? progress.between(0, 0.5)
                                             : progress.between(0.5, 1).part(round - 1, rounds - 1);
            const EditSearch::Aim aim{bandsNear(anchor), locked,
                                      round > 0   ? 150
                                      : triesHard ? 500
                                                  : 300};
            // Far from where the guesses were made, they may have run out.
            if (round == 3)
                m_search.survey(setting, part.between(0, 0.3));
            anchor = setting = m_search.run(setting, aim, part.between(0.3, 0.9));
            const GoalFigure &worst = worstOf(confirm(setting, part.between(0.9, 1)));
            if (worst.isMet())
                return setting;
            best = totalMiss(setting) < totalMiss(best) ? setting : best;
        }
        return best;
    }

    double totalMiss(const Setting &setting) const
    {
        double total = 0;
        for (const GoalFigure &figure : m_confirmed.at(setting))
            total += std::max(figure.miss(), 0.0) * (1 + figure.miss());
        return total;
    }

    /// The next suggestion must do without the dearest third of this one's edits.
    Setting withoutSomeOf(Setting setting, std::vector<int> &locked) const
    {
        std::multimap<double, int, std::greater<>> edits;
        for (int lever = 0; lever < countOf(setting); ++lever) {
            if (const double cost = m_space.levers()[lever].costs[setting[lever]]; cost > 0)
                edits.emplace(cost, lever);
        }
        for (int left = std::max(countOf(edits) / 3, 1); const auto &[cost, lever] : edits) {
            if (left-- > 0) {
                locked.push_back(lever);
                setting = takenBack(setting, lever);
            }
        }
        return setting;
    }

    /// A Max that was lowered may have taken its St along, and so on.
    Setting takenBack(Setting setting, int lever) const
    {
        const std::vector<DesignSpace::Lever> &levers = m_space.levers();
        setting[lever] = levers[lever].start;
        for (const bool sameSkill : {true, false}) {
            const bool isAllowed = m_space.allows(setting);
            for (size_t other = 0; !isAllowed && other < levers.size(); ++other) {
                if (levers[other].value.classId == levers[lever].value.classId
                    && (!sameSkill || levers[other].value.skill == levers[lever].value.skill))
                    setting[other] = levers[other].start;
            }
        }
        return m_space.allows(setting) ? setting : m_space.start();
    }

    Suggestion suggestionAt(const Setting &setting, const Progress &progress)
    {
        Suggestion suggestion{.figures = m_confirmed.at(setting)};
        std::vector<Setting> withouts;
        for (size_t index = 0; const DesignSpace::Lever &lever : m_space.levers()) {
            if (const int notch = setting[index++]; notch != lever.start) {
                suggestion.edits.push_back(
                    {lever.value, lever.notches[lever.start], lever.notches[notch]});
                withouts.push_back(takenBack(setting, static_cast<int>(index) - 1));
            }
        }
        inParallel(countOf(withouts), m_threads, progress,
                   [&](int index) { explain(suggestion.edits[index], withouts[index], setting); });
        return suggestion;
    }

    std::string armsAt(const Setting &setting, const std::string &classId, int stage)
    {
        const Content content = m_space.contentAt(setting);
        return armsOf(Matchmaker(content, m_cache, searching)
                          .championOf(classId, MatchupTerms::of(m_balance.bench, stage))
                          .fighter,
                      content);
    }

    void explain(TunedEdit &edit, const Setting &without, const Setting &setting)
    {
        const GoalFigures &with = m_confirmed.at(setting);
        const bool canFight = roughFigures(without).has_value();
        const GoalFigures figures = canFight ? measure(without, searching, 1, {}) : m_asked;
        const auto worth = [&](size_t index) {
            const bool isOwn =
                with[index].classId.empty() || with[index].classId == edit.value.classId;
            return std::pair(figures[index].miss() - std::max(with[index].miss(), 0.0)
                                 + (isOwn ? 1e-3 : 0),
                             isOwn);
        };
        size_t best = 0;
        for (size_t index = 1; index < figures.size(); ++index)
            best = worth(index) > worth(best) ? index : best;
        edit.without = figures[best];
        edit.with = with[best];
        if (edit.with.classId.empty() || !canFight)
            return;
        if (const std::string arms = armsAt(setting, edit.value.classId, edit.with.stage);
            arms != armsAt(without, edit.value.classId, edit.with.stage))
            edit.newArms = arms;
    }

    std::string describe(const Demand &demand) const
    {
        Goal goal = m_balance.goals[demand.first];
        if (!goal.stages.empty())
            goal.stages = {demand.second};
        return "\u201c" + skillwright::describe(goal, m_content) + "\u201d";
    }

    /// By the search's own dice. Returns a setting that meets them, if it finds one.
    std::optional<Setting> meetAlone(const std::vector<Demand> &demands, const Setting &from,
                                     const Bands &all, const Progress &progress)
    {
        EditSearch::Aim aim{all, {}, 150};
        std::erase_if(aim.bands, [&](const EditSearch::Band &band) {
            return !contains(demands,
                             Demand(m_asked[band.figure].goal, m_asked[band.figure].stage));
        });
        const Setting setting = m_search.run(from, aim, progress);
        return EditSearch::missOf(m_search.figuresAt(setting).value(), aim.bands) == 0
                   ? std::optional(setting)
                   : std::nullopt;
    }

    std::vector<std::string> obstaclesAt(const Setting &nearest, const Progress &progress)
    {
        if (m_space.levers().empty())
            return {tr("No value that bears on the goals may move.")};
        const GoalFigure worst = worstOf(m_confirmed.at(nearest));
        const Demand missed(worst.goal, worst.stage);
        std::vector<Demand> others;
        for (const GoalFigure &figure : m_asked) {
            if (const Demand demand(figure.goal, figure.stage); demand != missed)
                appendOnce(others, demand);
        }
        const Bands bands = bandsNear(nearest);
        const std::optional<Setting> alone =
            others.empty() ? std::nullopt
                           : meetAlone({missed}, nearest, bands, progress.between(0, 0.3));
        std::vector<std::string> sentences;
        for (int index = 0; alone && index < countOf(others) && sentences.empty(); ++index) {
            if (others.size() == 1
                || !meetAlone({missed, others[index]}, *alone, bands,
                              progress.between(0.3, 1).part(index, countOf(others))))
                sentences.push_back(tr("{} conflicts with {}. It can be met by itself, but no "
                                       "way was found to meet both.",
                                       describe(missed), describe(others[index])));
        }
        if (sentences.empty())
            sentences.push_back(
                translated(alone ? trNoop("{} can be met with any one other goal, but no way was "
                                          "found to meet them all.")
                                 : trNoop("No way was found to meet {}, even by itself, with the "
                                          "values that may move."),
                           describe(missed)));
        sentences.push_back(tr("At the nearest, {}: {}.",
                               subjectOf(worst, m_balance.goals[worst.goal], m_content),
                               showFound(worst)));
        std::vector<std::string> stuck;
        for (size_t index = 0; const DesignSpace::Lever &lever : m_space.levers()) {
            const int notch = nearest[index++];
            const bool isInvolved = worst.classId.empty() || lever.value.classId == worst.classId
                                    || lever.value.classId == worst.opponentId;
            if (isInvolved && notch != lever.start
                && (notch == 0 || notch == countOf(lever.notches) - 1))
                stuck.push_back(nameOf(lever.value, m_content));
        }
        if (!stuck.empty())
            sentences.push_back(tr("These have gone as far as they may. {}.", joined(stuck, "; ")));
        return sentences;
    }

    const Content &m_content;
    const Balance &m_balance;
    const CharacterLookup &m_lookUp;
    const int m_threads;
    OddsCache m_cache;
    DesignSpace m_space;
    EditSearch m_search;
    GoalFigures m_asked;
    std::map<Setting, GoalFigures> m_confirmed;
};

} // namespace

void Suggestion::applyTo(Content &content) const
{
    for (const TunedEdit &edit : edits)
        setValue(content, edit.value, edit.to);
}

Tuning tune(const Content &content, const Balance &balance, const CharacterLookup &lookUp,
            int threads, const Progress &progress)
{
    if (balance.goals.empty())
        throw Error(tr("There is no goal to tune for"));
    // Stored characters are fetched once, and on this thread.
    std::map<std::string, Character> stored;
    for (const Goal &goal : balance.goals) {
        try {
            requireSound(goal, content);
            if (goal.kind == Goal::Kind::Odds)
                makeEncounter(content, goal.scenario,
                              [&](const std::string &name) { return stored[name] = lookUp(name); });
        } catch (const Error &error) {
            throw Error(format("{}: {}", describe(goal, content), error.what()));
        }
    }
    const CharacterLookup fetched = [&stored](const std::string &name) { return stored.at(name); };
    return Tuner(content, balance, fetched, threads).tune(progress);
}

} // namespace skillwright
