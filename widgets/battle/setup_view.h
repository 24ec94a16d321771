#pragma once

#include "models/battles/battle_scene.h"
#include "widgets/common/when_visible.h"

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace skillwright {

class MapView;
class Project;

/// The battlefield editor. A drag that starts on a unit moves it; any other paints or clears walls,
/// or draws a path.
class SetupView : public QWidget
{
    Q_OBJECT

public:
    SetupView(Project &project, std::string scenarioId);

    void chooseUnit(std::optional<int> unit);

Q_SIGNALS:
    /// With its fighter, as a JSON pointer into the scenario.
    void unitChosen(const std::string &pointer);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// What a drag has done so far. It is stored as one undo step when the button is let go.
    struct Stroke
    {
        std::optional<int> unit;
        std::vector<Square> squares;
        bool builds = false;
        std::optional<int> path;
    };

    QWidget *makePanel();
    void bind(QSpinBox *spin, int least, int most, const QString &label,
              const std::function<void(Scenario &)> &edit);
    const Scenario &scenario() const;
    Problems problems() const;
    void refresh();
    void fillRecruits();
    void change(const QString &label, const std::function<void(Scenario &)> &edit);

    void beginStroke(Square square);
    void extendStroke(Square square);
    void applyStroke(Scenario &scenario) const;
    void endStroke();
    void activate(Square square);
    void recruit(std::optional<Square> square);
    void removeChosen();

    Project &m_project;
    std::string m_id;
    MapView *m_map;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_energy;
    QSpinBox *m_lives;
    QComboBox *m_pen;
    QWidget *m_siegeControls = nullptr;
    QComboBox *m_side;
    QListWidget *m_recruits;
    QLabel *m_problems;
    WhenVisible m_refresh;
    std::optional<Stroke> m_stroke;
    std::optional<int> m_chosen;
};

} // namespace skillwright
