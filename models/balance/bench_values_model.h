#pragma once

#include "engine/balance/class_values.h"
#include "models/balance/bench_session.h"
#include "models/items/sheet_model.h"

namespace skillwright {

/// The stats and the fighting skills of the bench's classes, with a St and a Max for each class.
/// While a goal names a branch, it also has the skills on the way there, and GoOn.
class BenchValuesModel : public SheetModel
{
    Q_OBJECT

public:
    explicit BenchValuesModel(BenchSession &session, QObject *parent = nullptr);

    /// None for an empty cell.
    std::optional<ClassValue> valueAt(const QModelIndex &cell) const;
    /// Its name and its amount, what it was, and how it is limited.
    QString describe(const QModelIndex &cell) const;
    /// Null if it has the usual reach.
    const ValueLimit *limitAt(const QModelIndex &cell) const;
    /// With neither end it locks them, and with no limit they get the usual reach again.
    bool setLimits(const QModelIndexList &cells, const std::optional<ValueLimit> &limit);

    void tryCells(const Entries &entries) override;
    void abandonTrial() override { m_session.endTrial(); }
    bool takesTyping(const QModelIndex &other, const QModelIndex &typed) const override;
    bool isHeaded(const QString &) const override { return false; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

protected:
    void write(const QString &label, const Entries &entries) override;

private:
    void refresh();
    Project::Edit editFor(const Entries &entries) const;

    BenchSession &m_session;
    Content m_whole;
    Content m_wholeBaseline;
    std::vector<std::string> m_classes;
    std::vector<Field> m_fields;
    std::vector<std::string> m_stats; ///< their rows come after the skills'
    std::vector<std::string> m_skills;
};

} // namespace skillwright
