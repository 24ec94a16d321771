#include "widgets/common/job_bar.h"

#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QProgressBar>

namespace skillwright {

JobBar::JobBar(BackgroundJob &job, QWidget *parent)
    : QWidget(parent)
{
    auto *bar = new QProgressBar;
    bar->setRange(0, BackgroundJob::fullProgress);
    bar->setTextVisible(false);
    bar->setFixedSize(fontMetrics().averageCharWidth() * 14, 6);
    bar->setAccessibleName(tr("Progress"));
    QToolButton *cancel = iconButton(iconFor(Glyph::Close), tr("Cancel"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(cancel);
    hide();

    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, [this, bar, &job] {
        bar->setValue(job.progress());
        if (isHidden()) {
            show();
            Q_EMIT slow();
        }
    });
    connect(&job, &BackgroundJob::runningChanged, this, [this, &job] {
        if (job.isRunning()) {
            m_timer.start();
        } else {
            m_timer.stop();
            hide();
        }
    });
    connect(cancel, &QToolButton::clicked, this, [this, &job] {
        job.cancel();
        Q_EMIT cancelled();
    });
}

} // namespace skillwright
