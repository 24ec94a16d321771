#pragma once

#include "systems/parties/models/stored_party.h"
#include "widgets/common/page.h"
#include "widgets/common/when_visible.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace skillwright {

class FigureView;

/// One party at a time: its members, and the milestones, fountains and items that change them.
/// Each change is reviewed, and stored at once as one entry in the history.
class PartiesPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tactics.md#parties")

public:
    PartiesPage(Project &project, const RecordKey &key);

private:
    QWidget *makeHeader();
    QWidget *makeMembers();
    QWidget *makePlaces();
    QPushButton *makeButton(const QString &text, const std::function<void()> &act);

    void refresh();
    void showChosen();
    const StoredParty &party() const { return m_party.value(); }
    /// The members that are selected, or all if none is.
    std::vector<Character> chosen() const;
    /// Returns whether the revisions were stored.
    bool store(const QString &title, const std::function<Revisions()> &revise,
               const QString &whyNothing = {});

    void choose(const QString &name);
    void reach();
    void drink();

    std::optional<StoredParty> m_party;
    QComboBox *m_names;
    QLabel *m_level;
    QLabel *m_note;
    FigureView *m_members;
    QComboBox *m_item;
    FigureView *m_milestones;
    FigureView *m_fountains;
    QPushButton *m_rename = nullptr;
    QPushButton *m_remove = nullptr;
    QWidget *m_body = nullptr;
    WhenVisible m_refresh;
};

} // namespace skillwright
