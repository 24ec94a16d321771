#pragma once

#include "systems/sequences/models/live_profile.h"
#include "systems/sequences/models/sequence_editor.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace skillwright::sequences {

/// Chooses the fight that a sequence's figures are of, and shows that fight's odds. Where there can
/// be none, it says what is missing and offers to see to it.
class TrialBar : public QWidget
{
    Q_OBJECT

public:
    explicit TrialBar(SequenceEditor &editor, QWidget *parent = nullptr);
    ~TrialBar() override;

    /// For the pages that are opened from now on.
    static void openOn(const std::string &scenario);

Q_SIGNALS:
    void figuresChanged(const skillwright::sequences::LiveProfile::Result &result,
                        const QString &remark);
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    bool areSequencesUsed() const;
    void refresh();
    void follow(const std::string &scenario);
    void listFighters();
    void chooseFighters();
    void remedy();

    SequenceEditor &m_editor;
    QComboBox *m_scenarios;
    QComboBox *m_attacker;
    QComboBox *m_defender;
    QWidget *m_choices;
    QLabel *m_lack;
    QPushButton *m_remedy;
    std::unique_ptr<LiveScenario> m_scenario;
    std::unique_ptr<LiveProfile> m_profile;
    std::unique_ptr<QWidget> m_odds;
};

} // namespace skillwright::sequences
