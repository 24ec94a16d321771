#include "widgets/balance/record_picker.h"

#include "engine/core/lists.h"
#include "models/strings.h"

namespace skillwright {

RecordPicker::RecordPicker(const Content &content, RecordKind kind)
{
    for (const std::string &id : content.idsOf(kind)) {
        auto *item = new QListWidgetItem(qs(content.nameOf({kind, id})), this);
        item->setData(Qt::UserRole, qs(id));
        item->setCheckState(Qt::Unchecked);
    }
    sortItems();
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const std::string id = item->data(Qt::UserRole).toString().toStdString();
        std::erase(m_ticked, id);
        if (item->checkState() == Qt::Checked)
            m_ticked.push_back(id);
        Q_EMIT tickedChanged();
    });
}

void RecordPicker::tick(const std::vector<std::string> &ids)
{
    const QSignalBlocker quiet(this);
    std::vector<std::string> listed;
    for (int row = 0; row < count(); ++row) {
        listed.push_back(item(row)->data(Qt::UserRole).toString().toStdString());
        item(row)->setCheckState(contains(ids, listed.back()) ? Qt::Checked : Qt::Unchecked);
    }
    m_ticked = ids;
    std::erase_if(m_ticked, [&](const std::string &id) { return !contains(listed, id); });
}

} // namespace skillwright
