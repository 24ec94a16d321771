#pragma once

#include "engine/content/problem.h"

#include <QColor>
#include <QPalette>

/// The look of the whole program. Colours come from here, so that both themes stay whole.
namespace skillwright::theme {

enum class Choice { System, Light, Dark };

void apply(Choice choice);

QColor accent();
QColor muted();
QColor of(Severity severity);
QColor of(RecordKind templateKind);
/// A colour for each fighter or side, distinct for the colour-blind too.
QColor series(int index);
/// `share` of the second colour laid over the first.
QColor mix(const QColor &under, const QColor &over, float share);

} // namespace skillwright::theme
