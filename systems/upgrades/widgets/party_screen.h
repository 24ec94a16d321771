#pragma once

#include "systems/upgrades/models/ledger.h"
#include "systems/upgrades/models/party_sheet.h"
#include "widgets/common/page.h"
#include "widgets/common/when_visible.h"

class QButtonGroup;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace skillwright {

class CardGrid;
class PointsView;

/// One screen for a whole party: the chosen member on one side, and everyone on the other.
class PartyScreen : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#the-party-screen")

public:
    PartyScreen(Project &project, const RecordKey &key);

    QUndoStack *undoStack() override { return m_ledger.undoStack(); }

private:
    QWidget *makeHeader();
    QWidget *makeGear();
    QWidget *makeTownBar();
    QPushButton *menuButton(const QString &text, void (PartyScreen::*fill)(QMenu &));

    PartySheet::Mode mode() const;
    std::optional<int> chosenMember() const;
    const PartySheet::Offer *chosenOffer() const;
    void reload();
    void showMember();
    void showOffers(int member);
    void showCards();

    /// Throws an Error if it is refused.
    void deal(const QString &label, const std::function<void(Company &)> &acts);
    void tryDeal(const QString &label, const std::function<void(Company &)> &acts);
    /// Of the chosen item, for the chosen member or another.
    void takeOffer(std::optional<int> taker = {});
    void recruit(const std::string &classId);
    void offerTakers(QMenu &menu);
    void offerSales(QMenu &menu);
    void offerServices(QMenu &menu);
    void offerRewards(QMenu &menu);

    Ledger m_ledger;
    Content m_content; ///< that the company refers to
    std::optional<Company> m_company;
    std::string m_chosenId;
    QList<PartySheet::Offer> m_offered;

    QComboBox *m_names;
    QLabel *m_purse;
    QButtonGroup *m_modes;
    QLabel *m_name;
    QStackedWidget *m_views;
    PointsView *m_points;
    QTreeWidget *m_offers;
    QLabel *m_about;
    QPushButton *m_take;
    CardGrid *m_cards;
    QComboBox *m_town;
    QLabel *m_message;
    QWidget *m_rewards = nullptr;
    QList<QWidget *> m_ofShops;
    QList<QWidget *> m_ofAParty;
    WhenVisible m_reload;
};

} // namespace skillwright
