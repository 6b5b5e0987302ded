#pragma once

#include "app/window/notice_card.h"

namespace tilewright {

/// Stacks notices over the bottom of a widget, the newest lowest.
class NoticeBoard : public QObject {
    Q_OBJECT

public:
    explicit NoticeBoard(QWidget& host);

    void show(const Notice& notice);
    void withdraw(const QString& key);
    /// Hides the notices about other maps.
    void showOnlyThoseOf(const QObject* session);
    void dropThoseOf(const QObject* session);
    /// Those that are not hidden in this way.
    QList<Notice> notices() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void removeIf(const std::function<bool(const NoticeCard&)>& unwanted);
    bool isAtHand(const Notice& notice) const;
    void arrange();

    QWidget& m_host;
    const QObject* m_session = nullptr;
    QList<NoticeCard*> m_cards;
};

} // namespace tilewright
