#pragma once

#include "systems/battlefield/widgets/setup_view.h"

class QComboBox;
class QSpinBox;
class QToolButton;

namespace skillwright {

/// The energy and the lives that a defence starts with, and the pen for its paths.
class PathTools : public SetupTools
{
    Q_OBJECT

public:
    explicit PathTools(SetupView &view);

    void showFor(const Scenario &scenario, const Rules &rules) override;
    bool isDrawing() const override { return path() >= 0; }
    QString hint() const override;
    QString labelOfDrawing() const override { return tr("Draw a Path"); }
    void draw(Scenario &scenario, const std::vector<Square> &line) const override;

private:
    void offerRemoval();
    int path() const;

    QSpinBox *m_energy;
    QSpinBox *m_lives;
    QComboBox *m_pen;
    QToolButton *m_erase;
};

} // namespace skillwright
