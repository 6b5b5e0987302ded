#pragma once

#include "app/window/job_runner.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace tilewright {

/// The oldest titled job's name and progress, and a button that cancels it.
/// It stays hidden for jobs that end at once.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(const JobRunner& jobs);

private:
    JobRunner::Running* shownJob() const;
    void showProgress();

    const JobRunner& m_jobs;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_ticks;
};

} // namespace tilewright
