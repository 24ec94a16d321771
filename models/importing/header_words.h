#pragma once

#include "engine/content/record_key.h"

#include <QString>

namespace skillwright {

/// The column that other people's tables mean by that header; empty if it is unknown.
QString synonymOf(const QString &header, RecordKind kind);
/// The kind that the text starts by naming, as "Subguilds" or "Weapons" does.
std::optional<RecordKind> kindNamed(const QString &text);

} // namespace skillwright
