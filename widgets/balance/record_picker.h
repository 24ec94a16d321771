#pragma once

#include "engine/content/content.h"
#include <QListWidget>

namespace skillwright {

/// A list of records by name, of which any may be ticked.
class RecordPicker : public QListWidget
{
    Q_OBJECT

public:
    RecordPicker(const Content &content, RecordKind kind);

    void tick(const std::vector<std::string> &ids);
    /// In the order in which they were ticked.
    const std::vector<std::string> &ticked() const { return m_ticked; }

Q_SIGNALS:
    /// By the user.
    void tickedChanged();

private:
    std::vector<std::string> m_ticked;
};

} // namespace skillwright
