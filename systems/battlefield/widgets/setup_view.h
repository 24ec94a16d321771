#pragma once

#include "engine/content/problem.h"
#include "engine/content/rules.h"
#include "engine/content/scenario.h"
#include "systems/battlefield/engine/battlefield.h"
#include "widgets/common/when_visible.h"

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace skillwright {

class MapView;
class Project;

class SetupView;

/// A mode's own controls for setting up, and what it draws on the map beside walls.
class SetupTools : public QWidget
{
    Q_OBJECT

public:
    using Make = SetupTools *(*)(SetupView &);

    /// It hides if the scenario is not in its mode.
    virtual void showFor(const Scenario &scenario, const Rules &rules) = 0;
    /// While it is, a drag on the map is a line of its own.
    virtual bool isDrawing() const = 0;
    virtual QString hint() const = 0;
    virtual QString labelOfDrawing() const = 0;
    virtual void draw(Scenario &scenario, const std::vector<Square> &line) const = 0;

Q_SIGNALS:
    void penChanged();
};

/// The battlefield editor. A drag that starts on a unit moves it; any other paints or clears walls,
/// or draws with a mode's own pen.
class SetupView : public QWidget
{
    Q_OBJECT

public:
    SetupView(Project &project, std::string scenarioId);

    void chooseUnit(std::optional<int> unit);
    void bind(QSpinBox *spin, int least, int most, const QString &label,
              const std::function<void(Scenario &)> &edit);

    /// Makes one undo step, or shows why it cannot be done.
    void change(const QString &label, const std::function<void(Scenario &)> &edit);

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
        const SetupTools *pen = nullptr;
    };

    QWidget *makePanel();
    const Scenario &scenario() const;
    Problems problems() const;
    void refresh();
    const SetupTools *pen() const;
    void fillRecruits();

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
    QList<SetupTools *> m_tools;
    QComboBox *m_side;
    QListWidget *m_recruits;
    QLabel *m_problems;
    WhenVisible m_refresh;
    std::optional<Stroke> m_stroke;
    std::optional<int> m_chosen;
};

} // namespace skillwright
