#include "engine/design/matrix.h"

#include "engine/core/lists.h"
#include "engine/design/combiner.h"
#include "engine/records/own_fields.h"
#include "engine/skills/ladders.h"

namespace skillwright {
namespace {

using Sheet = Combiner::Sheet;

class MatrixMaker
{
public:
    MatrixMaker(const Content &content, const MatrixQuery &query)
        : m_query(query)
        , m_combiner(content)
        , m_races(m_combiner.sheets(RecordKind::Race))
        , m_skill(m_combiner.numberOf(query.skill))
    {
        const Ladders ladders(content);
        m_ladder = ladders.of(query.skill);
        for (const Requirement &requirement : query.requirements)
            m_needs.push_back({m_combiner.numberOf(requirement.skill),
                               ladders.of(requirement.skill), requirement.rank});
        for (const Sheet &race : m_races) {
            if (race.source->id == query.raceId && !query.triesEveryRace)
                m_race = race;
        }
        if (query.measure == Measure::OwnField)
            weigh(content);
    }

    Matrix make(const Progress &progress)
    {
        const std::vector<Sheet> &classes = m_combiner.sheets(RecordKind::Class);
        const std::vector<Sheet> &subclasses = m_combiner.sheets(RecordKind::Subclass);
        Matrix matrix{idsOf(classes), idsOf(subclasses), idsOf(m_races)};
        matrix.subclassIds.emplace(matrix.subclassIds.begin());
        for (int row = 0; row < countOf(classes); ++row) {
            progress.part(row, countOf(classes)).report(0);
            m_combiner.push(classes[row]);
            m_combiner.push(m_race);
            m_learnableAlone = m_combiner.learnableSkills();
            m_combiner.pop();
            matrix.cells.push_back(cellFor(classes[row], {}));
            for (const Sheet &subclass : subclasses)
                matrix.cells.push_back(cellFor(classes[row], subclass));
            m_combiner.pop();
        }
        return matrix;
    }

private:
    struct Need
    {
        int skill = 0;
        Ladder ladder;
        int rank = 0;
    };

    static std::vector<std::string> idsOf(const std::vector<Sheet> &sheets)
    {
        std::vector<std::string> ids;
        for (const Sheet &sheet : sheets)
            ids.push_back(sheet.source->id);
        return ids;
    }

    void weigh(const Content &content)
    {
        const auto has = [&](RecordKind kind) {
            return std::ranges::count(ownFieldsOf(content.rules(), kind), m_query.field,
                                      &OwnField::name)
                   > 0;
        };
        for (const SkillDefinition &skill : has(RecordKind::Skill) ? content.skills : Catalogue())
            m_skillValues[m_combiner.numberOf(skill.id)] = ownNumberIn(skill.extra, m_query.field);
        for (const RecordKind kind : templateKinds) {
            for (const Sheet &sheet : m_combiner.sheets(kind))
                m_templateValues[sheet.source] =
                    has(kind) ? ownNumberIn(sheet.source->extra, m_query.field) : 0;
        }
    }

    double sumOfField(const Sheet &base, const Sheet &subclass)
    {
        double sum = m_templateValues[base.source] + m_templateValues[subclass.source]
                     + m_templateValues[m_race.source];
        for (const int skill : m_combiner.learnableSkills())
            sum += m_skillValues[skill];
        return sum;
    }

    bool isBarred(const Sheet &subclass)
    {
        if (m_combiner.isBarred(subclass) || m_combiner.isBarred(m_race))
            return true;
        if (!m_race.source)
            return false;
        m_combiner.push(subclass);
        const bool barsRace = m_combiner.isBarred(m_race);
        m_combiner.pop();
        return barsRace;
    }

    Matrix::Cell cellFor(const Sheet &base, const Sheet &subclass)
    {
        if (isBarred(subclass))
            return {.meets = false, .isBarred = true};
        int wasted = 0;
        if (m_query.measure == Measure::OverlapWasted) {
            // What the race gives counts against the subclass too.
            m_combiner.push(m_race);
            wasted = m_combiner.push(subclass);
            m_combiner.pop();
            m_combiner.pop();
        }
        m_combiner.push(subclass);
        m_combiner.push(m_race);
        Matrix::Cell cell{m_query.measure == Measure::OverlapWasted ? wasted
                                                                    : measure(base, subclass),
                          meetsNeeds()};
        m_combiner.pop();
        constexpr size_t mostNamed = 8;
        const bool triesRaces = !cell.meets && m_query.triesEveryRace;
        for (int race = 0;
             triesRaces && race < countOf(m_races) && cell.onlyWith.size() < mostNamed; ++race) {
            if (m_combiner.isBarred(m_races[race]))
                continue;
            m_combiner.push(m_races[race]);
            if (meetsNeeds()) {
                cell.meets = true;
                cell.onlyWith.push_back(race);
            }
            m_combiner.pop();
        }
        m_combiner.pop();
        return cell;
    }

    std::optional<double> measure(const Sheet &base, const Sheet &subclass)
    {
        if (m_query.measure == Measure::OwnField)
            return sumOfField(base, subclass);
        if (m_query.measure == Measure::SkillsGained)
            return std::ranges::count_if(m_combiner.rows(), [this](const Combiner::Row &row) {
                return !std::ranges::binary_search(m_learnableAlone, row.skill)
                       && m_combiner.canLearn(row.skill);
            });
        if (m_query.measure == Measure::BranchesDelayed)
            return countOf(m_combiner.delaysOf(base));
        if (!m_combiner.canLearn(m_skill))
            return std::nullopt;
        const Hundredths max = m_combiner.find(m_skill)->values.max;
        return m_query.measure == Measure::SkillMax ? max.toDouble() : m_ladder.rankAt(max);
    }

    bool meetsNeeds() const
    {
        return std::ranges::all_of(m_needs, [this](const Need &need) {
            return m_combiner.canLearn(need.skill)
                   && need.ladder.rankAt(m_combiner.find(need.skill)->values.max) >= need.rank;
        });
    }

    const MatrixQuery &m_query;
    Combiner m_combiner;
    const std::vector<Sheet> &m_races;
    Sheet m_race;
    int m_skill;
    Ladder m_ladder;
    std::vector<Need> m_needs;
    std::vector<int> m_learnableAlone;
    std::unordered_map<int, double> m_skillValues;
    std::unordered_map<const Template *, double> m_templateValues;
};

} // namespace

Matrix combineAll(const Content &content, const MatrixQuery &query, const Progress &progress)
{
    return MatrixMaker(content, query).make(progress);
}

} // namespace skillwright
