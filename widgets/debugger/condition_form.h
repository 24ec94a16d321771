#pragma once

#include "engine/analysis/how_often.h"
#include "models/editing/background_job.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace skillwright {

class FormDialog;
class PatternRows;

/// The rows of a dialog in which a condition on a fight is put together. Under them it says how
/// often that holds, or why it cannot.
class ConditionForm : public QObject
{
    Q_OBJECT

public:
    ConditionForm(FormDialog &dialog, std::shared_ptr<const Encounter> encounter,
                  const FightCondition &start);
    ~ConditionForm() override;

    /// Throws an Error if it makes no sense.
    FightCondition condition() const;
    /// None while it is being worked out.
    const std::optional<HowOften> &often() const { return m_often; }

Q_SIGNALS:
    void oftenChanged();

private:
    using BoundsRow = std::pair<QSpinBox *, QSpinBox *>;

    void addOutcome(const FightCondition &start);
    void follow();

    FormDialog &m_dialog;
    std::shared_ptr<const Encounter> m_encounter;
    std::unique_ptr<PatternRows> m_event;
    QComboBox *m_presence = nullptr;
    QSpinBox *m_times = nullptr;
    QCheckBox *m_inARow = nullptr;
    std::unique_ptr<PatternRows> m_after;
    QComboBox *m_winner = nullptr;
    BoundsRow m_rounds;
    QComboBox *m_healthOf = nullptr;
    BoundsRow m_health;
    BoundsRow m_lives;
    QLabel *m_chance;
    std::optional<FightCondition> m_asked;
    std::optional<HowOften> m_often;
    BackgroundJob m_job;
};

} // namespace skillwright
