#pragma once

#include "engine/content/problem.h"

#include <QIcon>

namespace skillwright {

enum class Glyph {
    Add,
    Branch,
    Remove,
    Close,
    Up,
    Down,
    Left,
    Right,
    Hold,
    Columns,
    Play,
    Pause,
    Star,
    Clock,
    Step,
    Back,
    Dice,
    Copy,
    Save,
    Search,
    Tick,
    Freeze,
    Graph,
    Fit,
    Walls,
    Ranks
};

/// Line icons that follow the theme, and are sharp at any scale.
QIcon iconFor(Glyph glyph);
QIcon iconFor(RecordKind kind);
QIcon iconFor(Severity severity);
/// For a side, in its colour.
QIcon dotIcon(const QColor &colour);
/// For a page, in the colour of the records' icons. A path is SVG's, in a square of 16.
QIcon lineIcon(Glyph glyph);
QIcon lineIcon(const char *path);
QIcon applicationIcon();

} // namespace skillwright
