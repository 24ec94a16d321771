#include "models/exchange/html_page.h"

#include "models/strings.h"
#include <cmath>

namespace skillwright {

namespace {

constexpr auto pageStyle = R"(
body { font: 15px/1.45 sans-serif; color: #22252a; background: #fff; max-width: 64em; margin: 2em auto; padding: 0 1em; }
h2 { border-bottom: 1px solid #ddd; margin-top: 2em; } a { color: #1f66b3; } nav a { margin-right: 1em; display: inline-block; }
p { white-space: pre-line; } div { overflow-x: auto; margin: 1em 0; } table { border-collapse: collapse; }
th, td { padding: .2em .7em; text-align: left; border-bottom: 1px solid #eee; } th { color: #5c5f63; }
.figure { text-align: right; } caption { text-align: left; font-weight: bold; padding: .2em .7em; white-space: nowrap; }
.matchups { display: inline-block; vertical-align: top; max-width: 100%; margin: .5em 1.5em .5em 0; font-size: 13px; }
.matchups th, .matchups td { padding: .2em .45em; } .matchups td { height: 2.7em; text-align: center; border: 1px solid #fff; } small { display: block; }
dl { columns: 19em; } dl div { break-inside: avoid; margin: 0 0 .4em; overflow: visible; } dt { font-weight: bold; } dd { margin-left: 1em; })";

QString linkTo(const HtmlPage::Link &link)
{
    return "<a href=\"#" + link.id.toHtmlEscaped() + "\">" + link.text.toHtmlEscaped() + "</a>";
}

} // namespace

void HtmlPage::element(const QString &tag, const QString &text, const QString &attributes)
{
    m_body += '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

void HtmlPage::section(const QString &id, const QString &title)
{
    m_contents += linkTo({title, id}) + ' ';
    element("h2", title, " id=\"" + id.toHtmlEscaped() + '"');
}

void HtmlPage::heading(const QString &title, const QString &id)
{
    element("h3", title, id.isEmpty() ? QString() : " id=\"" + id.toHtmlEscaped() + '"');
}

void HtmlPage::paragraph(const QString &text)
{
    if (!text.isEmpty())
        element("p", text);
}

void HtmlPage::list(const QStringList &items)
{
    m_body += "<ul>";
    for (const QString &item : items)
        element("li", item);
    m_body += "</ul>\n";
}

void HtmlPage::table(const FigureTable &figures)
{
    if (figures.rows.isEmpty())
        return;
    const auto row = [&](const QString &tag, const QStringList &cells) {
        m_body += "<tr>";
        for (int column = 0; column < cells.size(); ++column)
            element(tag, cells[column], column < figures.textColumns ? "" : " class=\"figure\"");
        m_body += "</tr>\n";
    };
    m_body += "<div><table>";
    row("th", figures.header);
    for (const QStringList &cells : figures.rows)
        row("td", cells);
    m_body += "</table></div>\n";
}

void HtmlPage::picture(const Picture &drawing)
{
    const QString svg = qs(drawing.svg());
    m_body += "<div>" + svg.mid(svg.indexOf("<svg")) + "</div>\n";
}

void HtmlPage::matchups(const QString &caption, const Matchups &now, const Matchups &before)
{
    m_body += "<div class=\"matchups\"><table>";
    element("caption", caption);
    m_body += "<tr><th></th>";
    for (const Matchups::Entrant &entrant : now.classes)
        element("th", qs(entrant.name));
    m_body += "</tr>\n";
    for (int row = 0; row < countOf(now.classes); ++row) {
        m_body += "<tr>";
        element("th", qs(now.classes[row].name),
                " title=\"" + qs(now.classes[row].arms).toHtmlEscaped() + '"');
        for (int column = 0; column < countOf(now.classes); ++column) {
            const Estimate &win = now.win[row][column];
            const double lead = 2 * win.value + now.draw[row][column].value - 1;
            m_body += QString("<td style=\"background: rgba(%1, %2)\">")
                          .arg(lead > 0 ? "31, 119, 200" : "214, 69, 85",
                               qs(showFixed(0.5 * std::abs(lead), 2)));
            m_body += qs(showBriefly(win)).toHtmlEscaped();
            if (const std::optional<double> change = changeSince(before, now, row, column))
                element("small", qs(showPoints(*change)));
            else if (const std::string remark = remarkOnDraws(now.draw[row][column]);
                     !remark.empty())
                element("small", qs(remark));
            m_body += "</td>";
        }
        m_body += "</tr>\n";
    }
    m_body += "</table></div>\n";
}

void HtmlPage::index(const QList<std::pair<QString, QList<Link>>> &entries)
{
    m_body += "<dl>";
    for (const auto &[term, links] : entries) {
        QStringList anchors;
        for (const Link &link : links)
            anchors << linkTo(link);
        m_body += "<div>";
        element("dt", term);
        m_body += "<dd>" + anchors.join(", ") + "</dd></div>\n";
    }
    m_body += "</dl>\n";
}

std::string HtmlPage::text(const QString &title) const
{
    const QString escaped = title.toHtmlEscaped();
    return ("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta "
            "name=\"viewport\" content=\"width=device-width\"><title>"
            + escaped + "</title><style>" + pageStyle + "</style></head>\n<body><h1>" + escaped
            + "</h1><nav>" + m_contents + "</nav>\n" + m_body + "</body></html>\n")
        .toStdString();
}

} // namespace skillwright
