#include "widgets/debugger/timeline.h"

#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"

#include <QBoxLayout>

namespace skillwright {

Timeline::Timeline(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_transport(new Transport(session))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    QList<QWidget *> controls{m_transport};
    for (const TimelineExtras &extras : systemWidgets().all<TimelineExtras>()) {
        if (extras.makeRow)
            layout->addWidget(extras.makeRow(session, m_transport->playback()));
        controls << extras.makeTools(session);
    }
    layout->addWidget(box(QBoxLayout::LeftToRight, controls, m_transport));
}

} // namespace skillwright
