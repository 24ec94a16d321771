#pragma once

#include "models/editing/background_job.h"

#include <QTimer>
#include <QWidget>

namespace skillwright {

/// A job's progress and a button to cancel it. It shows only once the job has proved slow.
class JobBar : public QWidget
{
    Q_OBJECT

public:
    explicit JobBar(BackgroundJob &job, QWidget *parent = nullptr);

Q_SIGNALS:
    /// What is on screen has been out of date for long enough to be noticed.
    void slow();
    void cancelled();

private:
    QTimer m_timer;
};

} // namespace skillwright
