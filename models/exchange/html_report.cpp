#include "models/exchange/html_report.h"

#include "engine/balance/bench.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/design/review.h"
#include "engine/skills/bases.h"
#include "models/exchange/html_page.h"
#include "models/items/matrix_model.h"
#include "models/names.h"
#include "models/pictures/growth_diagram.h"
#include "models/pictures/tree_diagram.h"
#include <map>

namespace skillwright {
namespace {

class DesignReport
{
    Q_DECLARE_TR_FUNCTIONS(HtmlReport)

public:
    explicit DesignReport(const Content &content)
        : m_content(content)
    {}

    auto write(const Progress &progress) // lupdate would take a std:: here for the class
    {
        m_page.section("review", tr("Design review"));
        const Problems findings = reviewDesign(m_content, progress.between(0, 0.2));
        if (findings.empty())
            m_page.paragraph(tr("The checks find nothing."));
        m_page.table(DesignTables::findings(findings, m_content));

        m_page.section("combinations", tr("Skills gained from each subclass"));
        MatrixModel matrix;
        matrix.show(combineAll(m_content, {}, progress.between(0.2, 0.3)), {}, m_content);
        m_page.table(matrix.table());

        matchups(progress.between(0.3, 0.6));
        for (int index = 0; const RecordKind kind : templateKinds)
            templates(kind, progress.between(0.6, 1).part(index++, countOf(templateKinds)));
        m_page.section("ranks", tr("Ranks"));
        m_page.table(DesignTables::ranks(m_content));
        index();
        return m_page.text(qs(m_content.project.name));
    }

private:
    static QString anchorOf(RecordKind kind, const Template &source)
    {
        return qs(nounFor(kind)) + '-' + qs(source.id);
    }

    void matchups(const Progress &progress)
    {
        if (m_content.classes.empty())
            return;
        m_page.section("matchups", tr("Matchups"));
        const bool takesAll = countOf(m_content.classes) <= Bench::mostClasses;
        OddsCache cache(m_content);
        const MatchupTerms terms;
        const Matchups found = findMatchups(
            Matchmaker(m_content, cache),
            takesAll ? classesByName(m_content) : benchOf(m_content).classes, terms, progress);
        m_page.paragraph(tr("The chance that the row's class beats the column's in a duel, without "
                            "armour. A figure with ~ is sampled, and the others are exact."));
        m_page.paragraph(
            takesAll ? QString()
                     : tr("There are too many classes to show, so these are the balance bench's."));
        m_page.matchups(tr("At %1% growth").arg(terms.growth), found);
        m_page.paragraph(qs(joined(found.missing, "\n")));
        m_page.paragraph(qs(joined(found.leftOut, "\n")));
    }

    void templates(RecordKind kind, const Progress &progress)
    {
        const Records<Template> &all = m_content.templates(kind);
        if (!all.empty())
            m_page.section(qs(nounFor(kind)), Names::pluralTitle(kind));
        for (int index = 0; const Template &source : all) {
            const Progress part = progress.part(index++, countOf(all));
            m_page.heading(qs(source.name), anchorOf(kind, source));
            m_page.paragraph(qs(source.description));
            if (source.skills.empty())
                continue;
            m_page.picture(TreeDiagram(source.skills, m_content.skills,
                                       {Field::St, Field::Max, Field::GoOn}, {})
                               .picture());
            Lineage alone;
            alone[kind] = source.id;
            const Character character = makeCharacter(m_content, alone, source.name);
            m_page.paragraph(
                tr("Expected real hours to grow, if each skill is used as soon as it can gain:"));
            m_page.picture(GrowthDiagram{m_content, character.skills,
                                         timeToGrow(m_content, character, {}, part)}
                               .picture(860, {}));
        }
    }

    /// Each template, and then each skill with the templates that have it.
    void index()
    {
        m_page.section("index", tr("Index"));
        QList<std::pair<QString, QList<HtmlPage::Link>>> kinds;
        std::map<std::pair<QString, std::string>, QList<HtmlPage::Link>> bySkill;
        for (const RecordKind kind : templateKinds) {
            QList<HtmlPage::Link> links;
            for (const Template &source : m_content.templates(kind)) {
                links << HtmlPage::Link{qs(source.name), anchorOf(kind, source)};
                for (const SkillRow &row : source.skills)
                    bySkill[{nameKey(qs(m_content.skills.nameOf(row.skill))), row.skill}]
                        << links.last();
            }
            if (!links.isEmpty())
                kinds.emplace_back(Names::pluralTitle(kind), links);
        }
        m_page.index(kinds);
        m_page.heading(tr("Who has each skill"));
        QList<std::pair<QString, QList<HtmlPage::Link>>> skills;
        for (const auto &[skill, links] : bySkill)
            skills.emplace_back(qs(m_content.skills.nameOf(skill.second)), links);
        m_page.index(skills);
    }

    const Content &m_content;
    HtmlPage m_page;
};

} // namespace

std::string htmlReport(const Content &content, const Progress &progress)
{
    requireSoundTemplates(content);
    return DesignReport(withWholeTemplates(content)).write(progress);
}

} // namespace skillwright
