#pragma once

#include "models/pictures/portraits.h"
#include "systems/experience/engine/levels.h"
#include "widgets/characters/character_page.h"

#include <QPainter>

namespace skillwright {

/// A character's portrait, and a bar for each category. It hides while the system is off.
class ExperienceView : public SheetPanel
{
    Q_OBJECT

public:
    explicit ExperienceView(const QString &projectPath);

    void showFor(const Character &character, const Content &content) override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int lineHeight() const;
    int portraitSide() const;
    void paintLine(QPainter &painter, const LevelLine &line, const QRect &area,
                   const QColor &colour) const;

    Portraits m_portraits;
    std::string m_portraitName;
    QImage m_portrait;
    std::vector<LevelLine> m_lines;
};

} // namespace skillwright
