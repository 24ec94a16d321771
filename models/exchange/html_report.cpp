#include "models/exchange/html_report.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/design/review.h"
#include "engine/skills/bases.h"
#include "models/items/matrix_model.h"
#include "models/names.h"
#include "models/pictures/growth_diagram.h"
#include "models/pictures/tree_diagram.h"

namespace skillwright {
namespace {

constexpr auto style = R"(
body { font: 15px/1.45 sans-serif; color: #22252a; max-width: 64em; margin: 2em auto; padding: 0 1em; }
h2 { border-bottom: 1px solid #ddd; margin-top: 2em; } a { color: #1f66b3; } nav a { margin-right: 1em; }
p { white-space: pre-line; } div { overflow-x: auto; margin: 1em 0; } table { border-collapse: collapse; }
th, td { padding: .2em .7em; text-align: left; border-bottom: 1px solid #eee; } th { color: #6f7276; }
.figure { text-align: right; })";

class HtmlPage
{
    Q_DECLARE_TR_FUNCTIONS(HtmlReport)

public:
    explicit HtmlPage(const Content &content)
        : m_content(content)
    {}

    std::string write(const Progress &progress)
    {
        section("review", tr("Design review"));
        const Problems findings = reviewDesign(m_content, progress.between(0, 0.3));
        if (findings.empty())
            element("p", tr("The checks find nothing."));
        table(DesignTables::findings(findings, m_content));

        section("combinations", tr("Skills gained from each subclass"));
        MatrixModel matrix;
        matrix.show(combineAll(m_content, {}, progress.between(0.3, 0.4)), {}, m_content);
        table(matrix.table());

        for (int index = 0; const RecordKind kind : templateKinds)
            templates(kind, progress.between(0.4, 1).part(index++, countOf(templateKinds)));
        section("ranks", tr("Ranks"));
        table(DesignTables::ranks(m_content));

        const QString title = qs(m_content.project.name).toHtmlEscaped();
        return ("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>" + title
                + "</title><style>" + style + "</style></head>\n<body><h1>" + title + "</h1><nav>"
                + m_contents + "</nav>\n" + m_body + "</body></html>\n")
            .toStdString();
    }

private:
    void element(const QString &tag, const QString &text, const QString &attributes = {})
    {
        m_body += '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
    }

    void section(const QString &id, const QString &title)
    {
        m_contents += "<a href=\"#" + id + "\">" + title.toHtmlEscaped() + "</a> ";
        element("h2", title, " id=\"" + id + '"');
    }

    void table(const FigureTable &figures)
    {
        if (figures.rows.isEmpty())
            return;
        const auto row = [&](const QString &tag, const QStringList &cells) {
            m_body += "<tr>";
            for (int column = 0; column < cells.size(); ++column)
                element(tag, cells[column],
                        column < figures.textColumns ? "" : " class=\"figure\"");
            m_body += "</tr>\n";
        };
        m_body += "<div><table>";
        row("th", figures.header);
        for (const QStringList &cells : figures.rows)
            row("td", cells);
        m_body += "</table></div>\n";
    }

    void picture(const Picture &drawing)
    {
        const QString svg = qs(drawing.svg());
        m_body += "<div>" + svg.mid(svg.indexOf("<svg")) + "</div>\n";
    }

    void templates(RecordKind kind, const Progress &progress)
    {
        const Records<Template> &all = m_content.templates(kind);
        if (!all.empty())
            section(qs(nounFor(kind)), Names::pluralTitle(kind));
        for (int index = 0; const Template &source : all) {
            const Progress part = progress.part(index++, countOf(all));
            element("h3", qs(source.name));
            element("p", qs(source.description));
            if (source.skills.empty())
                continue;
            picture(TreeDiagram(source.skills, m_content.skills,
                                {Field::St, Field::Max, Field::GoOn}, {})
                        .picture());
            Lineage alone;
            alone[kind] = source.id;
            const Character character = makeCharacter(m_content, alone, source.name);
            element(
                "p",
                tr("Expected real hours to grow, if each skill is used as soon as it can gain:"));
            picture(GrowthDiagram{m_content, character.skills,
                                  timeToGrow(m_content, character, {}, part)}
                        .picture(860, {}));
        }
    }

    const Content &m_content;
    QString m_contents;
    QString m_body;
};

} // namespace

std::string htmlReport(const Content &content, const Progress &progress)
{
    requireSoundTemplates(content);
    return HtmlPage(withWholeTemplates(content)).write(progress);
}

} // namespace skillwright
