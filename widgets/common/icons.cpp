#include "widgets/common/icons.h"

#include "models/editing/project.h"
#include "widgets/common/page.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace skillwright {
namespace {

/// Strokes an SVG path, drawn on a 16 by 16 grid, in whatever colour the theme has now.
class LineIcon : public QIconEngine
{
public:
    LineIcon(const char *path, std::function<QColor()> colour)
        : m_path(path)
        , m_colour(std::move(colour))
    {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QColor colour =
            mode == QIcon::Disabled
                ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                : m_colour();
        const QString svg =
            QString(
                "<svg viewBox='0 0 16 16'><path d='%1' fill='none' stroke='%2' stroke-width='1.4' "
                "stroke-linecap='round' stroke-linejoin='round'/></svg>")
                .arg(m_path, colour.name());
        QSvgRenderer(svg.toUtf8()).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine *clone() const override { return new LineIcon(m_path, m_colour); }

private:
    const char *m_path;
    std::function<QColor()> m_colour;
};

const char *pathOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Add:
        return "M8 3v10M3 8h10";
    case Glyph::Branch:
        return "M3 2v6a2 2 0 0 0 2 2h1.5M11.5 7v6M8.5 10h6";
    case Glyph::Remove:
        return "M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9";
    case Glyph::Close:
        return "M4.5 4.5l7 7M11.5 4.5l-7 7";
    case Glyph::Up:
        return "M8 13V3M4 7l4-4 4 4";
    case Glyph::Down:
        return "M8 3v10M4 9l4 4 4-4";
    case Glyph::Left:
        return "M13 8H3M7 4L3 8l4 4";
    case Glyph::Right:
        return "M3 8h10M9 4l4 4-4 4";
    case Glyph::Hold:
        return "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5";
    case Glyph::Columns:
        return "M2 3h12v10H2zM6 3v10M10 3v10";
    case Glyph::Play:
        return "M4.5 3l8 5-8 5z";
    case Glyph::Pause:
        return "M5.5 3.5v9M10.5 3.5v9";
    case Glyph::Star:
        return "M8 2l1.7 4.3L14 8l-4.3 1.7L8 14 6.3 9.7 2 8l4.3-1.7z";
    case Glyph::Clock:
        return "M2.5 8a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M8 5v3l2 1.5";
    case Glyph::Step:
        return "M3.5 3.5l6.5 4.5-6.5 4.5zM12.5 3.5v9";
    case Glyph::Back:
        return "M12.5 3.5L6 8l6.5 4.5zM3.5 3.5v9";
    case Glyph::Dice:
        return "M2.5 2.5h11v11h-11zM5.3 5.5h.4M7.8 8h.4M10.3 10.5h.4";
    case Glyph::Copy:
        return "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8";
    case Glyph::Save:
        return "M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10";
    case Glyph::Search:
        return "M2.5 7a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M10.5 10.5l3 3";
    case Glyph::Tick:
        return "M3 8.5l3.5 3.5L13 4.5";
    case Glyph::Freeze:
        return "M8 2v12M2.8 5l10.4 6M2.8 11l10.4-6";
    case Glyph::Graph:
        return "M1.5 2.5h4v4h-4zM10.5 2.5h4v4h-4zM10.5 9.5h4v4h-4zM5.5 4.5h5M8 4.5v7h2.5";
    case Glyph::Fit:
        return "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10";
    case Glyph::Walls:
        return "M2 3h12v10H2zM2 8h12M8 3v5M5 8v5M11 8v5";
    case Glyph::Ranks:
        break;
    }
    return "M2 13.5h12M4 11V9M8 11V6M12 11V2.5";
}

const char *pathOf(RecordKind kind)
{
    if (RecordKindSpec::of(kind))
        return std::ranges::find(systemWidgets().all<RecordPageSpec>(), kind, &RecordPageSpec::kind)
            ->iconPath;
    switch (kind) {
    case RecordKind::Class:
        return "M8 2l5 2v4c0 3-2 5-5 6-3-1-5-3-5-6V4z";
    case RecordKind::Subclass:
        return "M4 2.5h8v11l-4-3-4 3z";
    case RecordKind::Race:
        return "M3 13C3 6 6 3 13 3c0 7-3 9-8 8M3 13l6-6";
    case RecordKind::Base:
        return "M8 2.5l6 3-6 3-6-3zM2 8.3l6 3 6-3M2 11l6 3 6-3";
    case RecordKind::Character:
        return "M5.3 5a2.7 2.7 0 1 0 5.4 0 2.7 2.7 0 1 0-5.4 0M3 14c0-5 10-5 10 0";
    case RecordKind::Skill:
        return "M8 2l1.7 4.3L14 8l-4.3 1.7L8 14 6.3 9.7 2 8l4.3-1.7z";
    case RecordKind::Item:
        return "M13.5 2.5l-.5 3-6 5.5-2-2 5.5-6zM3.5 8l4.5 4.5M5.5 10.5l-3 3";
    case RecordKind::Scenario:
        return "M3.5 14V2.5h9l-2 3 2 3h-9";
    case RecordKind::Project:
        break;
    }
    return "M2 4.5h12M2 11.5h12M6 2.5v4M10.5 9.5v4";
}

} // namespace

QIcon iconFor(Glyph glyph)
{
    return QIcon(
        new LineIcon(pathOf(glyph), [] { return QApplication::palette().color(QPalette::Text); }));
}

QIcon iconFor(RecordKind kind)
{
    return QIcon(new LineIcon(
        pathOf(kind), [kind] { return isInLineage(kind) ? theme::of(kind) : theme::muted(); }));
}

QIcon iconFor(Severity severity)
{
    const char *path = severity == Severity::Error
                           ? "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M6 6l4 4M10 6l-4 4"
                           : "M8 2.5l6.2 11H1.8zM8 6.5v3M8 11.5v.2";
    return QIcon(new LineIcon(path, [severity] { return theme::of(severity); }));
}

QIcon dotIcon(const QColor &colour)
{
    return QIcon(new LineIcon(
        "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6.3 8a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0M7.5 8h1",
        [colour] { return colour; }));
}

QIcon applicationIcon()
{
    return QIcon(
        new LineIcon("M8 14.5V7M8 11L3.5 7.5V4M8 9.5l4.5-3V3M8 7V1.5M5.5 14.5h5", theme::accent));
}

QIcon lineIcon(Glyph glyph)
{
    return lineIcon(pathOf(glyph));
}

QIcon lineIcon(const char *path)
{
    return QIcon(new LineIcon(path, theme::muted));
}

} // namespace skillwright
