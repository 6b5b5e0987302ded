#include "app/window/job_progress.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QBoxLayout>

namespace tilewright {

JobProgress::JobProgress(const JobRunner& jobs)
    : m_jobs(jobs), m_title(new QLabel), m_bar(new QProgressBar) {
    m_title->setTextFormat(Qt::PlainText);
    m_title->setMaximumWidth(300);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(120);
    describe(m_bar, Tr::tr("Progress"));
    QToolButton* cancel = iconButton("close", Tr::tr("Cancel"));
    cancel->setIconSize({14, 14});

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    hide();

    m_ticks.setInterval(120);
    connect(&m_ticks, &QTimer::timeout, this, &JobProgress::showProgress);
    connect(&jobs, &JobRunner::changed, this, [this] {
        if (!shownJob()) {
            m_ticks.stop();
            hide();
        } else if (!m_ticks.isActive()) {
            m_ticks.start();
        }
    });
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (JobRunner::Running* running = shownJob())
            running->task.cancel();
    });
}

JobRunner::Running* JobProgress::shownJob() const {
    for (const auto& running : m_jobs.running()) {
        if (!running->job.title.isEmpty())
            return running.get();
    }
    return nullptr;
}

void JobProgress::showProgress() {
    if (const JobRunner::Running* running = shownJob()) {
        m_title->setText(running->job.title);
        const double fraction = running->task.fraction();
        m_bar->setMaximum(fraction > 0 ? 100 : 0);
        m_bar->setValue(qRound(fraction * 100));
        m_bar->update();
        show();
    }
}

} // namespace tilewright
