#pragma once

#include "engine/analysis/matchups.h"
#include "models/figure_table.h"
#include "models/pictures/picture.h"
#include <QCoreApplication>

namespace skillwright {

/// Builds a web page that needs no other file. All text that it is given stays text.
class HtmlPage
{
    Q_DECLARE_TR_FUNCTIONS(HtmlPage)

public:
    struct Link
    {
        QString text;
        QString id;
    };

    /// A heading that the page's contents lead to.
    void section(const QString &id, const QString &title);
    void heading(const QString &title, const QString &id = {});
    void paragraph(const QString &text);
    void list(const QStringList &items);
    void table(const FigureTable &figures);
    void picture(const Picture &drawing);
    /// Coloured by who is ahead. With an earlier table, each cell also has its change.
    void matchups(const QString &caption, const Matchups &now, const Matchups &before = {});
    /// Terms, each with the places that it leads to.
    void index(const QList<std::pair<QString, QList<Link>>> &entries);

    std::string text(const QString &title) const;

private:
    void element(const QString &tag, const QString &text, const QString &attributes = {});

    QString m_contents;
    QString m_body;
};

} // namespace skillwright
