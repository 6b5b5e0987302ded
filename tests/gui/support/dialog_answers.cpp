#include "tests/gui/support/dialog_answers.h"

#include <QApplication>
#include <QTest>
#include <QThread>

namespace tilewright {

DialogAnswers::DialogAnswers() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    connect(&m_poll, &QTimer::timeout, this, &DialogAnswers::lookForDialog);
    m_poll.start(2);
}

DialogAnswers::~DialogAnswers() {
    if (isWaiting() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never opened", __FILE__, __LINE__);
}

void DialogAnswers::lookForDialog() {
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const QDialog* unanswered = std::exchange(m_unanswered, nullptr);
    if (!dialog || m_beingAnswered.contains(dialog))
        return;
    if (!isWaiting() && m_fallback)
        expect(m_fallback);
    if (isWaiting()) {
        m_beingAnswered.append(dialog);
        // Not from within this timer, which must go on to serve dialogs that the answer opens.
        QTimer::singleShot(
            0, this, [this, dialog, answer = m_answers.front()] { answerNow(dialog, answer); });
        m_answers.pop_front();
    } else if (QThread::currentThread()->loopLevel() > m_beingAnswered.size()) {
        // The loop of a dialog that has just closed lasts for one more round of events.
        m_unanswered = dialog;
        if (dialog != unanswered)
            return;
        QTest::qFail(qPrintable("Nothing answers the dialog " + dialog->windowTitle()), __FILE__,
                     __LINE__);
        dialog->reject();
    }
}

void DialogAnswers::answerNow(const QPointer<QDialog>& dialog, const Answer& answer) {
    if (dialog) {
        dialog->activateWindow();
        if (QTest::qWaitForWindowActive(dialog))
            answer(*dialog);
    }
    if (dialog && dialog->isVisible())
        dialog->reject();
    m_beingAnswered.removeOne(dialog);
}

} // namespace tilewright
