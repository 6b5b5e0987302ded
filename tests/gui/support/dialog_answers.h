#pragma once

#include <QDialog>
#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>

namespace tilewright {

/// Plays the user in modal dialogs, whose `exec` would otherwise hold the test up.
/// A blocking dialog without an answer fails the test, as does an answer that is never used.
class DialogAnswers : public QObject {
public:
    using Answer = std::function<void(QDialog&)>;

    DialogAnswers();
    ~DialogAnswers() override;

    void expect(Answer answer) { m_answers.push_back(std::move(answer)); }
    /// For every dialog that is not expected.
    void setFallback(Answer answer) { m_fallback = std::move(answer); }
    bool isWaiting() const { return !m_answers.empty(); }

private:
    void lookForDialog();
    void answerNow(const QPointer<QDialog>& dialog, const Answer& answer);

    std::deque<Answer> m_answers;
    Answer m_fallback;
    QList<QPointer<QDialog>> m_beingAnswered;
    QPointer<QDialog> m_unanswered;
    QTimer m_poll;
};

} // namespace tilewright
