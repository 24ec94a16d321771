#pragma once

#include "systems/upgrades/models/party_sheet.h"

#include <QStandardItemModel>
#include <QTableView>

namespace skillwright {

/// Everyone in a party as a card, a row for each class.
class CardGrid : public QTableView
{
    Q_OBJECT

public:
    explicit CardGrid(QWidget *parent = nullptr);

    void showRanks(QList<PartySheet::Rank> ranks, std::optional<int> chosen);
    /// Null where there is none.
    const PartySheet::Card *cardAt(const QModelIndex &index) const;
    void acceptDropsFrom(const QWidget *source);

Q_SIGNALS:
    void memberChosen(int member);
    void recruitWanted(const std::string &classId);
    void droppedOn(int member);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void recruitAt(const QModelIndex &index);

    QStandardItemModel m_model;
    QList<PartySheet::Rank> m_ranks;
    const QWidget *m_dropSource = nullptr;
};

} // namespace skillwright
