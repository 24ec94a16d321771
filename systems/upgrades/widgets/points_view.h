#pragma once

#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrades.h"
#include "widgets/common/page_sections.h"

#include <QWidget>
#include <functional>

class QLabel;
class QPushButton;

namespace skillwright {

class FigureView;

/// One character's points: where they are, where they can go, and why not elsewhere.
class PointsView : public PageSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#point-buy-trees")

public:
    using Change = std::function<void(Career &, const PointTree &)>;
    /// It throws an Error if the change is refused.
    using Apply = std::function<void(const QString &label, const Change &change)>;

    explicit PointsView(Apply apply, QWidget *parent = nullptr);

    void showFor(const Character &character, const Content &content);

private:
    void showChosen();
    void spend();
    void tryTo(const QString &label, const Change &change);

    Apply m_apply;
    Character m_character;
    Content m_content;
    QLabel *m_standing;
    FigureView *m_nodes;
    QLabel *m_words;
    QPushButton *m_spend;
    QPushButton *m_respec;
};

} // namespace skillwright
